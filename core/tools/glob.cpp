#include "core/workspace/glob.h"

#include "core/tools/page.h"
#include "core/tools/scope.h"
#include "core/tools/spec.h"
#include "core/tools/unsearched.h"
#include "core/workspace/folders.h"

namespace workset {
namespace {

Result<ToolOutput> runGlob(const Arguments& arguments, const Scope& scope, const ToolContext& context)
{
    const QString pattern = relativeGlob(context.workspace, arguments.text("pattern"));
    const Result<GlobSet> glob = GlobSet::compile({pattern}, GlobSet::Reach::Files);
    if (!glob)
        return glob.error();

    Page page(context.limits);
    qint64 shown = 0;
    FolderTally leftOut;
    for (const FileEntry& file : scope.files) {
        if (!glob->matches(file.path) && (scope.path.isEmpty() || !glob->matches(scope.inner(file))))
            continue;
        if (leftOut.total() == 0 && shown < context.limits.globPaths &&
            page.add(shownPath(file.path).toUtf8(), {{file.path}}))
            ++shown;
        else
            leftOut.add(file.path);
    }
    const qint64 total = shown + leftOut.total();
    const QString label = QString("glob %1 · %2").arg(oneLine(pattern, 60), counted(total, "file"));
    const QString searched = counted(std::ssize(scope.files), "file") + " in " + scope.describe();
    if (total == 0) {
        const QString rest = unsearched(context.workspace, std::ssize(scope.files));
        return page.finish(QString("No match for %1 among %2. %3").arg(oneLine(pattern, 200), searched, rest), {},
                           label);
    }
    QString note;
    if (leftOut.total() > 0) {
        note = QString("%1 left out, in %2. Narrow the pattern or the path.")
                   .arg(counted(leftOut.total(), "file"), leftOut.describe());
    }
    return page.finish(QString("%1 of %2").arg(QString::number(total), searched), note, label);
}

} // namespace

ToolSpec globTool(const ToolLimits& limits)
{
    return {QString("Find files by name. Gives up to %1 paths.").arg(limits.globPaths),
            {{"pattern", ArgumentType::Text, "Supports *, ** and {a,b}. Without a /, matches at any depth.", true},
             {"path", ArgumentType::Text, "Folder to search"}},
            scoped<runGlob>};
}

} // namespace workset
