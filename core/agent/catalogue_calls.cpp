#include "core/agent/catalogue_calls.h"

#include "core/agent/admissions.h"
#include "core/agent/agent_setup.h"
#include "core/tools/catalogue/catalogue_tools.h"

namespace workset {
namespace {

/// What the latest request held, and the results that have followed it.
QByteArrayList entryTextsHeld(const Trace& trace, const History& history)
{
    QByteArrayList texts;
    const auto consider = [&](BlockId id) {
        if (!entriesIn(trace.blocks[id]).isEmpty())
            texts += trace.blocks[id].content.bytes();
    };
    for (const Slot& slot : trace.windowOf(history.turns.back().call)) {
        const History::Item* item =
            entriesIn(trace.blocks[slot.block]).isEmpty() ? nullptr : history.find(trace, slot.block);
        if (!item || (item->isSent() && item->shown == slot.block))
            consider(slot.block);
    }
    for (const History::Item& item : history.turns.back().input)
        consider(item.shown);
    return texts;
}

} // namespace

bool isCatalogueTool(const QString& name)
{
    return name == "load" || name == "invoke" || name.startsWith(serverToolPrefix);
}

QString toolRunBy(const Block& toolCall)
{
    const Result<Json> arguments =
        toolCall.origin.toolName == "invoke" ? Json::parse(toolCall.content.bytes()) : Error();
    return arguments ? (*arguments)["tool"].string() : toolCall.origin.toolName;
}

std::optional<ToolOutput> runCatalogueCall(const SupplyContext& supply, const Block& toolCall,
                                           const QStringList& offered, const ToolContext& context)
{
    const QString& name = toolCall.origin.toolName;
    const bool isOffered = offered.contains(name);
    if (isOffered ? !isCatalogueTool(name) && name != "explore" : !offered.contains("invoke"))
        return std::nullopt;
    std::vector<Reason> missing;
    const std::shared_ptr<const CatalogueView> view = catalogueFor(supply, missing);
    // A model may call a deferred tool directly, where its API lets it.
    const CatalogueEntry* entry = view ? view->find(name) : nullptr;
    if (!view || (!isOffered && (!entry || entry->kind != CatalogueKind::Tool)))
        return std::nullopt;
    const Trace& trace = supply.journal.trace();
    const History history = supply.journal.history(supply.agent);
    QStringList admitted = admittedIn(trace, history);
    // A skill may share its name with a built-in tool, and is not admitted by that.
    for (const QString& tool : offered) {
        if (const CatalogueEntry* named = view->find(tool); named && named->kind == CatalogueKind::Tool)
            admitted += tool;
    }
    const CatalogueUse use{*view, supply.facilities.catalogue->servers(), admitted, entryTextsHeld(trace, history)};
    return runCatalogueTool(name, toolCall.content.bytes(), use, context);
}

std::optional<Block> promptOfType(const SupplyContext& supply, const QString& type)
{
    std::vector<Reason> missing;
    const std::shared_ptr<const CatalogueView> view = type.isEmpty() ? nullptr : catalogueFor(supply, missing);
    const CatalogueEntry* entry = view ? view->find(type) : nullptr;
    if (!entry)
        return std::nullopt;
    const QString report = reportPrompt(supply.strategy.subagent.reportTokens);
    Block prompt{.kind = BlockKind::System,
                 .content = Content::text(entry->body.trimmed() + '\n' + report.toUtf8()),
                 .origin = {.label = entry->label()},
                 .why = {Rule::SubagentType, {entry->name}}};
    std::ranges::copy(entry->toolPatterns, std::back_inserter(prompt.why.arguments));
    return prompt;
}

} // namespace workset
