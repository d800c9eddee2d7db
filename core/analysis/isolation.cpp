#include "core/analysis/isolation.h"

#include <map>

namespace workset {
namespace {

SubagentState stateOf(const Trace& trace, BlockId report)
{
    if (!report)
        return trace.source == TraceSource::Run ? SubagentState::Working : SubagentState::ReportMissing;
    const Block& block = trace.blocks[report];
    if (block.why.rule == Rule::SubagentCancelled)
        return SubagentState::Cancelled;
    return block.isError ? SubagentState::Failed : SubagentState::Reported;
}

/// Adds the subagents that these calls started and that have made none of their own.
void addIdleSubagents(const Snapshot& snapshot, const std::vector<CallId>& calls, std::map<AgentId, SubagentUse>& uses)
{
    const Trace& trace = snapshot.trace;
    for (AgentId id{1}; trace.agents.contains(id); ++id.value) {
        if (std::ranges::binary_search(calls, trace.agents[id].spawnedIn))
            uses.try_emplace(id, SubagentUse{id});
    }
    for (BlockId id{0}; trace.blocks.contains(id); ++id.value) {
        const auto use = uses.find(trace.blocks[id].origin.subagent);
        if (use != uses.end() && !use->second.report) {
            use->second.report = id;
            use->second.handedBack = snapshot.meterOf(trace.agents[use->first].spawnedIn).of(trace.blocks[id]);
        }
    }
}

CallId mainCallBehind(const Trace& trace, AgentId agent)
{
    while (trace.agents[agent].parent > mainAgent)
        agent = trace.agents[agent].parent;
    return trace.agents[agent].spawnedIn;
}

std::vector<CallId> callsAround(const Trace& trace, const Isolation& isolation, AgentId subagent)
{
    const CallId origin = mainCallBehind(trace, subagent);
    CallId first = origin;
    CallId last = origin;
    for (const IsolatedWork& work : isolation.subagents) {
        const std::vector<CallId>& own = work.use.calls;
        const bool isCompanion = origin && mainCallBehind(trace, work.use.agent) == origin;
        if (!own.empty() && (isCompanion || work.use.agent == subagent)) {
            first = first ? std::min(first, own.front()) : own.front();
            last = std::max(last, own.back());
        }
    }
    const std::vector<CallId>& all = isolation.calls;
    const auto after = std::ranges::upper_bound(all, last);
    const auto nextMain = std::find_if(after, all.end(), [&](CallId id) { return trace.calls[id].agent == mainAgent; });
    return {std::ranges::lower_bound(all, first), nextMain == all.end() ? after : nextMain + 1};
}

/// A pause in the run, or a change of clock, would otherwise squeeze every call into a sliver.
void cutIdleTime(AgentTimeline& timeline)
{
    std::ranges::stable_sort(timeline.bars, {}, &AgentTimeline::Bar::from);
    double longestGap = 5000;
    for (const AgentTimeline::Bar& bar : timeline.bars)
        longestGap = std::max(longestGap, bar.to - bar.from);
    double shift = timeline.bars.front().from;
    double busyUntil = 0;
    for (AgentTimeline::Bar& bar : timeline.bars) {
        const double excess = std::max(0.0, bar.from - shift - busyUntil - longestGap);
        timeline.cutsIdleTime |= excess > 0;
        shift += excess;
        bar.from -= shift;
        bar.to -= shift;
        busyUntil = std::max(busyUntil, bar.to);
    }
    timeline.length = Millis(busyUntil);
}

} // namespace

std::optional<double> IsolatedWork::ratio() const
{
    if (state != SubagentState::Reported || use.handedBack == 0 || use.read == 0)
        return std::nullopt;
    return double(use.read) / double(use.handedBack);
}

const IsolatedWork* Isolation::find(AgentId agent) const
{
    const auto found = std::ranges::find(subagents, agent, [](const IsolatedWork& work) { return work.use.agent; });
    return found == subagents.end() ? nullptr : &*found;
}

Isolation isolationOf(const Snapshot& snapshot, std::span<const CallId> calls)
{
    const Trace& trace = snapshot.trace;
    Isolation isolation;
    std::vector<CallId> mainCalls;
    for (const CallId id : calls) {
        const Call& call = trace.calls[id];
        if (call.role == CallRole::Side || call.status == CallStatus::Preview)
            continue;
        isolation.calls.push_back(id);
        if (call.agent == mainAgent)
            mainCalls.push_back(id);
    }
    isolation.mainOnly = totalsOf(snapshot, mainCalls);
    isolation.allAgents = totalsOf(snapshot, isolation.calls);

    std::map<AgentId, SubagentUse> uses;
    for (const SubagentUse& use : subagentUses(snapshot, isolation.calls))
        uses.emplace(use.agent, use);
    addIdleSubagents(snapshot, isolation.calls, uses);
    for (const auto& [agent, use] : uses) {
        const CallId measured = use.calls.empty() ? trace.agents[agent].spawnedIn : use.calls.back();
        isolation.subagents.push_back({use, stateOf(trace, use.report), snapshot.figures[measured].sizeBasis});
    }
    return isolation;
}

AgentTimeline timelineAround(const Trace& trace, const Isolation& isolation, AgentId subagent)
{
    const std::vector<CallId> calls = callsAround(trace, isolation, subagent);
    AgentTimeline timeline;
    if (calls.empty())
        return timeline;
    bool isTimed = true;
    for (const CallId id : calls) {
        const Call& call = trace.calls[id];
        isTimed = isTimed && (call.times.started || call.times.ended);
        timeline.isSimulated |= call.times.simulated;
        if (std::ranges::count(timeline.lanes, call.agent) == 0)
            timeline.lanes.push_back(call.agent);
    }
    std::ranges::sort(timeline.lanes);
    for (const CallId id : calls) {
        const Call& call = trace.calls[id];
        const Millis from =
            isTimed ? call.times.started.value_or(call.times.ended.value_or(0)) : std::ssize(timeline.bars);
        const Millis to = isTimed ? std::max(from, call.times.ended.value_or(from)) : from + 1;
        const auto lane = size_t(std::ranges::lower_bound(timeline.lanes, call.agent) - timeline.lanes.begin());
        timeline.bars.push_back({id, lane, double(from), double(to)});
    }
    if (isTimed)
        cutIdleTime(timeline);
    const auto whole = double(std::max<Millis>(1, timeline.length.value_or(std::ssize(calls))));
    for (AgentTimeline::Bar& bar : timeline.bars) {
        bar.from /= whole;
        bar.to /= whole;
    }
    return timeline;
}

} // namespace workset
