#include "core/base/text.h"
#include "core/tools/spec.h"

namespace workset {
namespace {

Result<ToolOutput> runExplore(const Arguments& arguments, const ToolContext&)
{
    const QString task = arguments.text("task").trimmed();
    if (task.isEmpty())
        return Error{"\"task\" is blank. Say what the subagent is to find."};
    QStringList sources;
    for (const QString& source : arguments.text("sources").split(u','))
        sources += source.trimmed();
    sources.removeAll(QString());
    sources.removeDuplicates();
    return ToolOutput{.label = "explore " + oneLine(task, 60), .delegatedTask = task, .delegatedSources = sources};
}

} // namespace

ToolSpec exploreTool(const ToolLimits&)
{
    return {"Hand a search to a subagent with its own window, for a short report. Several run in parallel.",
            {{"task", ArgumentType::Text, "What to find, with all it needs: it cannot see this conversation", true},
             {"sources", ArgumentType::Globs, "To answer in one call from only these: S-01,a.md:1-90"}},
            runExplore};
}

} // namespace workset
