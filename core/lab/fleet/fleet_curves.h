#pragma once

#include "core/lab/fleet/fleet.h"
#include "core/lab/fleet/shared_prefix.h"

namespace workset {

/// Simulates every team of the plan on these runs, and adds the table, the charts and the verdict to `result`.
/// `prefixes` is empty, or has one for each run.
Result<LabResult> withFleetCurves(Laboratory& lab, LabResult result, std::span<const LabRun> runs,
                                  std::span<const SharedPrefix> prefixes, const FleetPlan& plan);

} // namespace workset
