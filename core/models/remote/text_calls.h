#pragma once

#include "core/trace/request.h"

namespace workset {

/// Whether a reply without tool calls has one written out in its text, as happens when a server lacks the model's chat
/// template or the model was not trained to call tools.
bool looksLikeToolCallInText(const Reply& reply, const std::vector<ToolDefinition>& tools);

} // namespace workset
