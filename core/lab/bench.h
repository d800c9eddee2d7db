#pragma once

#include "core/lab/bench_record.h"
#include "core/lab/lab_result.h"

// The task bench: how often each strategy names a file that a real fix changed, and at what cost.
namespace workset {

struct BenchPlan {
    BenchTasks tasks;
    /// Holds a git repository for each "owner+name".
    QString repos;
    std::vector<Strategy> strategies;
    /// Tasks run at once. Only the offline explorer takes more than one.
    int jobs = 1;
    /// Runs again what an earlier bench has saved.
    bool isFresh = false;
};

/// Reads the tasks, the first `limit` of them if given, and checks that `repos` is a folder.
Result<BenchPlan> planBench(const QString& taskFile, const QString& repos, std::optional<qint64> limit = {});

struct BenchOutcome {
    struct Run {
        BenchTask task;
        BenchRecord record;

        /// The place, from 1, of the first gold file in the answer.
        std::optional<int> rank() const;
    };
    struct Entrant {
        QString name;
        /// In the order of the task file. Every strategy has the same tasks.
        std::vector<Run> runs;
    };

    QString model;
    QString profile;
    bool isOffline = false;
    std::vector<Entrant> strategies;
    /// The lines that could not be scored, in order.
    std::vector<BenchProblem> problems;
    /// Tasks that a stop or the cap kept from running under every strategy.
    int unfinished = 0;
    /// Runs that were taken from an earlier bench.
    int resumed = 0;
    QStringList warnings;

    qsizetype scored() const { return strategies.empty() ? 0 : std::ssize(strategies.front().runs); }
};

/// Fails only if the user does not agree to a paid model's estimate, which covers the runs that are still to be made.
Result<BenchOutcome> runBench(const BenchPlan& plan, Laboratory& laboratory);

Json benchJson(const BenchOutcome& outcome);
LabResult benchResult(const BenchOutcome& outcome);

} // namespace workset
