#pragma once

#include "core/lab/lab_result.h"
#include "core/lab/laboratory.h"

namespace workset {

struct StalenessPlan {
    static constexpr int mostCalls = 1000;
    /// One for each thing that can go stale.
    static QStringList usualStrategies() { return {"eager", "listing", "repo-map", "semantic"}; }

    std::vector<Strategy> strategies;
    /// The share of the files that change between two calls of the main agent.
    double rate = 0.02;
    /// The task is asked again until the main agent has made this many.
    int calls = 12;
    /// Each strategy runs twice: never refreshed, and with all that it preloads or indexes made anew every so many
    /// calls.
    int refreshEvery = 4;
    quint64 seed = 1;
};

/// Of the files that something tells of, how many it is wrong about.
struct Wrongness {
    qint64 files = 0;
    qint64 wrong = 0;

    double percent() const { return files > 0 ? 100.0 * double(wrong) / double(files) : 0; }
};

struct StaleCall {
    /// Preloaded files, listings, maps and chunks. One that was complete is also wrong about each file that it lacks.
    Wrongness preload;
    /// The results of tools.
    Wrongness results;
    /// For a strategy that searches an index.
    std::optional<Wrongness> index;
    /// Up to and with this call, subagents included.
    Totals totals;
};

struct StaleRun {
    QString strategy;
    bool isRefreshed = false;
    std::vector<StaleCall> calls;
    QString trace;
};

/// Runs the task in a scratch copy whose files change between calls.
Result<LabResult> runStaleness(Laboratory& lab, const Workspace& workspace, const QString& task,
                               const StalenessPlan& plan);
LabResult resultOf(const std::vector<StaleRun>& runs, const StalenessPlan& plan, const Seat& seat);

} // namespace workset
