#include "core/tools/page.h"
#include "core/tools/scope.h"
#include "core/tools/spec.h"
#include "core/workspace/folders.h"
#include "core/workspace/git_history.h"

namespace workset {
namespace {

constexpr qint64 defaultCommits = 20;

QString commitRow(const CommitSummary& commit)
{
    return QString("%1 %2 %3: %4").arg(commit.id, commit.date, commit.author, commit.subject);
}

/// The rows that a call asks for, counted from 1.
struct RowRange {
    qint64 first = 1;
    qint64 count = 0;
};

Result<ToolOutput> showLog(const GitQuery& query, const Scope& scope, RowRange range, Page& page)
{
    // One more than is shown tells whether older ones exist. Counting them would walk the whole history.
    const Result<std::vector<CommitSummary>> log = gitLog(query, range.first + range.count);
    if (!log)
        return log.error();
    qint64 next = range.first;
    while (next <= std::ssize(*log) && next < range.first + range.count &&
           page.add(commitRow((*log)[size_t(next - 1)]).toUtf8()))
        ++next;
    const QString commits = counted(next - range.first, "commit");
    const QString note =
        next <= std::ssize(*log) ? QString("Older commits left out. Continue with offset=%1.").arg(next) : QString();
    return page.finish(QString("%1 that changed %2, newest first").arg(commits, scope.describe()), note,
                       QString("history log of %1 · %2").arg(scope.describe(), commits));
}

Result<ToolOutput> showBlame(const GitQuery& query, const Scope& scope, RowRange range, Page& page)
{
    if (!scope.isFile)
        return Error{"blame needs the path of one file."};
    const Result<Blame> blame = gitBlame(query, range.first, range.count);
    if (!blame)
        return blame.error();
    if (blame->lines.empty())
        return Error{
            QString("%1 has only %2 in that commit.").arg(scope.describe(), counted(blame->totalLines, "line"))};
    qint64 next = range.first;
    QString commit;
    for (const BlamedLine& line : blame->lines) {
        QByteArray rows = QByteArray::number(line.number) + '\t' + page.cutToFit(line.text);
        if (std::exchange(commit, line.commit.id) != line.commit.id)
            rows.prepend(commitRow(line.commit).toUtf8() + '\n');
        const FileSpan shown{scope.path, line.number, line.number, blame->totalLines};
        if (!page.add(rows, blame->isPresentText ? std::vector{shown} : std::vector<FileSpan>()))
            break;
        ++next;
    }
    const QString lines = lineRange(range.first, next - 1, blame->totalLines);
    const QString state = blame->isPresentText ? QString() : QString(", as committed; the file on disk differs");
    ToolOutput output = page.finish(QString("Blame of %1 %2%3").arg(scope.describe(), lines, state),
                                    linesLeftOut(next, blame->totalLines),
                                    QString("history blame of %1 · %2").arg(scope.describe(), lines));
    if (!blame->isPresentText)
        output.files = {{scope.path}};
    return output;
}

Result<ToolOutput> showDiff(const GitQuery& query, const Scope& scope, RowRange range, Page& page)
{
    qint64 files = 0;
    qint64 row = 0;
    FolderTally leftOut;
    const Result<DiffSummary> summary = gitDiff(query, [&](const FileDiff& file) {
        ++files;
        bool isNamed = false;
        for (const ChangedLine& line : file.lines) {
            if (++row < range.first)
                continue;
            QByteArray rows = (line.number > 0 ? QByteArray::number(line.number) : QByteArray()) + '\t' + line.change +
                              page.cutToFit(line.text);
            std::vector<FileSpan> shown;
            if (!std::exchange(isNamed, true)) {
                rows.prepend(shownPath(file.path).toUtf8() + '\n');
                shown.push_back({file.path});
            }
            if (line.number > 0 && file.presentLines > 0)
                shown.push_back({file.path, line.number, line.number, file.presentLines});
            if (leftOut.total() > 0 || row >= range.first + range.count || !page.add(rows, shown))
                leftOut.add(file.path);
        }
    });
    if (!summary)
        return summary.error();
    QStringList notes;
    if (leftOut.total() > 0) {
        notes +=
            QString("%1 left out, in %2. Give a path or continue with offset=%3.")
                .arg(counted(leftOut.total(), "line"), leftOut.describe(), QString::number(row - leftOut.total() + 1));
    }
    if (summary->withheld > 0)
        notes += QString("%1 not shown: deleted, hidden, binary or too large.").arg(counted(summary->withheld, "file"));
    const QString what = query.revision.isEmpty() ? QString("uncommitted") : oneLine(query.revision, 60);
    return page.finish(
        QString("%1 changed in %2 (%3)")
            .arg(counted(files, "file"), scope.describe(), summary->commit ? commitRow(*summary->commit) : what),
        notes.join(u' '), QString("history diff %1 · %2").arg(what, counted(files, "file")));
}

Result<ToolOutput> runHistory(const Arguments& arguments, const Scope& scope, const ToolContext& context)
{
    const QString action = arguments.text("action").trimmed().toLower();
    const auto show = action == "log" ? showLog : action == "blame" ? showBlame : action == "diff" ? showDiff : nullptr;
    if (!show)
        return Error{"\"action\" must be log, blame or diff."};

    Page page(context.limits);
    const qint64 count = arguments.count("limit", action == "log" ? defaultCommits : context.limits.readLines);
    return show({context.workspace, scope.path, arguments.text("revision").trimmed(), context.stop}, scope,
                {arguments.count("offset", 1), std::min(count, page.maxRows())}, page);
}

} // namespace

ToolSpec historyTool(const ToolLimits& limits)
{
    return {
        "Read the git history.",
        {{"action", ArgumentType::Text, "log, blame or diff", true},
         {"path", ArgumentType::Text, "File or folder; blame needs a file"},
         {"revision", ArgumentType::Text, "A commit. diff also takes A..B, and without one shows uncommitted changes."},
         {"offset", ArgumentType::Count, "First commit or line, from 1"},
         {"limit", ArgumentType::Count,
          QString("Default %1 commits or %2 lines").arg(defaultCommits).arg(limits.readLines)}},
        scoped<runHistory>};
}

} // namespace workset
