#include "app/commands.h"
#include "app/lab_options.h"
#include "core/lab/bench.h"

#include <QThread>

namespace workset {

Exit benchCommand(const QStringList& arguments)
{
    CommandLine line("bench TASKS.jsonl --repos DIR [options]",
                     Tr::tr("Scores strategies on bug reports whose fixes are known. Each line of the file is a JSON "
                            "object with id, repo, commit, task and gold. The same command goes on after an "
                            "interruption."));
    line.add("repos", "DIR", Tr::tr("Holds a git repository, bare or not, for each owner+name."));
    line.add("strategies", "A,B", Tr::tr("Presets or files, separated by commas, or all. The default is jit."));
    line.add("limit", "N", Tr::tr("Take only the first N tasks."));
    line.add("jobs", "N", Tr::tr("Tasks at once, with the offline explorer. The default is one a core, at most 4."));
    line.add("fresh", {}, Tr::tr("Run again what an earlier bench has saved."));
    addSetupOptions(line);
    addLabOptions(line);
    if (const auto status = line.parse(arguments, 1, 1))
        return *status;
    if (!line.has("repos"))
        return fail({Tr::tr("Give the folder of repositories with --repos.")});
    const std::optional<qint64> limit = line.count("limit");
    const qint64 jobs = line.count("jobs", 256).value_or(std::min(QThread::idealThreadCount(), 4));
    const Result<SetupOptions> options = readSetupOptions(line);
    const Result<std::vector<Strategy>> strategies =
        options ? options->strategies(line.has("strategies") ? line.text("strategies") : QString("jit"))
                : options.error();
    Result<BenchPlan> plan =
        strategies ? planBench(line.positional().first(), line.text("repos"), limit) : strategies.error();
    const Result<LabOptions> output = plan ? readLabOptions(line, "bench") : plan.error();
    const Result<Laboratory::Options> setup = output ? output->laboratory(*options) : output.error();
    if (!setup)
        return fail(setup.error());
    plan->strategies = *strategies;
    plan->jobs = int(jobs);
    plan->isFresh = line.has("fresh");

    Laboratory laboratory(*setup);
    const Result<BenchOutcome> outcome = runBench(*plan, laboratory);
    if (!outcome)
        return output->report(outcome.error());
    const Exit status = output->report(benchResult(*outcome), benchJson(*outcome));
    return outcome->scored() == 0 && status == Exit::Done ? Exit::Failed : status;
}

} // namespace workset
