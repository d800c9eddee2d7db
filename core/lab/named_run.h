#pragma once

#include "core/analysis/figures.h"
#include "core/lab/lab_result.h"

#include <stop_token>

// Finished runs, as experiments take them in.
namespace workset {

struct NamedRun {
    Snapshot snapshot;
    /// Empty for the run in the window.
    QString path;
    /// The end of the path, as much as tells it from the others.
    QString name;
};

/// Traces or logs, each with a call that succeeded. A file that is named twice is read once.
Result<std::vector<NamedRun>> loadRuns(const QStringList& paths, const std::stop_token& stop = {});

/// A run as the window holds it, without the request that is yet to be sent.
Snapshot withoutPreview(Snapshot snapshot);

/// The calls of the branch that reports are about, without those that failed.
std::vector<CallId> successfulCalls(const Trace& trace);
/// The first of those by the main agent, or else by any. Empty if there are none.
CallId firstMainCall(const Trace& trace);

/// An empty result that names the runs' models and profiles.
LabResult resultAbout(std::span<const NamedRun> runs);

} // namespace workset
