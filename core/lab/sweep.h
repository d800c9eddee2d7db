#pragma once

#include "core/lab/lab_result.h"
#include "core/lab/laboratory.h"

namespace workset {

struct SweepPlan {
    static constexpr int mostFiles = 1'000'000;

    std::vector<Strategy> strategies;
    /// In files. Smaller workspaces are subsets of the given one; larger ones add generated files to it.
    std::vector<int> sizes{10, 30, 100, 300, 1000, 3000, 10'000};
    /// The files that hold the answer, as globs. They are in every subset. If empty, the offline explorer
    /// names one.
    QStringList keep;
    quint64 seed = 1;
};

struct SweepPoint {
    /// Its place in `Sweep::strategies`.
    qsizetype strategy = 0;
    int files = 0;
    Totals totals;
    /// Files that the strategy would have preloaded, had they fitted.
    qint64 leftOut = 0;
    bool answered = false;
    /// Whether the answer names first a file that was kept for it.
    bool found = false;
    /// The first file named, or why there is no answer.
    QString outcome;
    QString trace;
};

struct Sweep {
    QString model;
    QString profile;
    QStringList strategies;
    int ownFiles = 0;
    QStringList answerFiles;
    /// By size, then by strategy.
    std::vector<SweepPoint> points;
    QStringList warnings;
    bool isComplete = false;
};

/// Runs the task at each size under each strategy. `grown` is called after each size.
Result<Sweep> runSweep(Laboratory& lab, const Workspace& workspace, const QString& task, const SweepPlan& plan,
                       const std::function<void(const Sweep&)>& grown = {});

/// Between two sizes that were run, the cheaper of two strategies changes.
struct Crossover {
    qsizetype cheaperBelow = 0;
    qsizetype cheaperAbove = 0;
    int below = 0;
    int above = 0;
    /// Interpolated, on logarithmic scales.
    double files = 0;
};
/// Where the cheapest strategy changes, with each call priced at `roundTrip` besides its tokens.
std::vector<Crossover> crossoversOf(const Sweep& sweep, Dollars roundTrip);
LabResult resultOf(const Sweep& sweep, Dollars roundTrip);

} // namespace workset
