#include "core/tools/catalogue/catalogue_tools.h"

#include "core/tools/catalogue/load_tool.h"
#include "core/tools/mcp/server_pool.h"
#include "core/tools/spec.h"

namespace workset {
namespace {

ToolDefinition invokeDefinition()
{
    // The arguments are text, as some APIs refuse or empty an object whose properties are not declared.
    return {
        "invoke", "Call a tool of the catalogue, once load has given its definition.",
        schemaOf({{"tool", ArgumentType::Text, {}, true}, {"arguments", ArgumentType::Text, "A JSON object"}}).dump()};
}

std::vector<ToolParameter> typedExploreParameters()
{
    std::vector<ToolParameter> parameters = exploreTool({}).parameters;
    parameters.push_back({"type", ArgumentType::Text, "A subagent type; leave it out for a plain search"});
    return parameters;
}

ToolDefinition typedExploreDefinition(const CatalogueView& view)
{
    QString types;
    for (const CatalogueEntry* type : view.entries(EntryStanding::Loaded, CatalogueKind::Subagent))
        types += "\n- " + type->name + ": " + oneLine(type->description, view.rule().descriptionCharacters);
    return {"explore", exploreTool({}).description + (types.isEmpty() ? types : " Types:" + types),
            schemaOf(typedExploreParameters()).dump()};
}

Result<ToolOutput> runTypedExplore(const QByteArray& json, const CatalogueUse& use, const ToolContext& context)
{
    const Result<Arguments> arguments = Arguments::parse(json, typedExploreParameters());
    Result<ToolOutput> output = arguments ? exploreTool({}).run(*arguments, context) : arguments.error();
    if (!output || arguments->text("type").isEmpty())
        return output;
    const Result<const CatalogueEntry*> type = entryForModel(use.view, arguments->text("type"));
    if (!type)
        return type.error();
    if ((*type)->kind != CatalogueKind::Subagent)
        return Error{QString("%1 is no subagent type.").arg((*type)->label())};
    output->delegatedType = (*type)->name;
    return output;
}

ToolOutput withinLimit(const CatalogueEntry& tool, const McpResult& result, int resultBytes)
{
    constexpr int noteBytes = 100;
    ToolOutput output{
        .text = result.text, .isError = result.isError, .label = tool.source + u' ' + oneLine(tool.nameOnServer, 80)};
    if (result.text.size() > resultBytes) {
        output.text = utf8Prefix(result.text, resultBytes - noteBytes).toByteArray();
        output.text +=
            "\n[" + QByteArray::number(result.text.size() - output.text.size()) + " bytes left out. Ask for less.]";
    }
    return output;
}

Result<ToolOutput> runEntry(const QString& name, const QByteArray& json, const CatalogueUse& use,
                            const ToolContext& context)
{
    const Result<const CatalogueEntry*> found = entryForModel(use.view, name);
    if (!found)
        return found.error();
    const CatalogueEntry& tool = **found;
    if (tool.kind != CatalogueKind::Tool)
        return Error{QString("%1 is no tool. Get it with load.").arg(tool.label())};
    if (!use.admitted.contains(name)) {
        if (use.view.standingOf(tool) == EntryStanding::Loaded)
            return Error{QString("%1 has been taken away.").arg(name)};
        const QByteArray refusal =
            "It was not called, as you had not seen its definition. Read it, and invoke it again.\n";
        ToolOutput output = entryPage(tool, context.limits.resultBytes - int(refusal.size()));
        output.text.prepend(refusal);
        output.isError = true;
        return output;
    }
    if (tool.source.isEmpty())
        return runTool(name, json, context);
    const Result<Json> arguments = argumentObject(json);
    if (!arguments)
        return arguments.error();
    return withinLimit(tool, use.servers.call(tool, *arguments, use.view.rule(), context.stop),
                       context.limits.resultBytes);
}

Result<ToolOutput> runInvoke(const QByteArray& json, const CatalogueUse& use, const ToolContext& context)
{
    const Result<Json> given = argumentObject(json);
    if (!given)
        return given.error();
    const Json arguments = (*given)["arguments"];
    if (!(*given)["tool"].isString() || given->size() > (given->contains("arguments") ? 2 : 1))
        return Error{"This tool takes: tool, and arguments with all that the tool is to get."};
    return runEntry((*given)["tool"].string(), arguments.isString() ? arguments.utf8() : arguments.dump(), use,
                    context);
}

} // namespace

std::vector<ToolDefinition> catalogueTools(const CatalogueView& view)
{
    const auto has = [&](EntryStanding standing, CatalogueKind kind) { return !view.entries(standing, kind).empty(); };
    std::vector<ToolDefinition> tools;
    if (has(EntryStanding::Loaded, CatalogueKind::Subagent) || has(EntryStanding::OnDemand, CatalogueKind::Subagent))
        tools.push_back(typedExploreDefinition(view));
    for (const CatalogueEntry* tool : view.entries(EntryStanding::Loaded, CatalogueKind::Tool))
        tools.push_back(tool->definition());
    const bool hasFiles = std::ranges::any_of(view.catalogue().entries(), [&](const CatalogueEntry& entry) {
        return !entry.bundled.isEmpty() && view.standingOf(entry) != EntryStanding::Off;
    });
    if (hasFiles || !view.listing().isEmpty())
        tools.push_back(loadDefinition());
    if (has(EntryStanding::OnDemand, CatalogueKind::Tool))
        tools.push_back(invokeDefinition());
    return tools;
}

ToolOutput runCatalogueTool(const QString& name, const QByteArray& arguments, const CatalogueUse& use,
                            const ToolContext& context)
{
    return finishedOutput(name,
                          name == "load"      ? runLoad(arguments, use, context)
                          : name == "invoke"  ? runInvoke(arguments, use, context)
                          : name == "explore" ? runTypedExplore(arguments, use, context)
                                              : runEntry(name, arguments, use, context),
                          context.limits);
}

} // namespace workset
