#include "core/lab/replay/what_if.h"

#include "core/analysis/cache_break.h"
#include "core/lab/replay/cache_terms.h"
#include "core/lab/replay/volatile_lines.h"
#include "core/trace/shown_label.h"

#include <cmath>

namespace workset {
namespace {

/// A trace and its replay.
struct ReplayPair {
    /// With its reported usage.
    Snapshot original;
    LabRun before;
    LabRun after;
    std::vector<CallId> calls;
    std::vector<LackedContent> lacks;
};

LabTable::Cell cellOfChange(const LabTable::Cell& before, const LabTable::Cell& after)
{
    const auto* from = std::get_if<double>(&before);
    const auto* to = std::get_if<double>(&after);
    return from && to ? LabTable::Cell(*to - *from) : LabTable::Cell();
}

LabTable::Row rowOfTotals(const QString& name, const LabRun& run, std::span<const CallId> calls)
{
    const Totals totals = totalsOf(run.snapshot, calls);
    const auto breaks =
        std::ranges::count_if(calls, [&](CallId id) { return bool(run.snapshot.figures[id].cacheBreak); });
    const auto ofCache = [&](double value) { return totals.knowsCacheUse ? LabTable::Cell(value) : LabTable::Cell(); };
    return {{name, nameOf(totals.inputBasis), nameOf(totals.cacheBasis), double(totals.admitted),
             double(totals.peakWindow), double(totals.processed()), ofCache(double(totals.cacheWrite)),
             ofCache(100 * totals.cacheHitRate()), ofCache(double(breaks)), cellOf(totals.cost)},
            run.trace};
}

LabTable tableOfTotals(const ReplayPair& pair, const std::optional<LabRun>& reported)
{
    LabTable table{"totals",
                   Tr::tr("In total"),
                   {{"name", Tr::tr("Run"), LabUnit::Text},
                    {"token_basis", Tr::tr("Tokens"), LabUnit::Text},
                    {"cache_basis", Tr::tr("Cache"), LabUnit::Text},
                    {"admitted", Tr::tr("Admitted"), LabUnit::Tokens},
                    {"peak_window", Tr::tr("Peak window"), LabUnit::Tokens},
                    {"processed", Tr::tr("Processed"), LabUnit::Tokens},
                    {"cache_write", Tr::tr("Written"), LabUnit::Tokens},
                    {"hit_rate", Tr::tr("Hit rate"), LabUnit::Percent},
                    {"breaks", Tr::tr("Breaks"), LabUnit::Count},
                    {"cost_usd", Tr::tr("Cost"), LabUnit::Dollars}}};
    if (reported)
        table.rows.push_back(rowOfTotals(Tr::tr("As reported"), *reported, pair.calls));
    const LabTable::Row before = rowOfTotals(Tr::tr("As it ran"), pair.before, pair.calls);
    const LabTable::Row after = rowOfTotals(Tr::tr("What if"), pair.after, pair.calls);
    LabTable::Row change{{}, pair.after.trace};
    std::ranges::transform(before.cells, after.cells, std::back_inserter(change.cells), cellOfChange);
    change.cells.front() = Tr::tr("Difference");
    table.rows.insert(table.rows.end(), {before, after, change});
    return table;
}

LabTable tableOfCalls(const ReplayPair& pair, bool hasReports)
{
    const Snapshot& before = pair.before.snapshot;
    const Snapshot& after = pair.after.snapshot;
    const Basis sizes = totalsOf(after, pair.calls).inputBasis;
    LabTable table{"calls",
                   Tr::tr("By call"),
                   {{"call", Tr::tr("Call"), LabUnit::Ordinal},
                    {"agent", Tr::tr("Agent"), LabUnit::Text},
                    {"window", Tr::tr("Window"), LabUnit::Tokens, sizes},
                    {"window_change", Tr::tr("Change"), LabUnit::Tokens, sizes, false, true},
                    {"cache_read", Tr::tr("Read"), LabUnit::Tokens, Basis::Simulated},
                    {"cache_read_change", Tr::tr("Change"), LabUnit::Tokens, Basis::Simulated, false, true},
                    {"cost_usd", Tr::tr("Cost"), LabUnit::Dollars, Basis::Simulated},
                    {"cost_change_usd", Tr::tr("Change"), LabUnit::Dollars, Basis::Simulated, false, true}}};
    if (hasReports)
        table.columns.push_back({"reported_cache_read", Tr::tr("Original read"), LabUnit::Tokens, Basis::Reported});
    table.columns.push_back({"note", Tr::tr("Note"), LabUnit::Text});
    for (const CallId id : pair.calls) {
        const CallFigures& old = before.figures[id];
        const CallFigures& now = after.figures[id];
        const Call& call = pair.original.trace.calls[id];
        LabTable::Row row{{double(numberOf(id)), after.trace.agents[call.agent].name, double(now.window),
                           double(now.window - old.window), double(now.simulated.read),
                           double(now.simulated.read - old.simulated.read), cellOf(now.cost),
                           cellOfChange(cellOf(old.cost), cellOf(now.cost))},
                          pair.after.trace};
        if (hasReports) {
            const bool isKnown = call.reported && call.reported->cacheRead;
            row.cells.push_back(isKnown ? LabTable::Cell(double(*call.reported->cacheRead)) : LabTable::Cell());
        }
        const bool lacks = std::ranges::count(pair.lacks, id, &LackedContent::call) > 0;
        row.cells.emplace_back(lacks            ? Tr::tr("Lacks what its reply used")
                               : now.cacheBreak ? describeBreak(after, id)
                                                : QString());
        table.rows.push_back(std::move(row));
    }
    return table;
}

LabTable tableOfLacks(const ReplayPair& pair)
{
    LabTable table{"lacks",
                   Tr::tr("Content that the model used and would have lacked"),
                   {{"call", Tr::tr("Call"), LabUnit::Ordinal},
                    {"source", Tr::tr("Offloaded"), LabUnit::Text},
                    {"evidence", Tr::tr("The reply took from it"), LabUnit::Text}}};
    for (const LackedContent& lack : pair.lacks)
        table.rows.push_back({{double(numberOf(lack.call)), shownLabel(lack.source), lack.evidence}, pair.after.trace});
    return table;
}

LabTable tableOfVolatileLines(const ReplayPair& pair)
{
    LabTable table{"volatile",
                   Tr::tr("Volatile lines in the original"),
                   {{"line", Tr::tr("Line"), LabUnit::Ordinal},
                    {"source", Tr::tr("In"), LabUnit::Text},
                    {"first_call", Tr::tr("From call"), LabUnit::Ordinal},
                    {"changes", Tr::tr("Changes")},
                    {"before", Tr::tr("Was"), LabUnit::Text},
                    {"after", Tr::tr("Became"), LabUnit::Text}}};
    for (const VolatileLine& line : findVolatileLines(pair.original.trace)) {
        table.rows.push_back({{double(table.rows.size() + 1), line.source, double(numberOf(line.firstChange)),
                               double(line.changes), line.before, line.after},
                              pair.before.trace});
    }
    return table;
}

/// `valueOf` gives nothing for a call that has no point.
LabChart chartOfCalls(const ReplayPair& pair, const QString& title, const Quantity& y, const auto& valueOf)
{
    LabChart chart{title, LabChart::Lines, {"call", Tr::tr("Call"), LabUnit::Ordinal}, y};
    for (const LabRun* run : {&pair.before, &pair.after}) {
        const bool isBefore = run == &pair.before;
        LabChart::Series series{isBefore ? Tr::tr("As it ran") : Tr::tr("What if"), {}, isBefore};
        for (const CallId id : pair.calls) {
            if (const std::optional<double> value = valueOf(run->snapshot, id, series.points))
                series.points.push_back({double(numberOf(id)), *value, run->trace});
        }
        chart.series.push_back(std::move(series));
    }
    if (!pair.lacks.empty())
        chart.marks.push_back({double(numberOf(pair.lacks.front().call)), Tr::tr("first lacks content")});
    return chart;
}

std::vector<LabChart> chartsOfReplay(const ReplayPair& pair)
{
    const Totals after = totalsOf(pair.after.snapshot, pair.calls);
    std::vector<LabChart> charts;
    if (after.cost && totalsOf(pair.before.snapshot, pair.calls).cost) {
        charts.push_back(chartOfCalls(pair, Tr::tr("Cost so far"),
                                      {"cost_usd", Tr::tr("Cost"), LabUnit::Dollars, Basis::Simulated},
                                      [](const Snapshot& snapshot, CallId id, const auto& points) {
                                          return (points.empty() ? 0 : points.back().y) + *snapshot.figures[id].cost;
                                      }));
    }
    charts.push_back(chartOfCalls(pair, Tr::tr("The main agent's window"),
                                  {"window", Tr::tr("Window"), LabUnit::Tokens, after.inputBasis},
                                  [](const Snapshot& snapshot, CallId id, const auto&) {
                                      const bool isMain = snapshot.trace.calls[id].role == CallRole::Main;
                                      return isMain ? std::optional(double(snapshot.figures[id].window)) : std::nullopt;
                                  }));
    return charts;
}

QString verdictOnReplay(const ReplayPair& pair, const ReplayTerms& terms)
{
    const Totals before = totalsOf(pair.before.snapshot, pair.calls);
    const Totals after = totalsOf(pair.after.snapshot, pair.calls);
    const QString changed = Tr::tr("Changed: %1.").arg(describeTerms(terms));
    if (!firstDifference(pair.before.snapshot, pair.after.snapshot))
        return Tr::tr("%1 Every call comes out exactly as it ran.").arg(changed);
    QStringList sentences{changed};
    if (before.cost && after.cost && *before.cost > 0) {
        const double share = *after.cost / *before.cost - 1;
        const QString wording = share < 0 ? Tr::tr("The same actions would have cost %1 in place of %2, %3 less.")
                                          : Tr::tr("The same actions would have cost %1 in place of %2, %3 more.");
        sentences << wording.arg(formatCost(after.cost), formatCost(before.cost),
                                 QString::number(std::abs(share) * 100, 'f', 1) + u'%');
    }
    sentences << Tr::tr("Processed tokens go from %1 to %2, and the hit rate from %3 to %4.")
                     .arg(formatCount(before.processed()), formatCount(after.processed()), formatCacheHitRate(before),
                          formatCacheHitRate(after));
    QSet<CallId> lacking;
    for (const LackedContent& lack : pair.lacks)
        lacking.insert(lack.call);
    if (!lacking.isEmpty()) {
        sentences << Tr::tr("But %Ln call(s) would have lacked content that the model used, so a real run would have "
                            "had to read it again, or gone otherwise.",
                            nullptr, int(lacking.size()));
    }
    return sentences.join(u' ');
}

QString describePauses(const ReplayPair& pair)
{
    std::optional<Millis> longest;
    for (const CallId id : pair.calls) {
        const CallId earlier = pair.original.figures[id].predecessor;
        const std::optional<Millis> now = pair.original.trace.calls[id].times.started;
        if (const auto then = earlier ? pair.original.trace.calls[earlier].times.started : std::nullopt; then && now)
            longest = std::max(longest.value_or(0), *now - *then);
    }
    return longest ? Tr::tr("The longest time between two calls of one agent was %1.").arg(formatDuration(*longest))
                   : Tr::tr("The trace has no times between calls, so nothing expires.");
}

void qualifyReplay(LabResult& result, const ReplayPair& pair, const ReplayTerms& terms)
{
    const Snapshot& after = pair.after.snapshot;
    const Profile& profile = terms.profile ? *terms.profile : pair.original.profileOf(pair.calls.back());
    if (terms.offloadBudget) {
        result.caveats << Tr::tr("Summaries, cards, truncations, reads back and another harness's own pointers stay "
                                 "as they were. Content counts as lacked only if a reply names, quotes or cites it.");
    }
    if (terms.lifetimeSeconds) {
        result.caveats << describePauses(pair);
        if (!offersLifetime(profile.cache, *terms.lifetimeSeconds))
            result.caveats << Tr::tr("The profile %1 does not offer that lifetime.").arg(profile.name);
    }
    if (terms.marks && !profile.cache.hasBreakpoints())
        result.caveats << Tr::tr("The cache of %1 takes no notice of marks.").arg(profile.name);
    if (terms.profile)
        result.caveats << Tr::tr("The profile sizes, caches and prices every call. Another model would act otherwise.");
    if (std::ranges::any_of(after.trace.calls, [](const Call& call) { return call.assumed.cached > 0; }))
        result.caveats << Tr::tr("What other sessions had left in the cache is held fixed too.");
    const auto overflows = [](const Snapshot& snapshot, CallId id) {
        return snapshot.profileOf(id).window && snapshot.figures[id].window > snapshot.profileOf(id).inputRoom();
    };
    const auto tooLarge = std::ranges::find_if(
        pair.calls, [&](CallId id) { return overflows(after, id) && !overflows(pair.original, id); });
    if (tooLarge != pair.calls.end()) {
        result.warnings << Tr::tr("Call %1 would not have fitted: it holds %2 tokens, and there is room for %3.")
                               .arg(QString::number(numberOf(*tooLarge)), formatCount(after.figures[*tooLarge].window),
                                    formatCount(after.profileOf(*tooLarge).inputRoom()));
    }
    const bool moves = terms.movesAllVolatile || !terms.movedTexts.isEmpty();
    if (moves && hasUnloggedBlocks(pair.original.trace, pair.calls.back()))
        result.warnings << Tr::tr("The log leaves out part of each request, and no line can be found there.");
}

} // namespace

Snapshot asSimulated(Snapshot snapshot)
{
    for (CallId id{0}; snapshot.figures.contains(id); ++id.value) {
        CallFigures figures = snapshot.figures[id];
        figures.usage = figures.simulated.asUsage(figures.usage.output);
        figures.cacheBasis = Basis::Simulated;
        figures.cost = snapshot.profileOf(id).costOf(figures.usage);
        figures.cacheBreak = findCacheBreak(snapshot, id, figures);
        snapshot.figures.edit(id) = std::move(figures);
    }
    return snapshot;
}

CallId firstDifference(const Snapshot& one, const Snapshot& other)
{
    const auto compared = [](const CallFigures& of) { return std::tie(of.window, of.admitted, of.usage, of.cost); };
    for (CallId id{0}; one.figures.contains(id); ++id.value) {
        if (!other.figures.contains(id) || compared(one.figures[id]) != compared(other.figures[id]))
            return id;
    }
    return {};
}

Result<LabResult> whatIf(Laboratory& lab, const Snapshot& original, const ReplayTerms& terms)
{
    const Trace& trace = original.trace;
    const std::stop_token stop = lab.options().observer.stop;
    const std::vector<CallId> calls = successfulCalls(trace);
    if (calls.empty())
        return Error{Tr::tr("The trace has no call that succeeded, so there is nothing to replay.")};
    lab.options().progress(Tr::tr("Replaying"), 0, 3);
    const Result<Replay> changed = replay(original, terms, stop);
    lab.options().progress(Tr::tr("Replaying with nothing changed"), 1, 3);
    const Result<Replay> control = changed ? replay(original, {}, stop) : changed.error();
    if (!control)
        return control.error();

    lab.options().progress(Tr::tr("Saving the traces"), 2, 3);
    const bool hasReports = std::ranges::any_of(calls, [&](CallId id) { return bool(trace.calls[id].reported); });
    const Result<QString> afterPath = lab.keep(changed->snapshot.trace, "what-if");
    const Result<QString> beforePath =
        afterPath ? lab.keep(hasReports ? control->snapshot.trace : trace, "as-it-ran") : afterPath;
    const Result<QString> reportedPath = beforePath && hasReports ? lab.keep(trace, "as-reported") : beforePath;
    if (!reportedPath)
        return reportedPath.error();

    const ReplayPair pair{
        original, {asSimulated(original), *beforePath}, {changed->snapshot, *afterPath}, calls, changed->lacks};
    const CallId typical = firstMainCall(trace);
    LabResult result{trace.calls[typical].model, changed->snapshot.profileOf(typical).name,
                     verdictOnReplay(pair, terms), chartsOfReplay(pair)};
    result.tables = {tableOfTotals(pair, hasReports ? std::optional(LabRun{original, *reportedPath}) : std::nullopt),
                     tableOfLacks(pair), tableOfVolatileLines(pair), tableOfCalls(pair, hasReports)};
    result.caveats << Tr::tr("The model's actions are held fixed: the same replies, results and times.");
    if (hasReports) {
        result.caveats << Tr::tr("Reported usage holds only for the requests that were sent. The difference is between "
                                 "two simulations, each from an empty cache and sized by the reports.");
    }
    if (changed->addedMarks)
        result.caveats << Tr::tr(
            "The requests had no cache marks, so they got one after the system prompt and one at the end.");
    qualifyReplay(result, pair, terms);
    if (const CallId off = firstDifference(pair.before.snapshot, control->snapshot)) {
        result.warnings << Tr::tr("Even with nothing changed, call %1 replays differently, so part of the difference "
                                  "is not the change's doing.")
                               .arg(numberOf(off));
    }
    return result;
}

} // namespace workset
