#pragma once

#include "core/lessons/lesson_runs.h"

// What a formula can ask of a run or of a saved result.
namespace workset {

/// What is wrong with the rest of a path whose first name the scope has. It needs no run.
std::optional<Error> faultOfPath(const LessonScope& scope, const FormulaPath& path);

/// Some of a run's calls: all, the main agent's, or one. Never none.
struct RunPart {
    const Snapshot& snapshot() const { return run.whole(); }
    const Trace& trace() const { return run.whole().trace; }

    const LessonRun& run;
    std::vector<CallId> calls;
    std::stop_token stop;
};

template <class Subject>
struct LessonMeasure {
    enum Argument : quint8 { None, Optional, Needed };
    using Take = std::function<Result<FormulaValue>(const Subject&, const QString& argument)>;

    Take take;
    Argument argument = None;
};

const std::map<QString, LessonMeasure<RunPart>>& runMeasures();
const std::map<QString, LessonMeasure<RecallRecord>>& recallMeasures();

/// The path must have no fault.
Result<FormulaValue> measureRun(const LessonRun& run, const FormulaPath& path, const std::stop_token& stop);
Result<FormulaValue> measureRecall(const RecallRecord& record, const FormulaPath& path);

} // namespace workset
