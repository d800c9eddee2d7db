#pragma once

#include "core/agent/flights.h"
#include "core/agent/planner.h"

// Turns what a model sent into a call in the trace.
namespace workset {

/// The name of the model whose replies the user writes.
constexpr char byHandModel[] = "me";

/// The run with the planned call added as a preview.
Snapshot withPreview(Journal journal, PlannedCall planned, const QByteArray& wireBytes = {});

/// Records the call. A sound reply joins the agent's history, unless it is a side call's.
void recordReply(Journal& journal, PlannedCall planned, const std::vector<ToolDefinition>& tools, Landing landing);

bool callsTools(const Reply& reply);
bool saysAnything(const Reply& reply);

} // namespace workset
