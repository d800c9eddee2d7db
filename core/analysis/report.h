#pragma once

#include "core/analysis/figures.h"
#include "core/base/json.h"

namespace workset {

/// The report that `run --json` and `report --json` print. Its fields are a contract: add, never rename or remove.
Json reportJson(const Snapshot& snapshot, BranchId branch, bool withBlocks);

/// The request in a form that no API owns, for calls that have no wire bytes.
Json requestJson(const Trace& trace, CallId call);

} // namespace workset
