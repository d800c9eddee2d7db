#pragma once

#include "core/analysis/figures.h"

// How a lesson names a call or a block, so that it need not know their numbers.
namespace workset {

/// A number, "first", "last", "break", a tool, or "after" and one of those.
std::optional<Error> faultOfCallName(const QString& name);
/// A tool stands for the main agent's first call that uses it.
Result<CallId> callNamed(const Snapshot& snapshot, const QString& name);

/// Positions in the call's window: of a kind of block, of the one that the answer "cited", or by part of a title.
std::vector<size_t> slotsNamed(const Snapshot& snapshot, CallId call, const QString& name);
/// The last of those.
Result<BlockId> blockNamed(const Snapshot& snapshot, CallId call, const QString& name);

} // namespace workset
