#include "core/lab/compare.h"

#include "core/analysis/answer.h"
#include "core/base/lists.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/trace/shown_label.h"

#include <QLocale>

namespace workset {
namespace {

/// A figure of one run. Empty where it is unknown.
struct Reading {
    std::optional<double> value;
    Basis basis = Basis::Counted;
};

struct RunSummary {
    QString name;
    Reading admitted, peakWindow, processed, cacheHit, cost, uncachedCost, calls, firstByte, leftOut;
    /// The first file named, the answer's start, or why there is none.
    QString result;
    QString firstFile;
    /// It answered, or is a recording, which has no outcome to judge by.
    bool isWhole = false;
};

struct ComparedFigure {
    Quantity quantity;
    Reading RunSummary::*reading;
    /// Whether the least wins.
    bool isContest = true;
    /// What the verdict says of the winner, if it mentions this figure.
    QString praise;
};

std::vector<ComparedFigure> comparedFigures()
{
    using enum LabUnit;
    return {{{"admitted", Tr::tr("Admitted (main window)"), Tokens},
             &RunSummary::admitted,
             true,
             Tr::tr("admitted the fewest tokens")},
            {{"peak_window", Tr::tr("Peak window"), Tokens}, &RunSummary::peakWindow},
            {{"processed", Tr::tr("Processed"), Tokens},
             &RunSummary::processed,
             true,
             Tr::tr("processed the fewest tokens")},
            {{"cache_hit_percent", Tr::tr("Cache hits"), Percent}, &RunSummary::cacheHit, false},
            {{"cost_usd", Tr::tr("Cost"), Dollars}, &RunSummary::cost, true, Tr::tr("cost the least")},
            {{"uncached_cost_usd", Tr::tr("Cost, no cache"), Dollars}, &RunSummary::uncachedCost},
            {{"calls", Tr::tr("Calls"), Count}, &RunSummary::calls, true, Tr::tr("made the fewest calls")},
            {{"first_byte_ms", Tr::tr("First byte"), Milliseconds}, &RunSummary::firstByte},
            {{"files_left_out", Tr::tr("Files left out"), Count}, &RunSummary::leftOut, false}};
}

void readFirstCall(const Call& call, RunSummary& summary)
{
    if (call.times.started && call.times.firstByte) {
        summary.firstByte = {double(*call.times.firstByte - *call.times.started),
                             call.times.simulated ? Basis::Simulated : Basis::Counted};
    }
    for (const Decision& decision : call.decisions) {
        if (const qsizetype files = decision.detail.bytes().count('\n'))
            summary.leftOut.value = summary.leftOut.value.value_or(0) + double(files);
    }
}

RunSummary summaryOf(const LabMap& run)
{
    const Trace& trace = run.snapshot.trace;
    const std::vector<CallId> calls = trace.callsOf(trace.latestBranch());
    const Reason outcome = trace.outcomeOf(trace.latestBranch());
    const Totals totals = totalsOf(run.snapshot, calls);
    RunSummary summary{.name = run.name, .result = run.isMoving ? Tr::tr("running…") : shownKey(keyOf(outcome.rule))};
    if (totals.calls == 0)
        return summary;
    summary.isWhole = outcome.rule == Rule::Answered || trace.source != TraceSource::Run;
    summary.admitted = {double(totals.admitted), totals.admittedBasis};
    summary.peakWindow = {double(totals.peakWindow), totals.inputBasis};
    summary.processed = {double(totals.processed()), totals.inputBasis};
    if (totals.knowsCacheUse)
        summary.cacheHit = {100 * totals.cacheHitRate(), totals.cacheBasis};
    summary.cost = {totals.cost, totals.costBasis()};
    summary.uncachedCost = {uncachedCostOf(run.snapshot, calls), Basis::Simulated};
    summary.calls = {double(totals.calls)};
    const auto first = std::ranges::find(calls, CallRole::Main, [&](CallId id) { return trace.calls[id].role; });
    if (first != calls.end())
        readFirstCall(trace.calls[*first], summary);
    if (summary.isWhole) {
        const Answer answer = answerOf(trace, calls).value_or(Answer());
        summary.firstFile = answer.files().value(0);
        summary.result = summary.firstFile.isEmpty() ? oneLine(answer.text, 40) : summary.firstFile;
    }
    return summary;
}

struct Podium {
    std::vector<size_t> winners;
    /// How much less than the runner-up, as a share of that.
    double margin = 0;
};

/// Among the whole runs. Nobody wins if one's figure is unknown, or if all are equal.
Podium podiumOf(const std::vector<RunSummary>& runs, Reading RunSummary::*reading)
{
    std::map<double, std::vector<size_t>> ranks;
    for (size_t i = 0; i < runs.size(); ++i) {
        const std::optional<double>& value = (runs[i].*reading).value;
        if (runs[i].isWhole && !value)
            return {};
        if (runs[i].isWhole)
            ranks[value.value_or(0)].push_back(i);
    }
    if (ranks.size() < 2)
        return {};
    return {ranks.begin()->second, 1 - ranks.begin()->first / std::next(ranks.begin())->first};
}

QString verdictOn(const std::vector<RunSummary>& runs)
{
    constexpr qsizetype mostNamed = 3;
    QStringList firstFiles;
    for (const RunSummary& run : runs) {
        if (run.isWhole)
            firstFiles.append(run.firstFile);
    }
    if (firstFiles.size() < 2)
        return Tr::tr("Fewer than two runs reached an answer, so the figures are not comparable.");
    QStringList subjects;
    QHash<QString, QStringList> praises;
    for (const ComparedFigure& figure : comparedFigures()) {
        const Podium podium = figure.praise.isEmpty() ? Podium() : podiumOf(runs, figure.reading);
        QStringList names;
        for (const size_t winner : podium.winners)
            names.append(runs[winner].name);
        if (names.isEmpty())
            continue;
        subjects.append(names.size() > mostNamed
                            ? Tr::tr("%1 and %Ln other(s)", nullptr, int(names.size()) - 1).arg(names.first())
                            : QLocale().createSeparatedList(names));
        praises[subjects.last()].append(Tr::tr("%1 (by %2)").arg(figure.praise, formatShare(podium.margin)));
    }
    subjects.removeDuplicates();
    QStringList clauses;
    for (const QString& subject : subjects)
        clauses.append(subject + u' ' + QLocale().createSeparatedList(praises[subject]));
    if (clauses.isEmpty())
        clauses.append(Tr::tr("No run is ahead"));
    if (firstFiles.count(firstFiles.first()) < firstFiles.size())
        clauses.append(Tr::tr("their answers differ"));
    else if (!firstFiles.first().isEmpty())
        clauses.append(Tr::tr("each answer names the same file first"));
    return Tr::tr("%1.").arg(clauses.join(Tr::tr("; ")));
}

/// A column has the weakest basis among its runs.
void addColumn(LabResult& result, const std::vector<RunSummary>& runs, ComparedFigure figure, bool hasWinners)
{
    LabTable& table = result.tables.front();
    QMap<Basis, QStringList> namesByBasis;
    for (size_t i = 0; i < runs.size(); ++i) {
        const Reading& reading = runs[i].*figure.reading;
        table.rows[i].cells.push_back(cellOf(reading.value));
        if (reading.value)
            namesByBasis[reading.basis].append(runs[i].name);
    }
    if (!namesByBasis.isEmpty())
        figure.quantity.basis = namesByBasis.lastKey();
    if (namesByBasis.size() > 1) {
        result.caveats.append(Tr::tr("“%1” is %2 for %3, but %4 for %5.")
                                  .arg(figure.quantity.title, nameOf(namesByBasis.firstKey()),
                                       formatList(namesByBasis.first()), nameOf(namesByBasis.lastKey()),
                                       formatList(namesByBasis.last())));
    }
    for (const size_t winner : (hasWinners && figure.isContest ? podiumOf(runs, figure.reading) : Podium()).winners)
        table.rows[winner].wins.push_back(int(table.columns.size()));
    table.columns.push_back(figure.quantity);
}

/// What the window was spared against what that took in all.
LabChart chartOf(const LabTable& table, const std::vector<RunSummary>& runs)
{
    const auto indexOf = [&](const char* key) {
        return size_t(std::ranges::find(table.columns, QLatin1String(key), &Quantity::key) - table.columns.begin());
    };
    const size_t x = indexOf("admitted");
    const size_t y = table.columns[indexOf("cost_usd")].basis ? indexOf("cost_usd") : indexOf("processed");
    LabChart chart{Tr::tr("%1 against tokens admitted").arg(table.columns[y].title), LabChart::Scatter,
                   table.columns[x], table.columns[y]};
    for (const LabTable::Row& row : table.rows) {
        const RunSummary& run = runs[chart.series.size()];
        chart.series.push_back({run.isWhole ? run.name : Tr::tr("%1, no answer").arg(run.name), {}, !run.isWhole});
        if (std::holds_alternative<double>(row.cells[x]) && std::holds_alternative<double>(row.cells[y]))
            chart.series.back().points.push_back(
                {std::get<double>(row.cells[x]), std::get<double>(row.cells[y]), row.trace});
    }
    // One run that preloads everything would press the rest into a corner.
    const auto isWide = [&](double LabChart::Point::*axis) {
        std::vector<double> values;
        for (const LabChart::Series& series : chart.series)
            std::ranges::transform(series.points, std::back_inserter(values), axis);
        return values.size() > 2 && std::ranges::min(values) > 0 &&
               std::ranges::max(values) > 15 * std::ranges::min(values);
    };
    chart.x.isLogarithmic = isWide(&LabChart::Point::x);
    chart.y.isLogarithmic = isWide(&LabChart::Point::y);
    return chart;
}

/// Giving up is cheap, so an answer that names no file does not compete with those that do.
void setAsideEmptyAnswers(LabResult& result, std::vector<RunSummary>& runs)
{
    if (std::ranges::all_of(runs, &QString::isEmpty, &RunSummary::firstFile))
        return;
    for (size_t i = 0; i < runs.size(); ++i) {
        if (runs[i].isWhole && runs[i].firstFile.isEmpty() &&
            result.maps[i].snapshot.trace.source == TraceSource::Run) {
            runs[i].isWhole = false;
            result.warnings.append(Tr::tr("%1 named no file, unlike others, so it wins nothing.").arg(runs[i].name));
        }
    }
}

/// Names the models and profiles, and says where the runs are not alike.
void describeRuns(LabResult& result)
{
    QStringList models, profiles, tasks;
    for (const LabMap& run : result.maps) {
        const Trace& trace = run.snapshot.trace;
        for (const Call& call : trace.calls) {
            if (call.role == CallRole::Main &&
                !(models.contains(call.model) && profiles.contains(run.snapshot.profiles[call.profile].name))) {
                models.append(call.model);
                profiles.append(run.snapshot.profiles[call.profile].name);
            }
        }
        if (!trace.calls.empty())
            tasks.append(trace.task());
        if (const Reason outcome = trace.outcomeOf(trace.latestBranch());
            trace.source == TraceSource::Run && !run.isMoving && outcome.rule != Rule::Answered)
            result.warnings.append(
                Tr::tr("%1 did not answer, so it wins nothing. %2").arg(run.name, describe(outcome)));
        for (const QString& warning : warningsOf(trace, trace.latestBranch()))
            result.warnings.append(run.name + ": " + warning);
    }
    for (QStringList* list : {&models, &profiles, &tasks})
        list->removeDuplicates();
    result.model = formatList(models);
    result.profile = formatList(profiles);
    if (tasks.size() > 1)
        result.warnings.append(Tr::tr("The runs had different tasks."));
    if (models.size() > 1 || profiles.size() > 1)
        result.caveats.append(
            Tr::tr("The runs differ in model or profile, and each is counted and priced under its own."));
}

} // namespace

LabResult compareRuns(std::vector<LabMap> runs)
{
    std::vector<RunSummary> summaries;
    LabTable table{"comparison", Tr::tr("The runs"), {{"name", Tr::tr("Run"), LabUnit::Text}}};
    for (const LabMap& run : runs) {
        summaries.push_back(summaryOf(run));
        table.rows.push_back({{run.name}, run.trace});
    }
    const bool hasEnded = std::ranges::none_of(runs, &LabMap::isMoving);
    LabResult result{.tables = {table},
                     .caveats = {Tr::tr("Admitted is what entered the main agent's window; processed is the input of "
                                        "all calls, subagents included. First byte is the wait on the first call. A "
                                        "margin is over the runner-up.")},
                     .maps = std::move(runs)};
    describeRuns(result);
    setAsideEmptyAnswers(result, summaries);
    result.verdict = hasEnded ? verdictOn(summaries) : Tr::tr("no winner, until every run has ended.");
    if (std::ranges::any_of(summaries, [](const RunSummary& run) { return run.firstByte.basis == Basis::Simulated; }))
        result.caveats.append(
            Tr::tr("The simulated clock waits equally long for every first byte, whatever the size of the request."));
    const bool hasLeftOut =
        std::ranges::any_of(summaries, [](const RunSummary& run) { return run.leftOut.value.has_value(); });
    for (const ComparedFigure& figure : comparedFigures()) {
        if (hasLeftOut || figure.reading != &RunSummary::leftOut)
            addColumn(result, summaries, figure, hasEnded);
    }
    result.charts.push_back(chartOf(result.tables.front(), summaries));
    result.tables.front().columns.push_back({"answer", Tr::tr("Answer"), LabUnit::Text});
    for (size_t i = 0; i < summaries.size(); ++i)
        result.tables.front().rows[i].cells.emplace_back(summaries[i].result);
    return result;
}

} // namespace workset
