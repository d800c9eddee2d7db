#pragma once

#include "core/capture/export/redaction.h"
#include "core/lab/lab_result.h"

// One self-contained HTML file, from resources/export. What is given here is already redacted. No display is needed.
namespace workset {

QByteArray tracePage(const Snapshot& snapshot, BranchId branch, Disclosure disclosure,
                     const std::stop_token& stop = {});
/// For a result of `compareRuns`.
QByteArray comparisonPage(const LabResult& comparison, Disclosure disclosure, const std::stop_token& stop = {});

} // namespace workset
