#pragma once

#include "core/analysis/ledger.h"

// What subagents kept out of their parents' windows, and what that took. Side calls and previews are left out.
namespace workset {

enum class SubagentState : quint8 { Working, Reported, Failed, Cancelled, ReportMissing };

struct IsolatedWork {
    SubagentUse use;
    SubagentState state = SubagentState::Working;
    Basis basis = Basis::Counted;

    /// Tokens read for each one handed back.
    std::optional<double> ratio() const;
};

struct Isolation {
    /// Each parent before its subagents. One that has made no call is here too.
    std::vector<IsolatedWork> subagents;
    std::vector<CallId> calls;
    Totals mainOnly;
    Totals allAgents;

    const IsolatedWork* find(AgentId agent) const;
};
Isolation isolationOf(const Snapshot& snapshot, std::span<const CallId> calls);

/// The calls around one subagent, laid out in time.
struct AgentTimeline {
    struct Bar {
        CallId call;
        size_t lane = 0;
        /// From 0 to 1.
        double from = 0;
        double to = 0;
    };

    std::vector<AgentId> lanes;
    std::vector<Bar> bars;
    /// From the first start to the last end, less any idle time that was cut. Empty where a call has no time, and the
    /// bars then stand in the order of the calls.
    std::optional<Millis> length;
    bool cutsIdleTime = false;
    bool isSimulated = false;
};
/// From the main call that led to the subagent to the first one after it and those started with it.
AgentTimeline timelineAround(const Trace& trace, const Isolation& isolation, AgentId subagent);

} // namespace workset
