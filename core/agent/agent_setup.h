#pragma once

#include "core/agent/setup.h"
#include "core/trace/trace.h"

namespace workset {

/// The strategy as it applies to this agent under this model.
Strategy strategyFor(const Trace& trace, AgentId agent, const Setup& setup);

} // namespace workset
