#include "core/agent/tool_runs.h"

#include "core/agent/agent_setup.h"
#include "core/agent/catalogue_calls.h"
#include "core/agent/subagents.h"
#include "core/base/text.h"
#include "core/retrieval/catalogue/catalogue.h"

#include <QSet>

namespace workset {
namespace {

/// The tools that the call was offered. The strategy may have been switched since.
QStringList offeredIn(const Trace& trace, CallId call)
{
    QStringList names;
    for (const Slot& slot : trace.windowOf(call)) {
        const Block& block = trace.blocks[slot.block];
        if (block.kind == BlockKind::Tools &&
            (toolNames().contains(block.origin.toolName) || isCatalogueTool(block.origin.toolName)))
            names.append(block.origin.toolName);
    }
    return names;
}

/// With the catalogue and the tools that the call was offered, for the same reason.
Strategy withCatalogueOf(const Trace& trace, CallId call, Strategy strategy)
{
    const auto document = trace.calls[call].strategy;
    if (const Result<Strategy> then = document ? strategyOf(trace.documents[document], toolNames()) : Error();
        then && then->catalogue) {
        strategy.catalogue = then->catalogue;
        strategy.preload.hierarchy = then->preload.hierarchy;
        strategy.tools.offered = then->tools.offered;
    }
    return strategy;
}

/// Every block that the history has ever held, but for those that the user dropped.
QSet<BlockId> blocksHeld(const Trace& trace, EntryId head)
{
    QSet<EntryId> undone;
    QSet<BlockId> decided;
    QSet<BlockId> held;
    for (EntryId id = head; id; id = trace.history[id].parent) {
        const Entry& entry = trace.history[id];
        if (entry.kind == EntryKind::Undo)
            undone.insert(entry.undone);
        if (undone.contains(id))
            continue;
        for (const BlockId block : {entry.block, entry.replacement}) {
            if (block && !decided.contains(block) && entry.why.rule != Rule::UserDropped)
                held.insert(block);
            decided.insert(block);
        }
    }
    return held;
}

bool holdsResultOf(const Trace& trace, const History& history, const QString& tool)
{
    return std::ranges::any_of(history.turns, [&](const History::Turn& turn) {
        return std::ranges::any_of(turn.input, [&](const History::Item& item) {
            const Block& block = trace.blocks[item.original];
            return !block.isError && block.origin.toolName == tool;
        });
    });
}

} // namespace

Block resultFor(const Block& toolCall, BlockKind kind, const QByteArray& text, Reason why)
{
    return {.kind = kind,
            .content = Content::text(text),
            .origin = {.label = titleOf(toolCall),
                       .toolCallId = toolCall.origin.toolCallId,
                       .toolName = toolCall.origin.toolName},
            .why = std::move(why)};
}

ToolContext toolContextFor(const Trace& trace, const History& history, const Workspace& workspace,
                           const ToolLimits& limits, std::stop_token stop)
{
    ToolContext context{workspace, limits, {}, std::move(stop)};
    if (trace.materials.empty())
        return context;
    const QSet<BlockId> held = blocksHeld(trace, history.head);
    QSet<AgentId> reporters;
    for (const BlockId block : held)
        reporters.insert(trace.blocks[block].origin.subagent);
    for (const Material& material : trace.materials) {
        AgentId saver = material.agent;
        while (saver && !reporters.contains(saver))
            saver = trace.agents[saver].parent;
        const Block& block = trace.blocks[material.block];
        if (saver || held.contains(material.block))
            context.materials[material.key] = {block.content, block.origin.files};
    }
    return context;
}

void runToolCall(Journal& journal, AgentId agent, BlockId toolCall, Planner& planner, const Setup& setup,
                 const std::stop_token& stop)
{
    const Trace& trace = journal.trace();
    const History history = journal.history(agent);
    const CallId call = history.turns.back().call;
    const Block asked = trace.blocks[toolCall];
    const QStringList offered = offeredIn(trace, call);

    const bool isByHand = asked.why.rule == Rule::UserWrote;
    const Strategy strategy = strategyFor(trace, agent, setup);
    const QString tool = toolRunBy(asked);
    // Gathering the materials takes a time that grows with the run.
    ToolContext context = tool == "restore" || tool == "explore"
                              ? toolContextFor(trace, history, planner.workspace(), strategy.tools.limits, stop)
                              : ToolContext{planner.workspace(), strategy.tools.limits, {}, stop};
    context.strategy = &strategy;
    context.access = &setup.access;
    context.facilities = &planner.facilities();
    context.agent = agent;
    context.branch = journal.branch();
    context.wasUsedBefore = holdsResultOf(trace, history, asked.origin.toolName);
    context.notesHome = setup.notesHome;
    context.noteAuthor = isByHand ? NoteAuthor::User : NoteAuthor::Model;
    Reason why{isByHand ? Rule::UserAsked : Rule::ModelAsked, {qint64(numberOf(call))}};

    const Strategy asOffered = withCatalogueOf(trace, call, strategy);
    const Profile& profile = setup.seat.profile;
    const Meter meter(profile.tokens);
    const SupplyContext supply{
        journal, agent, asOffered, profile, meter, planner.workspace(), setup.access, planner.facilities(), stop};
    if (tool == "search")
        giveIndexItsEmbedder(supply);

    ToolOutput output;
    if (std::optional<ToolOutput> fromCatalogue = runCatalogueCall(supply, asked, offered, context)) {
        output = *std::move(fromCatalogue);
    } else if (offered.contains(asked.origin.toolName)) {
        output = runTool(asked.origin.toolName, asked.content.bytes(), context);
    } else if (const int most = setup.strategy.subagent.maxDepth;
               asked.origin.toolName == "explore" && depthOf(trace, agent) >= most) {
        output = {"A subagent at this depth cannot start another. Search yourself.", true};
        why = {Rule::SubagentTooDeep, {qint64(most)}};
    } else {
        output.isError = true;
        output.text = QString("There is no tool named \"%1\" here. The tools are: %2.")
                          .arg(oneLine(asked.origin.toolName, 80), offered.join(", "))
                          .toUtf8();
    }
    // A stop may have cut a search short, but what the notes or a server have changed must not be changed again.
    if (stop.stop_requested() && tool != "notes" && !tool.startsWith(serverToolPrefix))
        return;
    if (!output.delegatedTask.isEmpty()) {
        const Result<> started = startSubagent(journal, {.parent = agent, .spawnedIn = call, .spawnedBy = toolCall},
                                               output, context, setup, promptOfType(supply, output.delegatedType));
        if (started)
            return;
        output = {started.error().message.toUtf8(), true};
    }

    if (!output.admitted.isEmpty() && !isByHand)
        why.rule = Rule::AdmittedByModel;
    std::ranges::copy(output.admitted, std::back_inserter(why.arguments));
    Block result = resultFor(asked, BlockKind::Result, output.text, std::move(why));
    result.isError = output.isError;
    result.origin.files = std::move(output.files);
    result.retrieval = std::move(output.retrieval);
    if (!output.label.isEmpty())
        result.origin.label = output.label;
    if (const MaterialId restored = output.restored.isEmpty() ? MaterialId() : trace.materialWithKey(output.restored)) {
        result.origin.material = restored;
        result.why = {Rule::ReadBack, {qint64(numberOf(call)), output.restored}};
    }
    // Counted before it is saved, so that the file has the count and opening it need not count again.
    meter.of(result.content);
    journal.append(agent, std::move(result));
}

} // namespace workset
