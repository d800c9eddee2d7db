#pragma once

#include "core/analysis/findings/finding.h"

namespace workset {

/// A trace or a log, with its figures. An empty `session` takes the newest.
Result<Snapshot> openForAnalysis(const QString& path, const QString& session);

/// Prints a branch's report, as JSON or for people.
void printReport(const Snapshot& snapshot, BranchId branch, bool asJson, bool withBlocks);

/// A finding's rule, stake, details and remedy, on three lines.
QString findingText(const Snapshot& snapshot, const Finding& finding);

/// The model and the profile behind the figures, in one line.
QString describeModel(const Snapshot& snapshot, CallId call);

} // namespace workset
