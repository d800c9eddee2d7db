#pragma once

#include "core/context/assembler.h"

// When the history is compacted, and how far.
namespace workset {

/// Whether a block that the strategy appended leaves with the turn that it is in.
bool leavesWithItsTurn(const Block& block, bool isFirstTurn);

/// Whether every tool call has its result. Nothing is compressed elsewhere.
bool isCheckpoint(const AssemblyInput& input);

/// By the strategy's trigger if the request would hold `tokens`, or because the provider has compacted.
std::optional<Needs::Compaction> compactionDue(const AssemblyInput& input, Tokens tokens);

/// When `tokens` is more than the window takes: all but the latest call or, as a last resort, that too.
std::optional<Needs::Compaction> compactionForWindow(const AssemblyInput& input, Tokens tokens, bool takesLatest);

} // namespace workset
