#pragma once

#include "core/capture/export/export_target.h"
#include "core/capture/export/redaction.h"
#include "core/lab/lab_result.h"

// The one road to every export, for the window and the command line alike. Any thread may take it.
namespace workset {

struct TraceSubject {
    Snapshot snapshot;
    BranchId branch = firstBranch;
    /// The trace or log that it came from.
    QString source;
};
/// A trace, or a result of `compareRuns`, which only a page can show.
using ExportSubject = std::variant<TraceSubject, LabResult>;

/// A subject with all taken out that is not to be disclosed.
struct Shareable {
    ExportSubject subject;
    Disclosure disclosure = Disclosure::Everything;
    MaskTally tally;
};
Shareable makeShareable(const ExportSubject& subject, Disclosure disclosure, const std::stop_token& stop = {});

/// The files that an export of it must leave alone.
QStringList sourcesOf(const ExportSubject& subject);
/// Writes the file whole or not at all, and nothing after a stop.
Result<> writeExport(const Shareable& shareable, ExportFormat format, const QString& path,
                     const std::stop_token& stop = {});

} // namespace workset
