#include "app/task_experiment.h"

#include "core/base/tr.h"

namespace workset {

Result<TaskExperiment> readTaskExperiment(CommandLine& line, const QString& name, const QString& usualSource,
                                          const QString& usualStrategies)
{
    line.assumePositional(usualSource);
    const Result<RunOptions> run = readRunOptions(line);
    if (!run)
        return run.error();
    if (run->task.isEmpty())
        return Error{Tr::tr("Give a task with --task or --task-file.")};
    const Result<std::vector<Strategy>> strategies =
        run->strategies(line.has("strategies") ? line.text("strategies") : usualStrategies);
    const Result<LabOptions> output = strategies ? readLabOptions(line, name) : strategies.error();
    const Result<Laboratory::Options> laboratory = output ? output->laboratory(*run) : output.error();
    if (!laboratory)
        return laboratory.error();
    return TaskExperiment{*run, *strategies, *output, *laboratory};
}

} // namespace workset
