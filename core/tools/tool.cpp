#include "core/tools/tool.h"

#include "core/base/text.h"
#include "core/tools/spec.h"

namespace workset {
namespace {

struct NamedTool {
    QStringView name;
    ToolSpec (*spec)(const ToolLimits&);
};

constexpr std::array allTools{
    NamedTool{u"glob", globTool},       NamedTool{u"list", listTool},       NamedTool{u"grep", grepTool},
    NamedTool{u"read", readTool},       NamedTool{u"restore", restoreTool}, NamedTool{u"explore", exploreTool},
    NamedTool{u"history", historyTool}, NamedTool{u"notes", notesTool},     NamedTool{u"search", searchTool},
    NamedTool{u"tiers", tiersTool},     NamedTool{u"shell", shellTool},
};

std::optional<ToolSpec> findTool(const QString& name, const ToolLimits& limits)
{
    const auto tool = std::ranges::find(allTools, QStringView(name), &NamedTool::name);
    return tool == allTools.end() ? std::nullopt : std::optional(tool->spec(limits));
}

Result<ToolOutput> tryTool(const QString& name, const QByteArray& json, const ToolContext& context)
{
    const std::optional<ToolSpec> tool = findTool(name, context.limits);
    if (!tool)
        return Error{QString("There is no tool named %1.").arg(oneLine(name, 60))};
    if (tool->runUnchecked)
        return tool->runUnchecked(json, context);
    const Result<Arguments> arguments = Arguments::parse(json, tool->parameters);
    if (!arguments)
        return arguments.error();
    return tool->run(*arguments, context);
}

} // namespace

QStringList toolNames()
{
    QStringList names;
    for (const NamedTool& tool : allTools)
        names += tool.name.toString();
    return names;
}

ToolDefinition toolDefinition(const QString& name, const ToolLimits& limits)
{
    const ToolSpec tool = findTool(name, limits).value_or(ToolSpec{});
    return {name, tool.description, (tool.runUnchecked ? tool.ownSchema : schemaOf(tool.parameters)).dump()};
}

ToolOutput runTool(const QString& name, const QByteArray& arguments, const ToolContext& context)
{
    return finishedOutput(name, tryTool(name, arguments, context), context.limits);
}

ToolOutput finishedOutput(const QString& tool, Result<ToolOutput> result, const ToolLimits& limits)
{
    ToolOutput output = result ? *std::move(result) : ToolOutput{result.error().message.toUtf8(), true};
    if (output.isError)
        output.label = oneLine(tool, 30) + " · " + oneLine(output.text, 70);
    // Tools stop short of the limit by themselves. This is for messages that quote a huge argument.
    output.text.truncate(utf8Prefix(output.text, limits.resultBytes).size());
    return output;
}

} // namespace workset
