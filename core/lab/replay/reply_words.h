#pragma once

#include "core/trace/trace.h"

namespace workset {

/// A block's text. For a tool call, the values of its arguments without JSON's escapes.
QString wordsOfBlock(const Block& block);
/// All that the model wrote in a call: text, reasoning and arguments.
QString wordsOfReply(const Trace& trace, CallId call);

} // namespace workset
