#pragma once

#include "core/analysis/figures.h"

namespace workset {

/// Prints a branch's report, as JSON or for people.
void printReport(const Snapshot& snapshot, BranchId branch, bool asJson, bool withBlocks);

/// The model and the profile behind the figures, in one line.
QString describeModel(const Snapshot& snapshot, CallId call);

} // namespace workset
