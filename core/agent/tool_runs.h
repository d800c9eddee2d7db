#pragma once

#include "core/agent/journal.h"
#include "core/agent/setup.h"
#include "core/tools/tool.h"

// Turns tool calls into results in the history.
namespace workset {

/// What a tool may use: the workspace, the strategy's limits, and the materials that the agent has pointers to.
ToolContext toolContextFor(const Trace& trace, const History& history, const Workspace& workspace,
                           const ToolLimits& limits, std::stop_token stop = {});

/// Appends the result of one pending tool call, or starts the subagent that it asks for. A stop appends nothing.
void runToolCall(Journal& journal, AgentId agent, BlockId toolCall, const Workspace& workspace, const Setup& setup,
                 const std::stop_token& stop);

/// Gives the parent the subagent's last reply as its report, cut to the strategy's size.
void handBackReport(Journal& journal, AgentId subagent, const Setup& setup);
/// Gives the parent an error result in place of a report.
void handBackFailure(Journal& journal, AgentId subagent, const Reason& why);

} // namespace workset
