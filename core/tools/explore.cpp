#include "core/base/text.h"
#include "core/tools/spec.h"

namespace workset {
namespace {

Result<ToolOutput> runExplore(const Arguments& arguments, const ToolContext&)
{
    const QString task = arguments.text("task").trimmed();
    if (task.isEmpty())
        return Error{"\"task\" is blank. Say what the subagent is to find."};
    return ToolOutput{.label = "explore " + oneLine(task, 60), .delegatedTask = task};
}

} // namespace

ToolSpec exploreTool(const ToolLimits&)
{
    return {"Hand a wide search to a subagent with its own window. Only its short report comes back.",
            {{"task", ArgumentType::Text, "What to find, with all it needs: it cannot see this conversation", true}},
            runExplore};
}

} // namespace workset
