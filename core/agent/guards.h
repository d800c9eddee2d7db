#pragma once

#include "core/agent/journal.h"
#include "core/agent/setup.h"

// The checks made before a call is sent. Each gives the reason to stop or pause, if there is one.
namespace workset {

/// Too many turns, or the same call again and again.
std::optional<Reason> checkProgress(const Journal& journal, AgentId agent, const Setup& setup);

/// The most that calls in flight can add to the budget and the caps.
struct Reserved {
    Tokens input = 0;
    Dollars cost = 0;
    Tokens unpricedTokens = 0;
};
/// For the previewed call at the end of `ahead`.
Reserved reservedFor(const Snapshot& ahead);

/// The token budget and the spending caps. `ahead` ends with a preview of the call.
std::optional<Reason> checkBudgets(const Snapshot& ahead, const Limits& limits, const Reserved& inFlight = {});

/// A subagent's own token budget.
std::optional<Reason> checkSubagentBudget(const Snapshot& ahead, const SubagentRule& rule);

std::optional<Reason> checkBreakpoints(const Snapshot& ahead, const Breakpoints& breakpoints);

/// The most that the previewed call at the end of `ahead` can use: nothing read from the cache, and all the output.
Usage worstCase(const Snapshot& ahead);

} // namespace workset
