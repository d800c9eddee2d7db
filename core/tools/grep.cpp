#include "core/tools/page.h"
#include "core/tools/scope.h"
#include "core/tools/spec.h"
#include "core/tools/unsearched.h"
#include "core/workspace/folders.h"
#include "core/workspace/glob.h"
#include "core/workspace/search.h"

namespace workset {
namespace {

constexpr qint64 maxContextLines = 50;

/// The files to search. Globs may be written from the workspace's top or from the scope.
Result<std::vector<const FileEntry*>> filesToSearch(const Arguments& arguments, const Scope& scope,
                                                    const Workspace& workspace)
{
    QStringList include;
    QStringList exclude;
    for (const QString& glob : splitGlobs(arguments.text("include"))) {
        const bool negated = glob.startsWith(u'!');
        (negated ? exclude : include) += relativeGlob(workspace, glob.sliced(negated));
    }
    for (const QString& glob : splitGlobs(arguments.text("exclude")))
        exclude += relativeGlob(workspace, glob.sliced(glob.startsWith(u'!')));
    const Result<GlobSet> included = GlobSet::compile(include, GlobSet::Reach::Folders);
    const Result<GlobSet> excluded = GlobSet::compile(exclude, GlobSet::Reach::Folders);
    if (!included || !excluded)
        return (included ? excluded : included).error();
    std::vector<const FileEntry*> files;
    for (const FileEntry& file : scope.files) {
        const auto matches = [&](const GlobSet& globs) {
            return globs.matches(file.path) || (!scope.path.isEmpty() && globs.matches(scope.inner(file)));
        };
        if ((included->isEmpty() || matches(*included)) && (excluded->isEmpty() || !matches(*excluded)))
            files.push_back(&file);
    }
    return files;
}

/// Fills a page with the results from `offset` on, and tallies those that follow it.
class GrepPage {
public:
    GrepPage(const Arguments& arguments, const SearchPattern& pattern, const ToolContext& context)
        : m_pattern(pattern), m_context(context), m_page(context.limits), m_offset(arguments.count("offset")),
          m_limit(std::min(arguments.count("limit", context.limits.grepResults), m_page.maxRows())),
          m_around(std::min(arguments.count("context"), maxContextLines))
    {}

    void addFiles(std::vector<FileHits> hits)
    {
        std::ranges::stable_sort(hits, std::greater(), &FileHits::count);
        for (const FileHits& hit : std::span(hits).subspan(size_t(m_offset))) {
            const QString& path = hit.file->path;
            const QByteArray row = shownPath(path).toUtf8() + '\t' + QByteArray::number(hit.count);
            m_full = m_full || m_shown == m_limit || !m_page.add(row, {{path}});
            if (m_full)
                m_leftOut.add(path);
            else
                ++m_shown;
        }
    }

    Result<> addLines(const std::vector<FileHits>& hits)
    {
        std::vector<FileHits> runs;
        visitWithin(hits, m_offset, m_offset + m_limit, [&](const FileHits& run) { runs.push_back(run); });
        const auto places = locateHits(m_context.workspace, m_pattern, runs, m_context.stop);
        if (!places)
            return places.error();
        for (size_t i = 0; i < runs.size() && !m_full; ++i) {
            if (const Result<> added = addFileLines(runs[i].file->path, (*places)[i]); !added)
                return added;
        }
        visitWithin(hits, m_offset + m_shown, std::numeric_limits<qint64>::max(),
                    [&](const FileHits& run) { m_leftOut.add(run.file->path, run.count); });
        return {};
    }

    ToolOutput finish(const QString& summary, const QString& unit, const QString& lost, const QString& label) const
    {
        QString note;
        if (m_leftOut.total() > 0) {
            note =
                QString("%1 left out, in %2. Narrow the search or continue with offset=%3.")
                    .arg(counted(m_leftOut.total(), unit), m_leftOut.describe(4), QString::number(m_offset + m_shown));
        }
        note = (lost + u' ' + note).trimmed();
        if (!m_pages.isEmpty())
            note = ("Pages: " + oneLine(m_pages.join(", "), 400) + ". " + note).trimmed();
        return m_page.finish(m_offset > 0 ? summary + ", after the first " + counted(m_offset, unit) : summary, note,
                             label);
    }

private:
    /// Visits each file's share of the hits numbered from `first` up to `end`.
    template <class Visit>
    static void visitWithin(const std::vector<FileHits>& hits, qint64 first, qint64 end, Visit visit)
    {
        qint64 before = 0;
        for (const FileHits& hit : hits) {
            const qint64 skipped = std::max<qint64>(first - before, 0);
            if (const qint64 count = std::min(hit.count, end - before) - skipped; count > 0)
                visit(FileHits{hit.file, count, skipped});
            before += hit.count;
        }
    }

