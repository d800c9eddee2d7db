#pragma once

#include "core/agent/journal.h"

// Whose turn it is, and when. Both follow from the trace alone.
namespace workset {

/// On the simulated clock, between a reply and the next call.
constexpr Millis simulatedToolTime = 500;

/// The subagents that this agent has started and still waits for.
std::vector<AgentId> awaitedBy(const Journal& journal, AgentId agent);

/// The agents that wait for nobody, the one that has been ready longest first. Never empty.
std::vector<AgentId> dueAgents(const Journal& journal);

/// When the agent's next call starts on the simulated clock, where subagents do not wait for each other. Empty before
/// the first call.
std::optional<Millis> nextStartOf(const Journal& journal, AgentId agent);

} // namespace workset
