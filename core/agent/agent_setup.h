#pragma once

#include "core/agent/setup.h"
#include "core/trace/trace.h"

namespace workset {

/// The end of every subagent's system prompt, which says how to report.
QString reportPrompt(Tokens reportTokens);

/// 0 for the main agent, 1 for its subagents, and so on.
int depthOf(const Trace& trace, AgentId agent);

/// The run's setup with the agent's own model and strategy in it, or why those cannot be had.
Result<Setup> setupFor(const Agent& agent, const Setup& setup);

/// The strategy as it applies to this agent under its model.
Strategy strategyFor(const Trace& trace, AgentId agent, const Setup& setup);

} // namespace workset
