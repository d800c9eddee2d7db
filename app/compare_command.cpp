#include "app/commands.h"
#include "app/report_text.h"
#include "app/run_options.h"
#include "core/analysis/ledger.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/lab/compare.h"
#include "core/lab/full_report.h"

namespace workset {
namespace {

void printComparison(const RunOptions& options, const std::vector<Snapshot>& runs, const QStringList& names)
{
    const Comparison comparison = compareRuns(runs, names);
    QList<QStringList> rows{QStringList("") + names};
    for (const Comparison::Row& row : comparison.rows)
        rows.append(QStringList(row.name) + row.cells + QStringList(row.basis));
    print(Tr::tr("%1, %Ln file(s): %2", nullptr, int(options.workspace.files().size()))
              .arg(options.workspace.source(), oneLine(options.task, 120)));
    if (!runs.front().trace.calls.empty())
        print(describeModel(runs.front(), CallId{0}));
    print(u'\n' + formatTable(rows, "l" + std::string(runs.size(), 'r') + "l") + "\n\n" + comparison.verdict);
}

} // namespace

Exit compareCommand(const QStringList& arguments)
{
    CommandLine line("compare DIR --task TEXT [options]",
                     Tr::tr("Runs one task under each strategy and prints the figures side by side."));
    addRunOptions(line);
    line.add("strategies", "A,B", Tr::tr("Presets or files, separated by commas. The default is eager,jit."));
    if (const auto status = line.parse(arguments, 1, 1))
        return *status;
    const Result<RunOptions> options = readRunOptions(line);
    if (!options)
        return fail(options.error());
    if (options->task.isEmpty())
        return fail({Tr::tr("Give a task with --task or --task-file.")});

    std::vector<Setup> setups;
    QStringList names;
    for (const QString& name : (line.has("strategies") ? line.text("strategies") : QString("eager,jit")).split(u',')) {
        const Result<Strategy> strategy = options->strategy(name.trimmed());
        const Result<Seat> seat = strategy ? options->seat() : strategy.error();
        if (!seat)
            return fail(seat.error());
        setups.push_back({*strategy, *seat, options->limits, {}, {}, options->access});
        names.append(strategy->name);
    }

    Exit status = Exit::Done;
    std::vector<Snapshot> runs;
    Json reports = Json::array();
    Spending spent;
    for (Setup& setup : setups) {
        // The caps cover the whole comparison.
        setup.limits.maxCost = std::max(0.0, setup.limits.maxCost - spent.cost);
        setup.limits.maxUnpricedTokens = std::max<Tokens>(0, setup.limits.maxUnpricedTokens - spent.unpricedTokens);
        const Result<Snapshot> run = runTask(options->workspace, options->task, setup, terminalObserver());
        if (!run)
            return fail(run.error());
        const Spending more = spendingOf(*run);
        spent = {spent.cost + more.cost, spent.unpricedTokens + more.unpricedTokens};
        if (const Reason outcome = run->trace.outcomeOf(firstBranch); outcome.rule != Rule::Answered)
            status = fail({setup.strategy.name + ": " + describe(outcome)}, Exit::Failed);
        reports.append(fullReportJson(*run, firstBranch, line.has("blocks")).set("strategy", setup.strategy.name));
        runs.push_back(*run);
    }
    if (line.has("json"))
        print(Json::object({{"runs", reports}}));
    else
        printComparison(*options, runs, names);
    return status;
}

} // namespace workset
