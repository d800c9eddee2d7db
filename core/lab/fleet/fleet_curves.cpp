#include "core/lab/fleet/fleet_curves.h"

#include "core/base/lists.h"
#include "core/lab/fleet/team_day.h"
#include "core/lab/named_run.h"
#include "core/lab/replay/cache_terms.h"

#include <cmath>
#include <set>

namespace workset {
namespace {

/// A small team's day is mostly chance, so it is simulated until it has had this many sessions.
constexpr int leastSessions = 300;

/// Means over a team's sessions.
struct FleetPoint {
    int engineers = 0;
    double hitRate = 0;
    double firstCallHitRate = 0;
    std::optional<Dollars> firstCallCost;
    std::optional<Dollars> sessionCost;
    std::optional<Dollars> dayCost;
    QString trace;
    QString note;
};

struct FleetSeries {
    QString name;
    Arrangement arrangement;
    std::optional<int> lifetime;
    int sessionsADay = 1;
    std::vector<FleetPoint> points;
};

QString nameOfArrangement(const Arrangement& arrangement, const FleetPlan& plan)
{
    if (arrangement.lines.empty())
        return plan.personal.empty() ? Tr::tr("As they ran") : Tr::tr("Nothing added");
    const QString place = nameOf(arrangement.place);
    return plan.personal.size() > 1 ? QString("%1 (%2)").arg(place, joinKeys(arrangement.lines)) : place;
}

std::vector<FleetSeries> seriesOfPlan(const FleetPlan& plan)
{
    std::vector<Arrangement> arrangements(1);
    for (const std::vector<EnvironmentLine>& lines : plan.personal) {
        for (const PersonalPlace place : lines.empty() ? std::vector<PersonalPlace>() : plan.places)
            arrangements.push_back({lines, place});
    }
    std::vector<std::optional<int>> lifetimes(plan.lifetimes.begin(), plan.lifetimes.end());
    lifetimes.resize(std::max<size_t>(1, lifetimes.size()));
    std::vector<FleetSeries> all;
    for (const Arrangement& arrangement : arrangements) {
        for (const std::optional<int> lifetime : lifetimes) {
            for (const int sessions : plan.sessionsADay) {
                QString name = nameOfArrangement(arrangement, plan);
                if (lifetimes.size() > 1)
                    name += " · " + formatLifetime(lifetime.value_or(0));
                if (plan.sessionsADay.size() > 1)
                    name += " · " + Tr::tr("%1 a day").arg(sessions);
                all.push_back({name, arrangement, lifetime, sessions});
            }
        }
    }
    return all;
}

double shareRead(Tokens read, Tokens input)
{
    return double(read) / double(std::max<Tokens>(1, input));
}

FleetPoint meanOfSessions(const std::vector<SessionFigures>& sessions, const Team& team)
{
    const auto sum = [&](const auto& of) {
        Tokens total = 0;
        for (const SessionFigures& session : sessions)
            total += std::invoke(of, session);
        return total;
    };
    const auto mean = [&](std::optional<Dollars> SessionFigures::*cost) -> std::optional<Dollars> {
        // A running mean, so that equal sessions give exactly their own cost.
        Dollars soFar = 0;
        int seen = 0;
        for (const SessionFigures& session : sessions) {
            if (!(session.*cost))
                return std::nullopt;
            soFar += (*(session.*cost) - soFar) / ++seen;
        }
        return soFar;
    };
    FleetPoint point{team.engineers, shareRead(sum(&SessionFigures::read), sum(&SessionFigures::processed)),
                     shareRead(sum([](const auto& one) { return one.firstCall.cacheRead.value_or(0); }),
                               sum([](const auto& one) { return one.firstCall.input(); })),
                     mean(&SessionFigures::firstCallCost), mean(&SessionFigures::cost)};
    if (point.sessionCost)
        point.dayCost = *point.sessionCost * team.engineers * team.sessionsADay;
    return point;
}

const SessionFigures& mostTypical(const std::vector<SessionFigures>& sessions, const FleetPoint& point)
{
    return *std::ranges::min_element(sessions, {}, [&](const SessionFigures& one) {
        const Dollars mean = point.sessionCost.value_or(0);
        return std::abs(shareRead(one.read, one.processed) - point.hitRate) +
               std::abs(shareRead(one.firstCall.cacheRead.value_or(0), one.firstCall.input()) -
                        point.firstCallHitRate) +
               (mean > 0 ? std::abs(one.cost.value_or(0) / mean - 1) : 0);
    });
}

/// Nothing if it was stopped.
Result<std::optional<FleetPoint>> measureTeam(Laboratory& lab, const Team& team, const FleetSeries& series,
                                              std::span<const SessionPattern> patterns)
{
    std::vector<SessionFigures> sessions;
    for (int day = 0; sessions.size() < leastSessions && !lab.mustStop(); ++day) {
        std::ranges::move(simulateTeamDay(planTeamDay(team, day, patterns), patterns, series.arrangement,
                                          lab.options().observer.stop),
                          std::back_inserter(sessions));
    }
    if (lab.mustStop())
        return std::optional<FleetPoint>();
    FleetPoint point = meanOfSessions(sessions, team);
    const SessionFigures& typical = mostTypical(sessions, point);
    const Result<QString> path = lab.keep(traceOfSession(typical, patterns, series.arrangement, team),
                                          QString("%1 %2").arg(series.name).arg(team.engineers));
    if (!path)
        return path.error();
    point.trace = *path;
    point.note = Tr::tr("The mean of %1 sessions. The closest to it has a hit rate of %2 and costs %3.")
                     .arg(formatCount(std::ssize(sessions)), formatShare(shareRead(typical.read, typical.processed)),
                          formatCost(typical.cost));
    return std::optional(point);
}

LabTable tableOfTeams(const std::vector<FleetSeries>& all)
{
    constexpr Basis simulated = Basis::Simulated;
    LabTable table{"teams",
                   Tr::tr("By team size"),
                   {{"series", Tr::tr("Series"), LabUnit::Text},
                    {"engineers", Tr::tr("Engineers"), LabUnit::Count, {}, true},
                    {"hit_rate", Tr::tr("Hit rate"), LabUnit::Percent, simulated},
                    {"first_call_hit_rate", Tr::tr("On the first call"), LabUnit::Percent, simulated},
                    {"first_call_usd", Tr::tr("First call"), LabUnit::Dollars, simulated},
                    {"session_usd", Tr::tr("A session"), LabUnit::Dollars, simulated},
                    {"total_usd", Tr::tr("The team's day"), LabUnit::Dollars, simulated, true}}};
    for (const FleetSeries& series : all) {
        for (const FleetPoint& point : series.points) {
            table.rows.push_back(
                {{series.name, double(point.engineers), 100 * point.hitRate, 100 * point.firstCallHitRate,
                  cellOf(point.firstCallCost), cellOf(point.sessionCost), cellOf(point.dayCost)},
                 point.trace});
        }
    }
    return table;
}

/// `table` has a row for each point of `all`, in their order.
std::vector<LabChart> chartsOfTeams(const std::vector<FleetSeries>& all, const LabTable& table)
{
    const std::vector<std::pair<size_t, QString>> shown{{2, Tr::tr("Cache hit rate")},
                                                        {4, Tr::tr("Cost of a session's first call")},
                                                        {5, Tr::tr("Cost of a session")},
                                                        {6, Tr::tr("Total cost of a day")}};
    std::vector<LabChart> charts;
    for (const auto& [column, title] : shown) {
        LabChart chart{title, LabChart::Lines, table.columns[1], table.columns[column]};
        auto row = table.rows.begin();
        for (const FleetSeries& series : all) {
            const PersonalPlace place = series.arrangement.place;
            LabChart::Series line{
                series.name, {}, place == PersonalPlace::SystemRefreshed || place == PersonalPlace::AheadRefreshed};
            for (const FleetPoint& point : series.points) {
                if (const auto* value = std::get_if<double>(&row++->cells[column]))
                    line.points.push_back({double(point.engineers), *value, point.trace, {}, point.note});
            }
            if (!line.points.empty())
                chart.series.push_back(std::move(line));
        }
        if (!chart.series.empty())
            charts.push_back(std::move(chart));
    }
    return charts;
}

QString verdictOnTeams(const std::vector<FleetSeries>& all)
{
    const FleetPoint& small = all.front().points.front();
    const FleetPoint& large = all.front().points.back();
    const auto figuresOf = [](const FleetPoint& point) {
        return Tr::tr("%1 (hit rate %2)").arg(formatCost(point.sessionCost), formatShare(point.hitRate));
    };
    QString verdict = Tr::tr("With nothing added, a session costs %1 in a team of %2")
                          .arg(figuresOf(small), formatCount(small.engineers));
    if (&small != &large)
        verdict = Tr::tr("%1, and %2 in a team of %3").arg(verdict, figuresOf(large), formatCount(large.engineers));
    verdict = Tr::tr("%1.").arg(verdict);
    std::vector<const FleetSeries*> rivals;
    for (const FleetSeries& series : all) {
        if (!series.arrangement.lines.empty() || all.back().arrangement.lines.empty())
            rivals.push_back(&series);
    }
    if (rivals.size() < 2)
        return verdict;
    const auto [best, worst] = std::ranges::minmax(rivals, {}, [](const FleetSeries* series) {
        return series->points.back().sessionCost.value_or(-series->points.back().hitRate);
    });
    const auto levelWith = [&](const FleetSeries* one) {
        QStringList names;
        for (const FleetSeries* other : rivals) {
            if (figuresOf(other->points.back()) == figuresOf(one->points.back()))
                names << Tr::tr("“%1”").arg(other->name);
        }
        return names;
    };
    if (levelWith(best).size() == std::ssize(rivals))
        return Tr::tr("%1 At that size the other series are level, at %2.")
            .arg(verdict, figuresOf(best->points.back()));
    return Tr::tr("%1 At that size the best is %2, with %3; the worst is %4, with %5.")
        .arg(verdict, figuresOf(best->points.back()), formatList(levelWith(best)), figuresOf(worst->points.back()),
             formatList(levelWith(worst)));
}

QString describeFleetPlan(const FleetPlan& plan, const Snapshot& run)
{
    const CallId first = firstMainCall(run.trace);
    const CacheRules& rules = run.profileOf(first).cache;
    const std::vector<PlacedMark>& marks = run.trace.calls[first].marks;
    const bool asksForLong =
        rules.hasBreakpoints() && !marks.empty() && marks.front().mark.ttlSeconds > rules.ttlSeconds;
    QStringList lifetimes;
    for (const int seconds : plan.lifetimes) {
        lifetimes << (offersLifetime(rules, seconds) ? formatLifetime(seconds)
                                                     : Tr::tr("%1 (not on offer)").arg(formatLifetime(seconds)));
    }
    if (lifetimes.isEmpty())
        lifetimes << formatLifetime(asksForLong ? rules.longTtlSeconds : rules.ttlSeconds);
    QStringList rates;
    for (const int sessions : plan.sessionsADay)
        rates << QString::number(sessions);
    const QString terms =
        Tr::tr("Sessions for each engineer: %1, at random over %2 hours (seed %3). Cache lifetime: %4.")
            .arg(formatList(rates), QString::number(plan.hours), QString::number(plan.seed), formatList(lifetimes));
    const bool hasOneList = plan.personal.size() == 1 && !plan.personal.front().empty();
    return hasOneList ? Tr::tr("%1 Personal lines: %2.").arg(terms, joinKeys(plan.personal.front())) : terms;
}

} // namespace

Result<LabResult> withFleetCurves(Laboratory& lab, LabResult result, std::span<const LabRun> runs,
                                  std::span<const SharedPrefix> prefixes, const FleetPlan& plan)
{
    result.caveats << describeFleetPlan(plan, runs.front().snapshot)
                   << Tr::tr(
                          "Everyone shares one cache, which evicts nothing early. A real provider's routing, eviction "
                          "and limits for each key or organisation can only lower these hit rates.");
    std::vector<FleetSeries> all = seriesOfPlan(plan);
    std::map<std::optional<int>, std::vector<SessionPattern>> patterns;
    for (const FleetSeries& series : all) {
        for (auto& own = patterns[series.lifetime]; own.size() < runs.size();) {
            const size_t run = own.size();
            own.emplace_back(runs[run].snapshot, series.lifetime).partsAt =
                prefixes.empty() ? std::nullopt : prefixes[run].partsAt;
        }
    }

    const std::set<int> sizes(plan.sizes.begin(), plan.sizes.end());
    LabResult soFar = result;
    qint64 done = 0;
    for (const int engineers : sizes) {
        for (FleetSeries& series : all) {
            lab.options().progress(Tr::tr("A team of %1: %2").arg(formatCount(engineers), series.name), done++,
                                   std::ssize(sizes) * std::ssize(all));
            const auto point = measureTeam(lab, {engineers, series.sessionsADay, plan.hours, plan.seed}, series,
                                           patterns[series.lifetime]);
            if (!point)
                return point.error();
            if (!*point) {
                lab.noteStop(soFar);
                return soFar;
            }
            series.points.push_back(**point);
        }
        soFar = result;
        const LabTable table = tableOfTeams(all);
        soFar.charts = chartsOfTeams(all, table);
        soFar.tables.insert(soFar.tables.end() - 1, table);
        soFar.verdict = QString(result.verdict + u' ' + verdictOnTeams(all)).trimmed();
        lab.options().partial(soFar);
    }
    return soFar;
}

} // namespace workset
