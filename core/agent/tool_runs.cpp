#include "core/agent/tool_runs.h"

#include "core/agent/planner.h"
#include "core/analysis/answer.h"
#include "core/base/text.h"
#include "core/tokens/tokenizer.h"

#include <ranges>

namespace workset {
namespace {

Block resultFor(const Block& toolCall, BlockKind kind, const QByteArray& text, Reason why)
{
    return {.kind = kind,
            .content = Content::text(text),
            .origin = {.label = titleOf(toolCall),
                       .toolCallId = toolCall.origin.toolCallId,
                       .toolName = toolCall.origin.toolName},
            .why = std::move(why)};
}

/// The tools that the call was offered. The strategy may have been switched since.
QStringList offeredIn(const Trace& trace, CallId call)
{
    QStringList names;
    for (const Slot& slot : trace.windowOf(call)) {
        const Block& block = trace.blocks[slot.block];
        if (block.kind == BlockKind::Tools && toolNames().contains(block.origin.toolName))
            names.append(block.origin.toolName);
    }
    return names;
}

void startSubagent(Journal& journal, AgentId parent, CallId call, BlockId toolCall, const QString& task)
{
    const QString name = QString("explore-%1").arg(journal.trace().agents.size());
    const AgentId subagent = journal.recorder().add(Agent{name, parent, call, toolCall});
    journal.append(subagent,
                   Block{.content = Content::text(task), .why = {Rule::DelegatedTask, {qint64(numberOf(call))}}});
}

void handBack(Journal& journal, AgentId subagent, const QByteArray& text, Rule why, std::vector<FileSpan> files)
{
    const Agent agent = journal.trace().agents[subagent];
    Block block = resultFor(journal.trace().blocks[agent.spawnedBy], BlockKind::Summary, text, {why, {agent.name}});
    block.origin.subagent = subagent;
    block.origin.files = std::move(files);
    block.isError = why == Rule::SubagentFailed;
    journal.append(agent.parent, std::move(block));
}

} // namespace

ToolContext toolContextFor(const Trace& trace, const History& history, const Workspace& workspace,
                           const ToolLimits& limits, std::stop_token stop)
{
    ToolContext context{workspace, limits, {}, std::move(stop)};
    const auto offer = [&](const History::Item& item) {
        const Block& shown = trace.blocks[item.shown];
        const Block& original = trace.blocks[item.original];
        if (shown.kind == BlockKind::Pointer && shown.origin.material && !item.removed)
            context.materials[trace.materials[shown.origin.material].key] = {original.content, original.origin.files};
    };
    for (const History::Turn& turn : history.turns)
        std::ranges::for_each(turn.input, offer);
    std::ranges::for_each(history.standing | std::views::values, offer);
    return context;
}

void runToolCall(Journal& journal, AgentId agent, BlockId toolCall, const Workspace& workspace, const Setup& setup,
                 const std::stop_token& stop)
{
    const Trace& trace = journal.trace();
    const History history = journal.history(agent);
    const CallId call = history.turns.back().call;
    const Block asked = trace.blocks[toolCall];
    const QStringList offered = offeredIn(trace, call);

    ToolOutput output;
    if (offered.contains(asked.origin.toolName)) {
        output = runTool(
            asked.origin.toolName, asked.content.bytes(),
            toolContextFor(trace, history, workspace, strategyFor(journal.trace(), agent, setup).tools.limits, stop));
    } else {
        output.isError = true;
        output.text = QString("There is no tool named \"%1\" here. The tools are: %2.")
                          .arg(oneLine(asked.origin.toolName, 80), offered.join(", "))
                          .toUtf8();
    }
    if (stop.stop_requested())
        return;
    if (!output.delegatedTask.isEmpty())
        return startSubagent(journal, agent, call, toolCall, output.delegatedTask);

    const Rule rule = asked.why.rule == Rule::UserWrote ? Rule::UserAsked : Rule::ModelAsked;
    Block result = resultFor(asked, BlockKind::Result, output.text, {rule, {qint64(numberOf(call))}});
    result.isError = output.isError;
    result.origin.files = std::move(output.files);
    if (!output.label.isEmpty())
        result.origin.label = output.label;
    for (MaterialId id{0}; !output.restored.isEmpty() && trace.materials.contains(id); ++id.value) {
        if (trace.materials[id].key == output.restored) {
            result.origin.material = id;
            result.why = {Rule::ReadBack, {qint64(numberOf(call)), output.restored}};
        }
    }
    journal.append(agent, std::move(result));
}

void handBackReport(Journal& journal, AgentId subagent, const Setup& setup)
{
    const Trace& trace = journal.trace();
    const CallId last = journal.history(subagent).turns.back().call;
    if (!last)
        return handBackFailure(journal, subagent, {Rule::NoAnswer});
    QByteArray report = replyText(trace, last).toUtf8();
    const std::vector<qsizetype> ends = tokenEnds(report, setup.seat.profile.tokens.vocabulary);
    const auto most = size_t(strategyFor(journal.trace(), mainAgent, setup).subagent.reportTokens);
    if (ends.size() > most) {
        report = utf8Prefix(report, ends[most - 1]).toByteArray() +
                 "\n[The report is cut here: " + QByteArray::number(qint64(ends.size() - most)) +
                 " more tokens. Ask a narrower question for the rest.]";
    } else if (trace.calls[last].finish == Finish::OutputLimit) {
        report += "\n[The report is cut here: the subagent reached its output limit.]";
    }
    std::vector<FileSpan> named;
    if (const ListingId listing = trace.calls[last].listing) {
        const Answer cited{last, {}, findCitations(QString::fromUtf8(report), trace.listings[listing].files)};
        for (const QString& path : cited.files())
            named.push_back({path});
    }
    handBack(journal, subagent, report, Rule::SubagentReport, std::move(named));
}

void handBackFailure(Journal& journal, AgentId subagent, const Reason& why)
{
    const QByteArray text = "The subagent ended without a report (" + keyOf(why.rule).replace(u'_', u' ').toUtf8() +
                            "). Search yourself, or ask it a narrower question.";
    handBack(journal, subagent, text, Rule::SubagentFailed, {});
}

} // namespace workset
