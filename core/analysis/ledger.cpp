#include "core/analysis/ledger.h"

#include "core/analysis/answer.h"
#include "core/base/text.h"
#include "core/base/tr.h"

namespace workset {
namespace {

Tokens sizeAsShown(const Snapshot& snapshot, CallId call, BlockId block)
{
    if (snapshot.figures[call].hasFittedSizes()) {
        const std::vector<Slot> window = snapshot.trace.windowOf(call);
        if (const auto slot = std::ranges::find(window, block, &Slot::block); slot != window.end())
            return snapshot.sizesOf(call)[size_t(slot - window.begin())];
    }
    return snapshot.meterOf(call).of(snapshot.trace.blocks[block]);
}

} // namespace

Totals totalsOf(const Snapshot& snapshot, std::span<const CallId> calls)
{
    Totals totals;
    for (const CallId id : calls) {
        const Call& call = snapshot.trace.calls[id];
        if (call.status != CallStatus::Ok)
            continue;
        const CallFigures& figures = snapshot.figures[id];
        ++totals.calls;
        totals.toolCalls += int(std::ranges::count_if(
            call.reply, [&](BlockId block) { return snapshot.trace.blocks[block].kind == BlockKind::ToolCall; }));
        if (call.role == CallRole::Main) {
            totals.admitted += figures.admitted;
            totals.admittedBasis = std::max(totals.admittedBasis, figures.sizeBasis);
        }
        totals.peakWindow = std::max(totals.peakWindow, figures.window);
        totals.fresh += figures.usage.fresh;
        totals.cacheWrite += figures.usage.cacheWrite.value_or(0);
        totals.cacheRead += figures.usage.cacheRead.value_or(0);
        totals.output += figures.usage.output;
        totals.cost = sumOfCosts(totals.cost, figures.cost);
        totals.inputBasis = std::max(totals.inputBasis, figures.windowBasis);
        totals.outputBasis = std::max(totals.outputBasis, figures.outputBasis);
        totals.cacheBasis = std::max(totals.cacheBasis, figures.cacheBasis);
        totals.knowsCacheUse |= figures.usage.cacheRead.has_value();
    }
    if (totals.calls == 0) {
        totals.inputBasis = totals.outputBasis = totals.cacheBasis = Basis::Counted;
        totals.knowsCacheUse = true;
    }
    return totals;
}

QString formatCacheHitRate(const Totals& totals)
{
    return totals.knowsCacheUse ? formatShare(totals.cacheHitRate()) : Tr::tr("not reported");
}

TokensByKind tokensByKind(const Snapshot& snapshot, CallId call)
{
    TokensByKind tokens{};
    const std::vector<Slot> window = snapshot.trace.windowOf(call);
    const std::vector<Tokens> sizes = snapshot.sizesOf(call);
    for (size_t i = 0; i < window.size(); ++i)
        tokens[size_t(snapshot.trace.blocks[window[i].block].kind)] += sizes[i];
    return tokens;
}

std::vector<SubagentUse> subagentUses(const Snapshot& snapshot, std::span<const CallId> calls)
{
    const Trace& trace = snapshot.trace;
    std::map<AgentId, SubagentUse> uses;
    for (const CallId id : calls) {
        const Call& call = trace.calls[id];
        if (call.role != CallRole::Subagent || call.status == CallStatus::Preview)
            continue;
        SubagentUse& use = uses[call.agent];
        use.agent = call.agent;
        use.calls.push_back(id);
        if (call.status == CallStatus::Ok) {
            use.read += snapshot.figures[id].admitted;
            use.processed += snapshot.figures[id].window;
        }
    }
    for (BlockId id{0}; !uses.empty() && trace.blocks.contains(id); ++id.value) {
        const Block& block = trace.blocks[id];
        const auto use = uses.find(block.origin.subagent);
        if (use != uses.end() && !use->second.report) {
            use->second.report = id;
            const auto isFirstToCarry = [&](CallId call) {
                return std::ranges::count(trace.calls[call].window.tail, id, &Slot::block) > 0;
            };
            const auto carrier =
                std::find_if(std::ranges::upper_bound(calls, use->second.calls.back()), calls.end(), isFirstToCarry);
            use->second.handedBack =
                sizeAsShown(snapshot, carrier == calls.end() ? use->second.calls.back() : *carrier, id);
        }
    }
    std::vector<SubagentUse> result;
    for (const auto& [agent, use] : uses)
        result.push_back(use);
    return result;
}

Spending spendingOf(const Snapshot& snapshot)
{
    Spending spent;
    for (CallId id{0}; snapshot.figures.contains(id); ++id.value) {
        const Call& call = snapshot.trace.calls[id];
        // A refused request costs nothing; one that had begun to answer is assumed to cost in full.
        const bool wasServed = call.status == CallStatus::Ok || call.reported || !call.reply.empty() ||
                               call.status == CallStatus::Cancelled;
        if (!call.billed || !wasServed || call.status == CallStatus::Preview)
            continue;
        const CallFigures& figures = snapshot.figures[id];
        spent.cost += figures.cost.value_or(0);
        spent.unpricedTokens += figures.cost ? 0 : figures.usage.input() + figures.usage.output;
    }
    for (const Event& event : snapshot.trace.events) {
        spent.cost += event.cost.value_or(0);
        spent.unpricedTokens += event.unpricedTokens;
    }
    return spent;
}

QString describeCall(const Trace& trace, CallId id)
{
    const Call& call = trace.calls[id];
    switch (call.status) {
    case CallStatus::Preview: return Tr::tr("next request");
    case CallStatus::Failed: return Tr::tr("failed");
    case CallStatus::Cancelled: return Tr::tr("stopped");
    case CallStatus::Ok: break;
    }
    switch (call.purpose) {
    case CallPurpose::Title: return Tr::tr("title");
    case CallPurpose::Routing: return Tr::tr("routing");
    case CallPurpose::Compaction: return Tr::tr("compaction");
    case CallPurpose::Extraction: return Tr::tr("evidence cards");
    case CallPurpose::Advisor: return Tr::tr("advisor");
    case CallPurpose::Other: return Tr::tr("side call");
    case CallPurpose::Turn: break;
    }
    if (call.reply.empty() && trace.source != TraceSource::Run)
        return Tr::tr("reply not recorded");
    QString first;
    int toolCalls = 0;
    for (const BlockId block : call.reply) {
        if (trace.blocks[block].kind == BlockKind::ToolCall && toolCalls++ == 0)
            first = titleOf(trace.blocks[block]);
    }
    if (const QString command =
            toolCalls == 0 && trace.source != TraceSource::Run ? commandInReply(trace, id) : QString();
        !command.isEmpty())
        return oneLine(command, 120);
    if (toolCalls == 0)
        return call.role == CallRole::Subagent ? Tr::tr("report") : Tr::tr("answer");
    return toolCalls == 1 ? first : QString("%1 +%2").arg(first, QString::number(toolCalls - 1));
}

QStringList warningsOf(const Trace& trace, BranchId branch)
{
    QStringList warnings;
    for (const EventId id : trace.eventsOf(branch)) {
        const Event& event = trace.events[id];
        if (event.kind == EventKind::Warning || event.kind == EventKind::Retry)
            warnings.append(describe(event.why));
    }
    return warnings;
}

} // namespace workset
