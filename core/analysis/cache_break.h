#pragma once

#include "core/analysis/figures.h"

#include <span>

namespace workset {

std::optional<Divergence> findDivergence(const Trace& trace, std::span<const Slot> before, std::span<const Slot> after);

/// Whether and why `call` lost cached tokens. Its other figures, in `figures`, and all its predecessor's must be known.
std::optional<CacheBreak> findCacheBreak(const Snapshot& snapshot, CallId call, const CallFigures& figures);

/// What broke the cache, such as "History edited: a result became a pointer". The call must have a break.
QString describeBreak(const Snapshot& snapshot, CallId call);

/// The text around a divergence: what the two blocks share just before it, and how each goes on.
struct Difference {
    QString common;
    QString before;
    QString after;
};
Difference differenceAt(const Trace& trace, const Divergence& divergence);

} // namespace workset
