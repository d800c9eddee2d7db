#include "core/agent/journal.h"

#include "core/agent/schedule.h"
#include "core/base/tr.h"
#include "core/context/block_text.h"

namespace workset {

Result<Journal> Journal::resume(const Trace& trace)
{
    if (trace.source != TraceSource::Run)
        return Error{Tr::tr("Only Workset's own runs can be resumed; this trace was recorded or imported.")};
    Journal journal;
    journal.m_recorder = Recorder(trace);
    journal.m_branch = trace.latestBranch();
    if (const Result<> analysed = journal.m_analyzer.update(trace); !analysed)
        return analysed.error();
    return journal;
}

const Snapshot& Journal::snapshot()
{
    // Only a profile from a file can fail to parse, and `resume` has been through those.
    if (const Result<> analysed = m_analyzer.update(trace()); !analysed)
        qFatal("%s", qUtf8Printable(analysed.error().message));
    return m_analyzer.snapshot();
}

Meter Journal::meterFor(const QString& model, const Profile& profile)
{
    snapshot();
    return m_analyzer.meterFor(model, profile);
}

void Journal::forkAt(CallId call)
{
    while (trace().agents[trace().calls[call].agent].spawnedIn && trace().calls[call].agent != mainAgent)
        call = std::min(trace().agents[trace().calls[call].agent].spawnedIn, CallId{call.value - 1});
    m_branch = m_recorder.add(Branch{trace().calls[call].branch, call});
}

EntryId Journal::head(AgentId agent) const
{
    const Trace& all = trace();
    for (EntryId id = all.history.lastId(); id; --id.value) {
        if (all.history[id].branch == m_branch && all.history[id].agent == agent)
            return id;
    }
    const CallId forkedAt = all.branches[m_branch].forkedAt;
    return agent == mainAgent && forkedAt ? all.calls[forkedAt].history : EntryId();
}

AgentId Journal::activeAgent() const
{
    return dueAgents(*this).front();
}

AgentId Journal::subagentFor(BlockId toolCall) const
{
    for (AgentId id = trace().agents.lastId(); id; --id.value) {
        if (trace().agents[id].spawnedBy == toolCall && head(id))
            return id;
    }
    return {};
}

std::vector<CallId> Journal::callsOf(AgentId agent) const
{
    std::vector<CallId> calls = trace().callsOf(m_branch);
    std::erase_if(calls, [&](CallId id) {
        const Call& call = trace().calls[id];
        return call.agent != agent || call.status != CallStatus::Ok || call.role == CallRole::Side;
    });
    return calls;
}

CallId Journal::lastStop() const
{
    for (EventId id = trace().events.lastId(); id; --id.value) {
        const Event& event = trace().events[id];
        if (event.kind == EventKind::Stop && event.branch == m_branch)
            return event.afterCall;
    }
    return {std::max(0, trace().branches[m_branch].forkedAt.value) - 1};
}

void Journal::append(AgentId agent, Entry entry)
{
    entry.parent = head(agent);
    entry.branch = m_branch;
    entry.agent = agent;
    m_recorder.add(std::move(entry));
}

void Journal::append(AgentId agent, Block block)
{
    append(agent, Entry{.block = m_recorder.add(std::move(block))});
}

void Journal::offload(AgentId agent, BlockId block, Tokens tokens, const Reason& why)
{
    const MaterialId material = m_recorder.materialFor(block, agent);
    const BlockId pointer = m_recorder.add(pointerTo(trace(), material, tokens, why));
    append(agent, Entry{.kind = EntryKind::Replace, .block = block, .replacement = pointer, .why = why});
}

void Journal::note(Event event)
{
    event.branch = m_branch;
    m_recorder.add(std::move(event));
}

} // namespace workset
