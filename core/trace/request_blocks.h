#pragma once

#include "core/trace/recorder.h"

#include <span>

// Between the blocks that a trace keeps and the request that a model sees.
namespace workset {

/// A tool definition as a block holds it: compact JSON with name, description and input_schema.
Block toolBlock(const ToolDefinition& tool, Reason why = {});
ToolDefinition toolOf(const Block& block);

Block blockOf(const Part& part, Role role);
PartType partTypeOf(const Block& block);
/// The content of one part that is made of these slots.
Content joinSpans(const Trace& trace, std::span<const Slot> spans);

Request requestOf(const Trace& trace, const Call& call, const std::vector<Slot>& window);

} // namespace workset
