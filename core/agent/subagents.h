#pragma once

#include "core/agent/journal.h"
#include "core/agent/setup.h"
#include "core/tools/tool.h"

// What passes between an agent and its subagents.
namespace workset {

/// Starts the subagent that `asked` describes. `agent` says who started it and where, and `parents` is that agent's
/// context. An error is for the model to read, and starts nothing.
Result<> startSubagent(Journal& journal, Agent agent, const ToolOutput& asked, const ToolContext& parents,
                       const Setup& setup, const std::optional<Block>& typePrompt = {});

/// Gives the parent the subagent's last reply, marked unchecked and cut to the strategy's size. What it cites, and the
/// whole of a report that is cut, become materials that the parent can restore.
void handBackReport(Journal& journal, AgentId subagent, const Setup& setup);
/// Gives the parent an error result in place of a report, and the last things that the subagent read as materials.
void handBackFailure(Journal& journal, AgentId subagent, const Reason& why, const Setup& setup);

} // namespace workset
