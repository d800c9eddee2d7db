#pragma once

#include "core/lab/laboratory.h"
#include "core/lab/replay/replay.h"

namespace workset {

/// The figures with the cache model's usage in place of what was reported, to be set beside a replay's.
Snapshot asSimulated(Snapshot snapshot);

/// The first call whose window, admitted tokens, usage or cost differ between a trace and a replay of it.
CallId firstDifference(const Snapshot& one, const Snapshot& other);

/// Replays the trace and sets the two side by side, in total and call by call.
Result<LabResult> whatIf(Laboratory& lab, const Snapshot& original, const ReplayTerms& terms);

} // namespace workset
