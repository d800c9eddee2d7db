#pragma once

#include "app/lab_options.h"

namespace workset {

/// The options of an experiment that runs one task under several strategies.
struct TaskExperiment {
    RunOptions run;
    std::vector<Strategy> strategies;
    LabOptions output;
    Laboratory::Options laboratory;
};
Result<TaskExperiment> readTaskExperiment(CommandLine& line, const QString& name, const QString& usualSource,
                                          const QString& usualStrategies);

} // namespace workset
