#include "core/workspace/freshness.h"

namespace workset {
namespace {

/// Maps and tools cut longer lines, so only this much of one is sought.
constexpr qsizetype soughtBytes = 80;
/// Of a longer line, grep may show just the middle.
constexpr qsizetype longestCompared = 400;

bool isFreshnessRule(Rule rule)
{
    return rule == Rule::FileTouched || rule == Rule::FileChanged || rule == Rule::FileGone;
}

/// Whether a line as some block shows it stands for this line of a file. Blocks put a number or a path in front.
bool isShownAs(QByteArrayView line, QByteArrayView shown, const QByteArray& path, bool mayBeCut)
{
    if (mayBeCut && line.size() > soughtBytes)
        return line.size() > longestCompared || shown.contains(line.first(soughtBytes).trimmed());
    line = line.trimmed();
    shown = shown.trimmed();
    if (!shown.endsWith(line))
        return false;
    const QByteArray front = shown.chopped(line.size()).toByteArray().replace(path, "");
    const auto isLetter = [](char c) { return std::isalpha(uchar(c)) != 0; };
    return front.isEmpty() || (mayBeCut && std::ranges::none_of(front, isLetter));
}

/// Whether the block's text has the file's present lines, in order.
bool showsPresentLines(const Block& block, const FileSpan& span, const QList<QByteArrayView>& lines)
{
    const bool isWhole = span.firstLine == 1 && span.lastLine == span.totalLines;
    const qsizetype total = std::max<qsizetype>(1, lines.size());
    if (span.lastLine > total || (isWhole && span.totalLines != total))
        return false;
    const bool isWrapped = block.why.rule == Rule::PreloadByPath || block.why.rule == Rule::PreloadBySize;
    const QByteArray path = span.path.toUtf8();
    const QByteArray text = block.content.bytes();
    const QList<QByteArrayView> shown = splitLines(text);
    const auto wanted = std::span(lines.constData(), size_t(std::min<qsizetype>(span.lastLine, lines.size())))
                            .subspan(size_t(span.firstLine - 1));
    return !std::ranges::search(
                shown, wanted,
                [&](QByteArrayView as, QByteArrayView line) { return isShownAs(line, as, path, !isWrapped); })
                .empty() ||
           wanted.empty();
}

} // namespace

FreshnessCheck::FreshnessCheck(const Trace& trace, Workspace workspace)
    : m_trace(trace), m_workspace(std::move(workspace))
{}

const FreshnessCheck::OnDisk& FreshnessCheck::onDisk(const QString& path)
{
    const auto [known, isNew] = m_files.try_emplace(path);
    OnDisk& file = known->second;
    if (!isNew)
        return file;
    const std::vector<FileEntry>& first =
        m_trace.listings.empty() ? m_workspace.files() : m_trace.listings[ListingId{0}].files;
    const auto found = std::ranges::lower_bound(first, path, {}, &FileEntry::path);
    const FileEntry* listed = found != first.end() && found->path == path ? &*found : nullptr;
    const FileEntry* allowed = m_workspace.find(path);
    if (!listed && !allowed)
        return file;
    const std::optional<FileStatus> status = allowed ? m_workspace.status(path) : std::nullopt;
    if (!status) {
        file.atBest = Freshness::Gone;
        return file;
    }
    const bool isDocument = m_workspace.format(*allowed) != FileFormat::Text;
    if (listed && listed->modified == status->modified && (isDocument || listed->bytes == status->bytes))
        return file;
    const Result<QByteArray> text = m_workspace.text(path);
    file = {text ? Freshness::Touched : Freshness::Changed, text ? *text : QByteArray()};
    return file;
}

std::map<QString, Freshness> FreshnessCheck::of(const Block& block)
{
    // What stands for other text is judged by that text.
    const Block& full = block.origin.material ? m_trace.blocks[m_trace.materials[block.origin.material].block] : block;
    std::map<QString, Freshness> files;
    for (const FileSpan& span : block.origin.files) {
        const OnDisk& file = onDisk(span.path);
        Freshness now = file.atBest;
        if (now == Freshness::Touched && span.lineCount() == 0)
            now = Freshness::Fresh;
        else if (now == Freshness::Touched && !showsPresentLines(full, span, splitLines(file.text)))
            now = Freshness::Changed;
        files[span.path] = std::max(files[span.path], now);
    }
    return files;
}

std::vector<Decision> FreshnessCheck::marksFor(std::span<const Slot> window)
{
    std::vector<Decision> marks;
    for (const Slot& slot : window) {
        const std::map<QString, Freshness> files = of(m_trace.blocks[slot.block]);
        const auto worst = std::ranges::max_element(files, {}, [](const auto& file) { return file.second; });
        if (worst == files.end() || worst->second == Freshness::Fresh)
            continue;
        const Rule rule = worst->second == Freshness::Gone      ? Rule::FileGone
                          : worst->second == Freshness::Changed ? Rule::FileChanged
                                                                : Rule::FileTouched;
        marks.push_back({{rule, {worst->first}}, slot.block});
    }
    return marks;
}

QHash<BlockId, Reason> freshnessMarksIn(const std::vector<Decision>& decisions)
{
    QHash<BlockId, Reason> marks;
    for (const Decision& decision : decisions) {
        if (isFreshnessRule(decision.why.rule))
            marks.insert(decision.block, decision.why);
    }
    return marks;
}

} // namespace workset
