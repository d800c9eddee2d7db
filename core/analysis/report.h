#pragma once

#include "core/analysis/figures.h"
#include "core/base/json.h"

namespace workset {

/// The report that `run --json` and `report --json` print. Its fields are a contract: add, never rename or remove.
Json reportJson(const Snapshot& snapshot, BranchId branch, bool withBlocks);

} // namespace workset
