#include "core/lab/compare.h"

#include "core/agent/session.h"
#include "core/analysis/answer.h"
#include "core/analysis/ledger.h"
#include "core/base/tr.h"

#include <QLocale>

#include <QTemporaryDir>

namespace workset {
namespace {

struct RunSummary {
    QString strategy;
    Totals totals;
    QString result;
    bool answered = false;
    qint64 leftOut = 0;
};

RunSummary summaryOf(const Snapshot& run)
{
    const Trace& trace = run.trace;
    const std::vector<CallId> calls = trace.callsOf(trace.latestBranch());
    const Rule outcome = trace.outcomeOf(trace.latestBranch()).rule;
    RunSummary summary{.totals = totalsOf(run, calls), .result = keyOf(outcome), .answered = outcome == Rule::Answered};
    if (const std::optional<Answer> answer = answerOf(trace, calls); answer && summary.answered)
        summary.result = answer->files().value(0, Tr::tr("none named"));
    for (const Decision& decision : calls.empty() ? std::vector<Decision>() : trace.calls[calls.front()].decisions)
        summary.leftOut += decision.detail.bytes().count('\n');
    return summary;
}

/// The one run with the least, if all finished and one is ahead.
std::optional<int> leastOf(const std::vector<RunSummary>& runs, const std::function<double(const Totals&)>& figure)
{
    const auto value = [&](const RunSummary& run) { return figure(run.totals); };
    const auto least = std::ranges::min_element(runs, {}, value);
    if (runs.size() < 2 || !std::ranges::all_of(runs, &RunSummary::answered) ||
        std::ranges::count(runs, value(*least), value) > 1)
        return std::nullopt;
    return int(least - runs.begin());
}

QString verdictOn(const std::vector<RunSummary>& runs)
{
    if (!std::ranges::all_of(runs, &RunSummary::answered))
        return Tr::tr("Not every run reached an answer, so the figures are not comparable.");
    QStringList clauses;
    const auto judge = [&](const QString& wording, const std::function<double(const Totals&)>& figure) {
        const std::optional<int> best = leastOf(runs, figure);
        if (!best || figure(runs[*best].totals) <= 0)
            return;
        double next = std::numeric_limits<double>::max();
        for (const RunSummary& run : runs)
            next = &run == &runs[*best] ? next : std::min(next, figure(run.totals));
        const double times = next / figure(runs[*best].totals);
        clauses.append(wording.arg(runs[*best].strategy, QLocale().toString(times, 'f', times < 1.1 ? 2 : 1)));
    };
    judge(Tr::tr("%1 admitted %2 times fewer tokens"), [](const Totals& totals) { return double(totals.admitted); });
    judge(Tr::tr("%1 processed %2 times fewer"), [](const Totals& totals) { return double(totals.processed()); });
    judge(Tr::tr("%1 cost %2 times less"), [](const Totals& totals) { return totals.cost.value_or(0); });
    return clauses.isEmpty() ? QString() : clauses.join("; ") + u'.';
}

} // namespace

Result<Snapshot> runTask(const Workspace& workspace, const QString& task, Setup setup, const CallObserver& observer)
{
    setup.breakpoints = {};
    const QTemporaryDir notes;
    if (!notes.isValid())
        return Error{Tr::tr("Cannot make a scratch folder: %1").arg(notes.errorString())};
    setup.notesHome = notes.path();
    Session session(workspace, std::move(setup));
    if (const Result<> said = session.say(task); !said)
        return said.error();
    session.run(observer);
    return session.journal().snapshot();
}

Comparison compareRuns(const std::vector<Snapshot>& snapshots, const QStringList& names)
{
    std::vector<RunSummary> runs;
    for (const Snapshot& snapshot : snapshots) {
        runs.push_back(summaryOf(snapshot));
        runs.back().strategy = names.value(std::ssize(runs) - 1);
    }
    Comparison comparison{.strategies = names, .verdict = verdictOn(runs)};
    const auto add = [&](const QString& name, const auto& cell, const auto& basis, std::optional<int> best) {
        Comparison::Row row{.name = name, .best = best};
        Basis weakest = Basis::Reported;
        for (const RunSummary& run : runs) {
            row.cells.append(cell(run));
            weakest = std::max(weakest, std::invoke(basis, run.totals));
        }
        row.basis = nameOf(weakest);
        comparison.rows.push_back(row);
    };
    const auto addCount = [&](const QString& name, const auto& figure, const auto& basis) {
        add(
            name, [&](const RunSummary& run) { return formatCount(std::invoke(figure, run.totals)); }, basis,
            leastOf(runs, [&](const Totals& totals) { return double(std::invoke(figure, totals)); }));
    };
    const auto counted = [](const Totals&) { return Basis::Counted; };
    addCount(Tr::tr("Admitted (main window)"), &Totals::admitted, &Totals::admittedBasis);
    addCount(Tr::tr("Peak window"), &Totals::peakWindow, &Totals::inputBasis);
    addCount(Tr::tr("Processed"), &Totals::processed, &Totals::inputBasis);
    add(
        Tr::tr("Read from cache"), [](const RunSummary& run) { return formatCacheHitRate(run.totals); },
        &Totals::cacheBasis, std::nullopt);
    add(
        Tr::tr("Cost"), [](const RunSummary& run) { return formatCost(run.totals.cost); }, &Totals::costBasis,
        leastOf(runs, [](const Totals& totals) { return totals.cost.value_or(0); }));
    addCount(Tr::tr("Calls"), &Totals::calls, counted);
    if (std::ranges::any_of(runs, &RunSummary::leftOut))
        add(
            Tr::tr("Files left out"), [](const RunSummary& run) { return formatCount(run.leftOut); }, counted,
            std::nullopt);
    add(
        Tr::tr("First file"), [](const RunSummary& run) { return run.result; }, counted, std::nullopt);
    comparison.rows.back().basis.clear();
    return comparison;
}

} // namespace workset
