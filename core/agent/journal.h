#pragma once

#include "core/analysis/analyzer.h"
#include "core/context/history_reader.h"
#include "core/trace/recorder.h"

namespace workset {

/// A run's trace with its figures, open at one branch. Where the run stands follows from the trace alone, so a saved
/// trace resumes anywhere. A value: a preview is a change to a copy. Each belongs to one thread.
class Journal {
public:
    Journal() = default;
    static Result<Journal> resume(const Trace& trace);

    const Trace& trace() const { return m_recorder.trace(); }
    Recorder& recorder() { return m_recorder; }
    /// Brings the figures up to date.
    const Snapshot& snapshot();
    Meter meterFor(const QString& model, const Profile& profile);

    BranchId branch() const { return m_branch; }
    void switchTo(BranchId branch) { m_branch = branch; }
    /// Starts a branch on which `call` has yet to be made. A subagent's call forks at the main call that started it.
    void forkAt(CallId call);

    EntryId head(AgentId agent) const;
    History history(AgentId agent) const { return m_histories[agent].at(trace(), head(agent)); }
    /// The agent whose turn it is: the main one, or of the subagents that it waits for the one that is due first.
    AgentId activeAgent() const;
    /// The subagent that this tool call started on this branch, if it did.
    AgentId subagentFor(BlockId toolCall) const;
    /// The agent's successful calls on this branch, without side calls.
    std::vector<CallId> callsOf(AgentId agent) const;
    /// The newest call when the branch last stopped or forked. Limits on turns and repeats count from there.
    CallId lastStop() const;

    void append(AgentId agent, Entry entry);
    void append(AgentId agent, Block block);
    /// Saves the block as a material and puts a pointer in its place.
    void offload(AgentId agent, BlockId block, Tokens tokens, const Reason& why);
    void note(Event event);

private:
    Recorder m_recorder;
    Analyzer m_analyzer;
    BranchId m_branch = firstBranch;
    mutable QHash<AgentId, HistoryReader> m_histories;
};

} // namespace workset
