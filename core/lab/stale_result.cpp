#include "core/base/tr.h"
#include "core/lab/stale_runs.h"

namespace workset {
namespace {

QString staleRunName(const StaleRun& run)
{
    return run.isRefreshed ? Tr::tr("%1, refreshed").arg(run.strategy) : run.strategy;
}

/// What a strategy relies on being right: its index, else what it preloads, else its results.
std::pair<Wrongness, QString> reliedOn(const StaleRun& run, const StaleCall& call)
{
    if (call.index)
        return {*call.index, Tr::tr("index")};
    // The instruction file alone is no picture of the workspace.
    if (run.calls.front().preload.files > 1)
        return {call.preload, Tr::tr("preload")};
    return {call.results, Tr::tr("results")};
}

double meanWrong(const StaleRun& run)
{
    double sum = 0;
    for (const StaleCall& call : run.calls)
        sum += reliedOn(run, call).first.percent();
    return sum / double(run.calls.size());
}

QString stalenessVerdict(const std::vector<StaleRun>& runs)
{
    const StaleRun* worst = nullptr;
    for (size_t i = 0; i + 1 < runs.size(); i += 2) {
        const bool isComparable = !runs[i].calls.empty() && runs[i].calls.size() == runs[i + 1].calls.size();
        if (isComparable && (!worst || meanWrong(runs[i]) > meanWrong(*worst)))
            worst = &runs[i];
    }
    if (!worst)
        return {};
    if (meanWrong(*worst) == 0)
        return Tr::tr("Nothing that a strategy relied on went stale. Try a higher rate, or more calls.");
    const StaleRun& refreshed = *std::next(worst);
    const QString before = formatShare(meanWrong(*worst) / 100);
    const QString after = formatShare(meanWrong(refreshed) / 100);
    const std::optional<Dollars> cost = worst->calls.back().totals.cost;
    if (!cost) {
        return Tr::tr(
                   "%1 went the most stale: wrong about %2 of its files in the average call. Refreshing made that %3.")
            .arg(worst->strategy, before, after);
    }
    return Tr::tr("%1 went the most stale: wrong about %2 of its files in the average call. Refreshing made that %3, "
                  "and took the cost from %4 to %5.")
        .arg(worst->strategy, before, after, formatCost(cost), formatCost(refreshed.calls.back().totals.cost));
}

LabTable::Cell shareCell(const std::optional<Wrongness>& wrongness)
{
    return wrongness && wrongness->files > 0 ? LabTable::Cell(wrongness->percent()) : LabTable::Cell();
}

} // namespace

LabResult resultOf(const std::vector<StaleRun>& runs, const StalenessPlan& plan, const Seat& seat)
{
    Basis cacheBasis = Basis::Reported;
    for (const StaleRun& run : runs)
        cacheBasis = std::max(cacheBasis, run.calls.empty() ? cacheBasis : run.calls.back().totals.cacheBasis);
    const Quantity number{"call", Tr::tr("Call of the main agent"), LabUnit::Ordinal};
    const Quantity cost{"cost_usd", Tr::tr("Cost"), LabUnit::Dollars, std::max(Basis::Estimated, cacheBasis)};
    const auto share = [](const QString& key, const QString& title) {
        return Quantity{key, title, LabUnit::Percent, Basis::Counted};
    };
    const Quantity strategy{"strategy", Tr::tr("Strategy"), LabUnit::Text};
    LabChart wrong{Tr::tr("Files that each strategy is wrong about"), LabChart::Lines, number,
                   share("wrong", Tr::tr("Wrong"))};
    LabChart spent{Tr::tr("Cost so far"), LabChart::Lines, number, cost};
    LabTable summary{"runs",
                     Tr::tr("Runs"),
                     {strategy,
                      {"refresh_every", Tr::tr("Refreshed every")},
                      {"relies_on", Tr::tr("Relies on"), LabUnit::Text},
                      share("wrong_mean", Tr::tr("Wrong, mean")),
                      share("wrong_last", Tr::tr("Wrong, at the end")),
                      {"cache_hit", Tr::tr("Cache hits"), LabUnit::Percent, cacheBasis},
                      {"uncached", Tr::tr("Not from cache"), LabUnit::Tokens, cacheBasis},
                      cost}};
    LabTable byCall{"calls",
                    Tr::tr("By call"),
                    {strategy, summary.columns[1], number, share("preload_wrong", Tr::tr("Preload wrong")),
                     share("results_wrong", Tr::tr("Results wrong")), share("index_wrong", Tr::tr("Index wrong")),
                     cost}};
    for (const StaleRun& run : runs) {
        if (run.calls.empty())
            continue;
        const LabTable::Cell every = run.isRefreshed ? LabTable::Cell(double(plan.refreshEvery)) : LabTable::Cell();
        wrong.series.push_back({.name = staleRunName(run), .isDashed = run.isRefreshed});
        spent.series.push_back({.name = staleRunName(run), .isDashed = run.isRefreshed});
        double at = 0;
        for (const StaleCall& call : run.calls) {
            wrong.series.back().points.push_back({++at, reliedOn(run, call).first.percent(), run.trace});
            if (call.totals.cost)
                spent.series.back().points.push_back({at, *call.totals.cost, run.trace});
            byCall.rows.push_back({{run.strategy, every, at, shareCell(call.preload), shareCell(call.results),
                                    shareCell(call.index), cellOf(call.totals.cost)},
                                   run.trace});
        }
        const Totals& totals = run.calls.back().totals;
        const auto [last, source] = reliedOn(run, run.calls.back());
        summary.rows.push_back({{run.strategy, every, source, meanWrong(run), last.percent(),
                                 totals.knowsCacheUse ? LabTable::Cell(100 * totals.cacheHitRate()) : LabTable::Cell(),
                                 double(totals.fresh + totals.cacheWrite), cellOf(totals.cost)},
                                run.trace});
    }
    return {.model = seat.name,
            .profile = seat.profile.name,
            .verdict = stalenessVerdict(runs),
            .charts = seat.profile.price ? std::vector{wrong, spent} : std::vector{wrong},
            .tables = {summary, byCall},
            .caveats = {Tr::tr("After each call %1% of the files change, in a scratch copy: of five changes, three are "
                               "edits, one adds a file and one deletes one. The task is asked again after each answer.")
                            .arg(plan.rate * 100),
                        Tr::tr("Something is wrong about a file if the file is gone, if the lines shown differ or have "
                               "moved, or if it once held every file and lacks this one."),
                        Tr::tr("Tools read files as they now are, but learn of new ones only at a refresh. The index "
                               "also catches up with edits whenever it is searched, which costs no cache.")},
            .isComplete = runs.size() == 2 * plan.strategies.size()};
}

} // namespace workset
