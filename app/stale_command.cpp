#include "app/commands.h"
#include "app/task_experiment.h"
#include "core/base/tr.h"
#include "core/lab/stale_runs.h"

namespace workset {

Exit staleCommand(const QStringList& arguments)
{
    StalenessPlan plan;
    CommandLine line(
        "stale [DIR] [options]",
        Tr::tr("Edits, adds and deletes files between calls, in a scratch copy. Shows how much of what each "
               "strategy relies on is wrong, and what refreshing it costs. DIR is demo:shop by default."));
    const QString usual = StalenessPlan::usualStrategies().join(u',');
    line.add("strategies", "A,B", Tr::tr("Presets or files, separated by commas. The default is %1.").arg(usual));
    line.add("rate", "PERCENT",
             Tr::tr("The share of the files that change between two calls (default %1).").arg(plan.rate * 100));
    line.add("calls", "N", Tr::tr("The main agent's calls in each run (default %1).").arg(plan.calls));
    line.add("refresh-every", "N", Tr::tr("The calls between two refreshes (default %1).").arg(plan.refreshEvery));
    line.add("seed", "N", Tr::tr("Chooses the changes (default 1)."));
    addTaskOptions(line);
    addSetupOptions(line);
    addLabOptions(line);
    if (const auto status = line.parse(arguments, 0, 1))
        return *status;
    plan.rate = line.percentage("rate").value_or(plan.rate * 100) / 100;
    if (plan.rate > 1)
        return fail({Tr::tr("--rate takes a percentage from 0 to 100, not “%1”.").arg(line.text("rate"))});
    plan.calls = int(line.count("calls", StalenessPlan::mostCalls).value_or(plan.calls));
    plan.refreshEvery = int(line.count("refresh-every", StalenessPlan::mostCalls).value_or(plan.refreshEvery));
    plan.seed = quint64(line.count("seed").value_or(1));
    const Result<TaskExperiment> experiment = readTaskExperiment(line, "stale", "demo:shop", usual);
    if (!experiment)
        return fail(experiment.error());
    plan.strategies = experiment->strategies;
    Laboratory lab(experiment->laboratory);
    return experiment->output.report(runStaleness(lab, experiment->run.workspace, experiment->run.task, plan));
}

} // namespace workset
