#pragma once

#include "core/agent/planner.h"
#include "core/tools/tool.h"

// Turns tool calls into results in the history.
namespace workset {

Block resultFor(const Block& toolCall, BlockKind kind, const QByteArray& text, Reason why);

/// What a tool may use: the workspace, the strategy's limits, and the materials of this history and of the subagents
/// that reported to it, less what the user dropped. It lets no tool write notes.
ToolContext toolContextFor(const Trace& trace, const History& history, const Workspace& workspace,
                           const ToolLimits& limits, std::stop_token stop = {});

/// Appends the result of one pending tool call, or starts the subagent that it asks for. A stop appends nothing.
void runToolCall(Journal& journal, AgentId agent, BlockId toolCall, Planner& planner, const Setup& setup,
                 const std::stop_token& stop);

} // namespace workset
