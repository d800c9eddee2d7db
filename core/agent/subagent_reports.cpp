#include "core/agent/agent_setup.h"
#include "core/agent/subagents.h"
#include "core/agent/tool_runs.h"
#include "core/analysis/answer.h"
#include "core/analysis/report_sources.h"
#include "core/base/text.h"
#include "core/tokens/tokenizer.h"

#include <ranges>

namespace workset {
namespace {

/// What the parent can take.
struct ReportRoom {
    Tokens tokens = 0;
    Vocabulary vocabulary{};
    bool canRestore = false;

    qsizetype mostDetails() const { return canRestore ? std::min<Tokens>(8, 1 + tokens / 150) : 0; }
};

ReportRoom roomIn(const Trace& trace, AgentId parent, const Setup& setup)
{
    const Strategy strategy = strategyFor(trace, parent, setup);
    return {strategy.subagent.reportTokens, setup.seat.profile.tokens.vocabulary,
            strategy.tools.offered.contains("restore")};
}

/// Saves as many of the blocks as the report has room to name, and gives the lines that name them.
QByteArray saveDetails(Journal& journal, AgentId subagent, const std::vector<BlockId>& blocks, const ReportRoom& room)
{
    const Trace& trace = journal.trace();
    QStringList lines;
    for (const BlockId id : blocks) {
        if (lines.size() == room.mostDetails())
            break;
        const MaterialId known = trace.blocks[id].origin.material;
        const MaterialId saved = known ? known : journal.recorder().materialFor(id, subagent);
        const Material& material = trace.materials[saved];
        lines += QString("[%1: %2]").arg(material.key, oneLine(titleOf(trace.blocks[material.block]), 70));
        lines.removeDuplicates();
    }
    return lines.isEmpty() ? QByteArray() : "\n[What it read is saved, for restore:]\n" + lines.join(u'\n').toUtf8();
}

std::vector<BlockId> blocksCitedIn(const QString& report, const Journal& journal, AgentId subagent)
{
    std::vector<BlockId> cited;
    for (const ReportSentence& sentence : traceReport(journal.trace(), report, journal.callsOf(subagent))) {
        for (const SentenceSource& source : sentence.sources)
            cited.push_back(source.block);
    }
    return cited;
}

QByteArray cutToFit(Journal& journal, AgentId subagent, const QByteArray& report, Tokens most, const ReportRoom& room)
{
    const std::vector<qsizetype> ends = tokenEnds(report, room.vocabulary);
    if (std::ssize(ends) <= most)
        return report;
    QByteArray remedy = "Ask a narrower question for the rest.";
    if (room.canRestore) {
        const QString name = journal.trace().agents[subagent].name;
        const BlockId whole =
            journal.recorder().add(Block{.kind = BlockKind::Summary,
                                         .content = Content::text(report),
                                         .origin = {.label = "whole report of " + name + ", unchecked"},
                                         .why = {Rule::SubagentDetails, {name}}});
        const MaterialId saved = journal.recorder().materialFor(whole, subagent);
        remedy = "Restore " + journal.trace().materials[saved].key.toUtf8() + " for all of it.";
    }
    return utf8Prefix(report, ends[size_t(most - 1)]).toByteArray() +
           "\n[The report is cut here: " + QByteArray::number(std::ssize(ends) - most) + " more tokens. " + remedy +
           ']';
}

Block resultFrom(const Trace& trace, AgentId subagent, const QByteArray& text, Reason why)
{
    Block block = resultFor(trace.blocks[trace.agents[subagent].spawnedBy], BlockKind::Summary, text, std::move(why));
    block.origin.subagent = subagent;
    return block;
}

QString causeForModel(const Reason& why)
{
    if (why.rule == Rule::SubagentCancelled)
        return "the user cancelled it";
    if (why.rule == Rule::SubagentBudget)
        return "token budget";
    const QString cause = keyOf(why.rule).replace(u'_', u' ');
    return why.rule == Rule::ModelError ? cause + ": " + oneLine(std::get<QString>(why.arguments.front()), 200) : cause;
}

} // namespace

void handBackReport(Journal& journal, AgentId subagent, const Setup& setup)
{
    const Trace& trace = journal.trace();
    const Agent agent = trace.agents[subagent];
    const CallId last = journal.history(subagent).turns.back().call;
    if (!last)
        return handBackFailure(journal, subagent, {Rule::NoAnswer}, setup);
    const ReportRoom room = roomIn(trace, agent.parent, setup);
    const QString whole = replyText(trace, last);
    const QByteArray heading = "[Unchecked report from " + agent.name.toUtf8() + "]\n";
    QByteArray ending = saveDetails(journal, subagent, blocksCitedIn(whole, journal, subagent), room);
    if (trace.calls[last].finish == Finish::OutputLimit)
        ending.prepend("\n[The report is cut here: the subagent reached its output limit.]");
    const Tokens framing = std::ssize(tokenEnds(heading + ending, room.vocabulary));
    const QByteArray report =
        cutToFit(journal, subagent, whole.toUtf8(), std::max(room.tokens / 2, room.tokens - framing), room);

    Block block = resultFrom(trace, subagent, heading + report + ending, {Rule::SubagentReport, {agent.name}});
    if (const ListingId listing = trace.calls[last].listing) {
        const Answer cited{last, {}, findCitations(QString::fromUtf8(report), trace.listings[listing].files)};
        for (const QString& path : cited.files())
            block.origin.files.push_back({path});
    }
    journal.append(agent.parent, std::move(block));
}

void handBackFailure(Journal& journal, AgentId subagent, const Reason& why, const Setup& setup)
{
    const Trace& trace = journal.trace();
    const Agent agent = trace.agents[subagent];
    const History history = journal.history(subagent);
    std::vector<BlockId> newestFirst;
    for (const History::Turn& turn : history.turns | std::views::reverse) {
        for (const History::Item& item : turn.input) {
            if (trace.blocks[item.original].answersToolCall() && !trace.blocks[item.original].isError)
                newestFirst.push_back(item.original);
        }
    }
    const bool wasCancelled = why.rule == Rule::SubagentCancelled;
    const QByteArray text = "The subagent ended without a report (" + causeForModel(why).toUtf8() + "). " +
                            (wasCancelled ? "Go on without it." : "Search yourself, or ask it a narrower question.") +
                            saveDetails(journal, subagent, newestFirst, roomIn(trace, agent.parent, setup));
    Block block = resultFrom(trace, subagent, text, wasCancelled ? why : Reason{Rule::SubagentFailed, {agent.name}});
    block.isError = true;
    journal.append(agent.parent, std::move(block));
    if (why.rule == Rule::ModelError || why.rule == Rule::SubagentBudget)
        journal.note({.why = why});
}

} // namespace workset
