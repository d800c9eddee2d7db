#include "app/commands.h"
#include "app/task_experiment.h"
#include "core/base/tr.h"
#include "core/lab/number_list.h"
#include "core/lab/sweep.h"

namespace workset {

Exit sweepCommand(const QStringList& arguments)
{
    CommandLine line(
        "sweep [DIR] [options]",
        Tr::tr("Runs one task on workspaces of growing size, and finds where the cheapest strategy changes. "
               "Smaller ones are subsets of DIR, and larger ones add generated files. DIR is demo:auth by default."));
    line.add("strategies", "A,B", Tr::tr("Presets or files, separated by commas. The default is eager,jit."));
    line.add("sizes", "N,N", Tr::tr("The numbers of files. The default is 10,30,100,300,1k,3k,10k."));
    line.add("keep", "GLOB",
             Tr::tr("The files that hold the answer, for every subset. May be repeated. By default the offline "
                    "explorer names one."));
    line.add("round-trip", "USD", Tr::tr("What a call is worth besides its tokens (default 0)."));
    line.add("seed", "N", Tr::tr("Chooses the subsets and the generated files (default 1)."));
    addTaskOptions(line);
    addSetupOptions(line);
    addLabOptions(line);
    if (const auto status = line.parse(arguments, 0, 1))
        return *status;
    SweepPlan plan{.keep = line.texts("keep"), .seed = quint64(line.count("seed").value_or(1))};
    const Dollars roundTrip = line.amount("round-trip").value_or(0);
    const Result<std::vector<int>> sizes =
        line.has("sizes") ? wholeNumbers<int>(parseNumberList(line.text("sizes"), "--sizes", 1, SweepPlan::mostFiles))
                          : plan.sizes;
    const Result<TaskExperiment> experiment =
        sizes ? readTaskExperiment(line, "sweep", "demo:auth", "eager,jit") : sizes.error();
    if (!experiment)
        return fail(experiment.error());
    plan.sizes = *sizes;
    plan.strategies = experiment->strategies;
    Laboratory lab(experiment->laboratory);
    const Result<Sweep> sweep = runSweep(lab, experiment->run.workspace, experiment->run.task, plan);
    if (!sweep)
        return experiment->output.report(sweep.error());
    LabResult result = resultOf(*sweep, roundTrip);
    lab.noteStop(result);
    return experiment->output.report(result);
}

} // namespace workset
