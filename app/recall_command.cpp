#include "app/commands.h"
#include "app/lab_options.h"
#include "core/base/tr.h"
#include "core/lab/number_list.h"
#include "core/lab/recall.h"

namespace workset {

Exit recallCommand(const QStringList& arguments)
{
    RecallPlan plan;
    CommandLine line("recall DIR --model M [options]", Tr::tr("Hides a fact at several depths among growing amounts of "
                                                              "the workspace's text, and asks a real model for it."));
    line.add("sizes", "N,N", Tr::tr("The tokens of text. The default is 500,2k,8k,32k, as far as they fit."));
    line.add("depths", "N,N", Tr::tr("Where the fact lies, in percent. The default is 0,25,50,75,100."));
    line.add("trials", "N", Tr::tr("The facts tried at each size and depth (default %1).").arg(plan.trials));
    line.add("seed", "N", Tr::tr("Chooses the facts and the text (default 1)."));
    line.add("include", "GLOB", Tr::tr("Allow only matching files. May be repeated."));
    line.add("exclude", "GLOB", Tr::tr("Hide matching files. May be repeated."));
    addSetupOptions(line);
    addLabOptions(line);
    if (const auto status = line.parse(arguments, 1, 1))
        return *status;
    plan.trials = int(line.count("trials", RecallPlan::mostTrials).value_or(plan.trials));
    plan.seed = quint64(line.count("seed").value_or(1));
    const auto sizes = line.has("sizes")
                           ? wholeNumbers<Tokens>(parseNumberList(line.text("sizes"), "--sizes", RecallPlan::leastSize,
                                                                  RecallPlan::mostSize))
                           : plan.sizes;
    const auto depths =
        line.has("depths") ? wholeNumbers<int>(parseNumberList(line.text("depths"), "--depths", 0, 100)) : plan.depths;
    if (!sizes || !depths)
        return fail(sizes ? depths.error() : sizes.error());
    plan.sizes = *sizes;
    plan.depths = *depths;

    const Result<SetupOptions> options = readSetupOptions(line);
    const Result<LabOptions> output = options ? readLabOptions(line, "recall") : options.error();
    const Result<Laboratory::Options> setup = output ? output->laboratory(*options) : output.error();
    if (!setup)
        return fail(setup.error());
    if (const std::optional<Error> why = whyNoRecallTest(setup->setup.seat))
        return fail(*why);
    const Result<Workspace> workspace =
        Workspace::open(line.positional().first(), {line.texts("include"), line.texts("exclude")}, interruption());
    if (!workspace)
        return fail(workspace.error());
    Laboratory lab(*setup);
    return output->report(runRecall(lab, *workspace, plan));
}

} // namespace workset