    Result<> addFileLines(const QString& path, const std::vector<HitPlace>& places)
    {
        Result<LineReader> reader = LineReader::open(m_context.workspace, path, m_context.stop);
        if (!reader)
            return reader.error();
        const QByteArray name = shownPath(path).toUtf8();
        const qint64 shownBefore = m_shown;
        qint64 next = 1;
        for (size_t i = 0; i < places.size() && !m_full; ++i) {
            const HitPlace& hit = places[i];
            const qint64 first = std::max(next, hit.line - m_around);
            const qint64 last = std::min(hit.line + m_around, i + 1 < places.size() ? places[i + 1].line - 1 : INT_MAX);
            QByteArrayList rows;
            for (next = first; next <= last; ++next) {
                const bool isHit = next == hit.line;
                const auto line = reader->line(next, m_page.lineCharacters(), isHit ? hit.byte : 0);
                if (!line)
                    break;
                const char mark = isHit ? ':' : '-';
                rows += name + mark + QByteArray::number(next) + mark + markedText(*line);
            }
            if (next <= hit.line)
                break; // The file has shrunk since it was searched.
            m_full = !m_page.add(rows.join('\n'), {{path, int(first), int(next - 1)}});
            // A page must make progress, if need be without the context.
            if (!m_full || (m_shown == 0 && m_page.add(rows[hit.line - first], {{path, int(hit.line), int(hit.line)}})))
                ++m_shown;
        }
        const Result<int> total = reader->finish();
        if (!total)
            return total.error();
        m_page.setTotalLines(path, *total);
        notePages(path, std::span(places).first(size_t(m_shown - shownBefore)));
        return {};
    }

    /// "a.pdf line 12 p. 1, line 80 p. 3", naming the first hit on each page.
    void notePages(const QString& path, std::span<const HitPlace> shown)
    {
        int last = 0;
        for (const HitPlace& hit : shown) {
            const int page = m_context.workspace.pageOf(path, hit.line);
            if (page != last)
                m_pages +=
                    (last == 0 ? shownPath(path) + u' ' : QString()) + QString("line %1 p. %2").arg(hit.line).arg(page);
            last = page;
        }
    }

    const SearchPattern& m_pattern;
    const ToolContext& m_context;
    Page m_page;
    qint64 m_offset;
    qint64 m_limit;
    qint64 m_around;
    qint64 m_shown = 0;
    bool m_full = false;
    FolderTally m_leftOut;
    QStringList m_pages;
};

QString describeSearch(const Arguments& arguments, const Scope& scope, qint64 files)
{
    QStringList terms{arguments.flag("literal") ? QString("literal") : QString("regex"),
                      arguments.flag("ignore_case") ? QString("any case") : QString("case-sensitive")};
    for (const char* name : {"include", "exclude"}) {
        if (const QString globs = arguments.text(name); !globs.isEmpty())
            terms += QString::fromLatin1(name) + u' ' + oneLine(globs, 40);
    }
    return QString("%1 in %2 of %3 (%4)")
        .arg(oneLine(arguments.text("pattern"), 120), counted(files, "file"), scope.describe(), terms.join("; "));
}

Result<ToolOutput> runGrep(const Arguments& arguments, const Scope& scope, const ToolContext& context)
{
    const auto files = filesToSearch(arguments, scope, context.workspace);
    if (!files)
        return files.error();
    const SearchPattern pattern{arguments.text("pattern"), arguments.flag("ignore_case"), arguments.flag("literal")};
    const Result<HitCounts> counts = countHits(context.workspace, pattern, *files, context.stop);
    if (!counts) {
        const QString& cause = counts.error().message;
        return Error{cause.contains("regex parse") ? cause + "\nEscape it, or set literal to true." : cause};
    }
    const std::vector<FileHits>& hits = counts->files;
    const QString lost =
        counts->unsearched == 0
            ? QString()
            : QString("Could not search %1: gone or no longer readable.").arg(counted(counts->unsearched, "file"));

    const QString label = "grep " + oneLine(pattern.text, 60) + " · ";
    if (hits.empty()) {
        const QString heading = "No hits for " +
                                describeSearch(arguments, scope, std::ssize(*files) - counts->unsearched) + ". " +
                                unsearched(context.workspace, std::ssize(*files));
        return Page(context.limits).finish(heading, lost, label + "no hits");
    }

    qint64 total = 0;
    for (const FileHits& hit : hits)
        total += hit.count;
    const QString summary = counted(total, "hit") + " in " + counted(std::ssize(hits), "file");
    const bool filesOnly = arguments.flag("files_only");
    if (arguments.count("offset") >= (filesOnly ? std::ssize(hits) : total))
        return Error{QString("The offset is past the end: there are %1.").arg(summary)};

    GrepPage page(arguments, pattern, context);
    if (filesOnly)
        page.addFiles(hits);
    else if (const Result<> added = page.addLines(hits); !added)
        return added.error();
    return page.finish(summary, filesOnly ? QString("file") : QString("hit"), lost, label + summary);
}

} // namespace

ToolSpec grepTool(const ToolLimits& limits)
{
    return {"Search file contents. Gives path:line:text, sorted by path.",
            {{"pattern", ArgumentType::Text, "ripgrep regex, within one line", true},
             {"path", ArgumentType::Text, "Folder or file to search"},
             {"include", ArgumentType::Globs, "Globs, such as *.ts,src/**"},
             {"exclude", ArgumentType::Globs, "Globs"},
             {"ignore_case", ArgumentType::Flag},
             {"literal", ArgumentType::Flag, "The pattern is plain text"},
             {"context", ArgumentType::Count, "Lines around each hit"},
             {"files_only", ArgumentType::Flag, "Only paths and hit counts, most hits first"},
             {"limit", ArgumentType::Count, QString("Results, default %1").arg(limits.grepResults)},
             {"offset", ArgumentType::Count, "Results to skip"}},
            scoped<runGrep>};
}

} // namespace workset
