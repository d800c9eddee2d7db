#pragma once

#include "core/lab/bench_tasks.h"
#include "core/lab/laboratory.h"

namespace workset {

/// What one run of one task gave. Each is saved as it ends, which is how a bench resumes.
struct BenchRecord {
    /// The answer's files, best first.
    QStringList files;
    Rule outcome = Rule::Unfinished;
    Tokens admitted = 0;
    Tokens processed = 0;
    Tokens peakWindow = 0;
    int calls = 0;
    std::optional<Dollars> cost;
    Basis admittedBasis = Basis::Counted;
    Basis inputBasis = Basis::Counted;
    Basis costBasis = Basis::Estimated;
    QString trace;
};

BenchRecord benchRecordOf(const LabRun& run);

/// Where the record of a run is kept. The name is a hash of all that the run depends on: the task, the commit's full
/// id, the strategy, the model with its profile, limits and access, and this build of the program.
QString benchRecordPath(const BenchTask& task, const QString& commit, const Strategy& strategy, const Setup& setup);
/// Nothing if there is none, or it is damaged.
std::optional<BenchRecord> loadBenchRecord(const QString& path);
/// Gives an earlier run's trace a name in this bench's folder too, since old folders are cleared away.
void adoptBenchTrace(BenchRecord& record, const QString& folder);
Result<> saveBenchRecord(const QString& path, const BenchRecord& record);

} // namespace workset
