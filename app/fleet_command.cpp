#include "app/commands.h"
#include "app/lab_options.h"
#include "app/option_reader.h"
#include "core/base/lists.h"
#include "core/lab/fleet/fleet.h"
#include "core/lab/number_list.h"
#include "core/lab/replay/cache_terms.h"

#include <QFileInfo>

namespace workset {
namespace {

Result<FleetPlan> readFleetPlan(CommandLine& line)
{
    FleetPlan plan;
    plan.hours = line.amount("hours").value_or(plan.hours);
    plan.seed = quint64(line.count("seed").value_or(qint64(plan.seed)));
    for (const auto& [option, counts] : {std::pair("sizes", &plan.sizes), std::pair("sessions", &plan.sessionsADay)}) {
        const QString name = QString::fromLatin1(option);
        const Result<std::vector<int>> given =
            line.has(name)
                ? wholeNumbers<int>(parseNumberList(line.text(name), "--" + name, 1, FleetPlan::mostSessionsADay))
                : *counts;
        if (!given)
            return given.error();
        *counts = *given;
    }
    OptionReader options(line);
    options.read("places", plan.places, parseKeys<PersonalPlace>);
    options.read("lifetimes", plan.lifetimes, parseLifetimes);
    if (options.error())
        return *options.error();
    if (line.has("personal"))
        plan.personal.clear();
    for (const QString& list : line.texts("personal")) {
        const Result<std::vector<EnvironmentLine>> lines = parseKeys<EnvironmentLine>(list);
        if (!lines)
            return Error{"--personal: " + lines.error().message};
        plan.personal.push_back(*lines);
    }
    if (const Result<> checked = plan.check(); !checked)
        return checked.error();
    return plan;
}

Exit fleetOfRecordings(const CommandLine& line, const FleetPlan& plan, const LabOptions& output)
{
    for (const char* option : {"personal", "places", "strategy", "task", "task-file", "model", "profile"}) {
        if (const QString name = QString::fromLatin1(option); line.has(name))
            return fail({Tr::tr("--%1 is for a folder: traces are repeated as they were recorded.").arg(name)});
    }
    const Result<std::vector<NamedRun>> runs = loadRuns(line.positional(), interruption());
    if (!runs)
        return fail(runs.error());
    Laboratory lab(output.laboratory());
    const Result<LabResult> result = runRecordedFleet(lab, *runs, plan);
    return !result && runs->size() < 2 ? fail(result.error()) : output.report(result);
}

} // namespace

Exit fleetCommand(const QStringList& arguments)
{
    CommandLine line("fleet [DIR] [options]\n       workset fleet TRACE TRACE… [options]",
                     Tr::tr("Simulates teams that work on one repository and share a provider's cache, and prints the "
                            "hit rate and the cost by team size. Given traces or logs, it tells how much prefix they "
                            "share and which bytes end it. DIR is demo:shop by default."));
    line.add("sizes", "N,…", Tr::tr("The teams' sizes. The default is 1,10,100,1000."));
    line.add("personal", "A,B",
             Tr::tr("The lines of each engineer's environment block: none, or some of %1. The default is "
                    "open_tabs,time,directory,git. May be repeated, to compare.")
                 .arg(formatList(allKeys<EnvironmentLine>())));
    line.add("places", "A,B", Tr::tr("Where that block sits: some of %1.").arg(formatList(allKeys<PersonalPlace>())));
    line.add("lifetimes", "T,…",
             Tr::tr("How long the cache keeps an entry, such as 5m,1h. The default is the profile's."));
    line.add("sessions", "N,…", Tr::tr("Each engineer's sessions in a day. The default is 1."));
    line.add("hours", "H", Tr::tr("The length of the day. The default is 8."));
    line.add("seed", "N", Tr::tr("Decides the arrivals and the engineers. The default is 1."));
    line.add("strategy", "S", Tr::tr("A preset or a file. The default is jit."));
    addTaskOptions(line);
    addSetupOptions(line);
    addLabOptions(line);
    if (const auto status = line.parse(arguments, 0, std::numeric_limits<int>::max()))
        return *status;
    line.assumePositional("demo:shop");
    const Result<FleetPlan> plan = readFleetPlan(line);
    const Result<LabOptions> output = plan ? readLabOptions(line, "fleet") : plan.error();
    if (!output)
        return fail(output.error());
    if (line.positional().size() > 1 || QFileInfo(line.positional().first()).isFile())
        return fleetOfRecordings(line, *plan, *output);

    const Result<RunOptions> options = readRunOptions(line);
    const Result<Strategy> strategy =
        options ? options->strategy(line.has("strategy") ? line.text("strategy") : QString("jit")) : options.error();
    const Result<Laboratory::Options> setup = strategy ? output->laboratory(*options) : strategy.error();
    if (!setup)
        return fail(setup.error());
    QStringList tasks = line.texts("task").size() > 1 ? line.texts("task") : QStringList(options->task);
    tasks.removeIf([](const QString& task) { return task.trimmed().isEmpty(); });
    Laboratory lab(*setup);
    return output->report(runFleet(lab, options->workspace, tasks, *strategy, *plan));
}

} // namespace workset
