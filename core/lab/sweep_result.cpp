#include "core/base/lists.h"
#include "core/base/tr.h"
#include "core/lab/filler.h"
#include "core/lab/sweep.h"

#include <cmath>

namespace workset {
namespace {

/// A run without an answer has no cost to compare.
std::optional<Dollars> costWithTrips(const SweepPoint& point, Dollars roundTrip)
{
    if (!point.answered || !point.totals.cost)
        return std::nullopt;
    return *point.totals.cost + roundTrip * point.totals.calls;
}

/// By size, then by strategy.
using SweptCosts = std::map<int, std::map<qsizetype, Dollars>>;

using SweptFigure = std::function<std::optional<double>(const SweepPoint&)>;

SweptCosts figuresOf(const Sweep& sweep, const SweptFigure& figure)
{
    SweptCosts costs;
    for (const SweepPoint& point : sweep.points) {
        if (const std::optional<double> cost = figure(point); point.answered && cost > 0)
            costs[point.files][point.strategy] = cost.value_or(0);
    }
    std::erase_if(costs, [](const auto& size) { return size.second.size() < 2; });
    return costs;
}

SweptCosts costsOf(const Sweep& sweep, Dollars roundTrip)
{
    return figuresOf(sweep, [&](const SweepPoint& point) { return costWithTrips(point, roundTrip); });
}

std::optional<double> processedAt(const SweepPoint& point)
{
    return double(point.totals.processed());
}

qsizetype cheapestOf(const std::map<qsizetype, Dollars>& costs)
{
    return std::ranges::min_element(costs, {}, [](const auto& cost) { return cost.second; })->first;
}

std::vector<Crossover> crossoversIn(const SweptCosts& costs)
{
    std::vector<Crossover> crossovers;
    for (auto above = costs.begin(), below = above; above != costs.end(); below = above++) {
        const qsizetype before = cheapestOf(below->second);
        const qsizetype after = cheapestOf(above->second);
        if (before == after)
            continue;
        double share = 0.5;
        if (below->second.contains(after) && above->second.contains(before)) {
            const double lead = std::log(below->second.at(after) / below->second.at(before));
            const double lag = std::log(above->second.at(before) / above->second.at(after));
            share = lead / (lead + lag);
        }
        crossovers.push_back({before, after, below->first, above->first,
                              below->first * std::pow(double(above->first) / below->first, share)});
    }
    return crossovers;
}

QString sweepVerdict(const Sweep& sweep, Dollars roundTrip)
{
    const SweptCosts costs = costsOf(sweep, roundTrip);
    if (costs.empty())
        return sweep.strategies.size() < 2 || sweep.points.empty()
                   ? QString()
                   : Tr::tr("No two runs of one size have both an answer and a price, so no winner is named.");
    const QString first = sweep.strategies[cheapestOf(costs.begin()->second)];
    const std::vector<Crossover> crossovers = crossoversOf(sweep, roundTrip);
    QStringList sentences{crossovers.empty() && costs.size() > 1
                              ? Tr::tr("%1 is cheapest at every size from %2 to %3 files.")
                                    .arg(first, formatCount(costs.begin()->first), formatCount(costs.rbegin()->first))
                              : Tr::tr("%1 is cheapest at %2 files.").arg(first, formatCount(costs.begin()->first))};
    for (const Crossover& at : crossovers) {
        sentences += Tr::tr("%1 takes over between %2 and %3 files.")
                         .arg(sweep.strategies[at.cheaperAbove], formatCount(at.below), formatCount(at.above));
    }
    for (const Crossover& at : crossoversIn(figuresOf(sweep, processedAt))) {
        sentences += Tr::tr("In tokens processed, %1 overtakes %2 between %3 and %4 files.")
                         .arg(sweep.strategies[at.cheaperAbove], sweep.strategies[at.cheaperBelow],
                              formatCount(at.below), formatCount(at.above));
    }
    const auto missed = std::ranges::count(sweep.points, false, &SweepPoint::found);
    if (missed > 0)
        sentences += Tr::tr("%1 of %2 runs did not name the kept file first.").arg(missed).arg(sweep.points.size());
    return sentences.join(u' ');
}

LabChart sweepChart(const Sweep& sweep, const QString& title, const Quantity& y, const SweptFigure& value)
{
    LabChart chart{.title = title, .x = {"files", Tr::tr("Files in the workspace"), LabUnit::Count, {}, true}, .y = y};
    for (const QString& name : sweep.strategies)
        chart.series.push_back({name});
    for (const SweepPoint& point : sweep.points) {
        if (const std::optional<double> measured = value(point); measured && point.answered)
            chart.series[size_t(point.strategy)].points.push_back({double(point.files), *measured, point.trace});
    }
    for (const Crossover& at : y.isLogarithmic ? crossoversIn(figuresOf(sweep, value)) : std::vector<Crossover>()) {
        chart.marks.push_back(
            {at.files, Tr::tr("%1 wins from about %2 files")
                           .arg(sweep.strategies[at.cheaperAbove], formatCount(std::llround(at.files)))});
    }
    return chart;
}

QStringList sweepCaveats(const Sweep& sweep)
{
    QStringList caveats{Tr::tr("Each point is one run of one task, from a cold cache. Every workspace holds %1.")
                            .arg(formatList(sweep.answerFiles.mid(0, 3)))};
    if (!sweep.points.empty() && sweep.points.back().files > sweep.ownFiles) {
        caveats += Tr::tr("Beyond %1 files the workspace is padded with reworded copies of its own, which keep %2 of "
                          "their words. Real code may match a search more often, or less.")
                       .arg(formatCount(sweep.ownFiles), formatShare(Filler::keptShare));
    }
    if (const auto full = std::ranges::find_if(sweep.points, &SweepPoint::leftOut); full != sweep.points.end()) {
        caveats +=
            Tr::tr("From %1 files on, %2 no longer fits the window and leaves files out, so its cost levels off.")
                .arg(formatCount(full->files), sweep.strategies[full->strategy]);
    }
    return caveats;
}

} // namespace

std::vector<Crossover> crossoversOf(const Sweep& sweep, Dollars roundTrip)
{
    return crossoversIn(costsOf(sweep, roundTrip));
}

LabResult resultOf(const Sweep& sweep, Dollars roundTrip)
{
    Basis input = Basis::Reported;
    Basis cost = Basis::Reported;
    Basis admitted = Basis::Counted;
    for (const SweepPoint& point : sweep.points) {
        input = std::max(input, point.totals.inputBasis);
        cost = std::max(cost, point.totals.costBasis());
        admitted = std::max(admitted, point.totals.admittedBasis);
    }
    const Quantity total{"cost_with_round_trips_usd", Tr::tr("With round trips"), LabUnit::Dollars, cost, true};
    const Quantity tokens{"cost_usd", Tr::tr("Cost"), LabUnit::Dollars, cost, true};
    const Quantity calls{"calls", Tr::tr("Calls"), LabUnit::Count, Basis::Counted};
    const Quantity processed{"processed", Tr::tr("Processed"), LabUnit::Tokens, input, true};
    LabResult result{.model = sweep.model,
                     .profile = sweep.profile,
                     .verdict = sweepVerdict(sweep, roundTrip),
                     .caveats = sweepCaveats(sweep),
                     .warnings = sweep.warnings,
                     .isComplete = sweep.isComplete};
    result.charts = {
        sweepChart(sweep,
                   roundTrip > 0 ? Tr::tr("Cost of a run, at %1 a round trip").arg(formatCost(roundTrip))
                                 : Tr::tr("Cost of a run"),
                   tokens, [&](const SweepPoint& point) { return costWithTrips(point, roundTrip); }),
        sweepChart(sweep, Tr::tr("Round trips"), calls, [](const SweepPoint& point) { return point.totals.calls; }),
        sweepChart(sweep, Tr::tr("Tokens processed"), processed, processedAt)};
    if (std::ranges::all_of(sweep.points, [](const SweepPoint& point) { return !point.totals.cost; }))
        result.charts.erase(result.charts.begin());

    LabTable points{"points",
                    Tr::tr("Runs"),
                    {{"files", Tr::tr("Files")},
                     {"strategy", Tr::tr("Strategy"), LabUnit::Text},
                     calls,
                     {"admitted", Tr::tr("Admitted"), LabUnit::Tokens, admitted},
                     processed,
                     tokens,
                     total,
                     {"left_out", Tr::tr("Left out"), LabUnit::Count, Basis::Counted},
                     {"answer", Tr::tr("First file"), LabUnit::Text}}};
    for (const SweepPoint& point : sweep.points) {
        points.rows.push_back(
            {{double(point.files), sweep.strategies[point.strategy], double(point.totals.calls),
              double(point.totals.admitted), double(point.totals.processed()), cellOf(point.totals.cost),
              cellOf(costWithTrips(point, roundTrip)), double(point.leftOut), point.outcome},
             point.trace});
    }
    LabTable crossings{"crossovers",
                       Tr::tr("Crossovers"),
                       {{"cheaper_below", Tr::tr("Cheapest below"), LabUnit::Text},
                        {"cheaper_above", Tr::tr("Cheapest above"), LabUnit::Text},
                        {"from", Tr::tr("From")},
                        {"to", Tr::tr("To")},
                        {"files", Tr::tr("At about"), LabUnit::Count, Basis::Estimated}}};
    for (const Crossover& at : crossoversOf(sweep, roundTrip)) {
        crossings.rows.push_back({{sweep.strategies[at.cheaperBelow], sweep.strategies[at.cheaperAbove],
                                   double(at.below), double(at.above), std::round(at.files)}});
    }
    result.tables = {points, crossings};
    return result;
}

} // namespace workset
