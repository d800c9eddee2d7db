#include "core/agent/schedule.h"

#include <QHash>

namespace workset {
namespace {

/// For each agent, the end of the latest call that it or one of its subagents made.
std::vector<Millis> busyUntil(const Trace& trace)
{
    std::vector<Millis> ends(size_t(trace.agents.size()), 0);
    for (const Call& call : trace.calls) {
        for (AgentId agent = call.agent; agent; agent = trace.agents[agent].parent)
            ends[size_t(agent.value)] = std::max(ends[size_t(agent.value)], call.times.ended.value_or(0));
    }
    return ends;
}

/// A subagent that had to queue behind n others takes the nth place to come free.
Millis placeFreedFor(const Trace& trace, AgentId agent, const std::vector<Millis>& ends)
{
    const CallId spawnedIn = trace.agents[agent].spawnedIn;
    std::vector<Millis> freed;
    size_t queuedBehind = 0;
    for (EntryId id{trace.calls[spawnedIn].history.value + 1}; trace.history.contains(id); ++id.value) {
        const Entry& entry = trace.history[id];
        if (entry.kind != EntryKind::Append)
            continue;
        const Block& block = trace.blocks[entry.block];
        if (entry.agent == agent && block.why.rule == Rule::DelegatedTask)
            queuedBehind = freed.size();
        if (block.origin.subagent && trace.agents[block.origin.subagent].spawnedIn == spawnedIn)
            freed.push_back(ends[size_t(block.origin.subagent.value)]);
    }
    std::ranges::sort(freed);
    return std::max(trace.calls[spawnedIn].times.ended.value_or(0), queuedBehind > 0 ? freed[queuedBehind - 1] : 0);
}

Millis readyAt(const Trace& trace, AgentId agent, const std::vector<Millis>& ends)
{
    const Millis own = ends[size_t(agent.value)];
    return own > 0 || agent == mainAgent ? own : placeFreedFor(trace, agent, ends);
}

void collectDue(const Journal& journal, AgentId agent, std::vector<AgentId>& due)
{
    const std::vector<AgentId> awaited = awaitedBy(journal, agent);
    if (awaited.empty())
        due.push_back(agent);
    for (const AgentId subagent : awaited)
        collectDue(journal, subagent, due);
}

} // namespace

std::vector<AgentId> awaitedBy(const Journal& journal, AgentId agent)
{
    std::vector<AgentId> awaited;
    for (const BlockId toolCall : journal.history(agent).pendingToolCalls(journal.trace())) {
        if (const AgentId subagent = journal.subagentFor(toolCall))
            awaited.push_back(subagent);
    }
    return awaited;
}

std::vector<AgentId> dueAgents(const Journal& journal)
{
    std::vector<AgentId> due;
    collectDue(journal, mainAgent, due);
    if (due.size() > 1) {
        const std::vector<Millis> ends = busyUntil(journal.trace());
        QHash<AgentId, Millis> ready;
        for (const AgentId agent : due)
            ready.insert(agent, readyAt(journal.trace(), agent, ends));
        std::ranges::stable_sort(due, {}, [&](AgentId agent) { return ready.value(agent); });
    }
    return due;
}

std::optional<Millis> nextStartOf(const Journal& journal, AgentId agent)
{
    const Millis ready = readyAt(journal.trace(), agent, busyUntil(journal.trace()));
    return ready > 0 ? std::optional(ready + simulatedToolTime) : std::nullopt;
}

} // namespace workset
