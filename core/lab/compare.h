#pragma once

#include "core/lab/laboratory.h"

namespace workset {

struct CompareRequest {
    Workspace workspace;
    QString task;
    std::vector<Strategy> strategies;
    /// For an offline model, the wait after each round of calls, so that a person can watch.
    Millis pace = 0;
};
/// The task under each strategy, side by side. At a pace, each step gives a partial result.
Result<LabResult> compareStrategies(Laboratory& lab, const CompareRequest& request);
/// Two or more traces or logs.
Result<LabResult> compareSaved(const Laboratory& lab, const QStringList& paths);
/// The runs' maps, a table with a row for each, and who won what. A run of Workset's own wins nothing unless it
/// answered.
LabResult compareRuns(std::vector<LabMap> runs);

} // namespace workset
