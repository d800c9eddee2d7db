#include "core/lab/fleet/fleet.h"

#include "core/analysis/cache_break.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/lab/dice.h"
#include "core/lab/fleet/fleet_curves.h"
#include "core/lab/named_run.h"

namespace workset {
namespace {

QStringList tasksAbout(const Workspace& workspace, quint64 seed)
{
    constexpr qsizetype wanted = 3;
    constexpr qint64 leastBytes = 2000;
    std::vector<FileEntry> files = workspace.files();
    Dice(seed).shuffle(files);
    std::ranges::stable_partition(files, [](const FileEntry& file) { return file.bytes >= leastBytes; });
    QStringList tasks;
    for (qsizetype i = 0; i < std::min<qsizetype>(wanted, std::ssize(files)); ++i)
        tasks.append(QString("What does %1 do, and what depends on it?").arg(files[size_t(i)].path));
    return tasks;
}

LabTable tableOfPatterns(std::span<const LabRun> runs, const QStringList& names)
{
    LabTable table{"runs", Tr::tr("The runs that the sessions repeat, each alone")};
    Basis input = Basis::Reported;
    Basis cache = Basis::Reported;
    for (const LabRun& run : runs) {
        const Totals totals = totalsOf(run.snapshot, successfulCalls(run.snapshot.trace));
        input = std::max(input, totals.inputBasis);
        cache = std::max(cache, totals.cacheBasis);
        table.rows.push_back(
            {{oneLine(names[std::ssize(table.rows)], 100), double(totals.calls), double(totals.processed()),
              totals.knowsCacheUse ? LabTable::Cell(100 * totals.cacheHitRate()) : LabTable::Cell(),
              cellOf(run.snapshot.figures[firstMainCall(run.snapshot.trace)].cost), cellOf(totals.cost)},
             run.trace});
    }
    const Basis cost = std::max(cache, Basis::Estimated);
    table.columns = {{"run", Tr::tr("Run"), LabUnit::Text},
                     {"calls", Tr::tr("Calls")},
                     {"processed", Tr::tr("Processed"), LabUnit::Tokens, input},
                     {"hit_rate", Tr::tr("Hit rate"), LabUnit::Percent, cache},
                     {"first_call_usd", Tr::tr("First call"), LabUnit::Dollars, cost},
                     {"cost_usd", Tr::tr("Cost"), LabUnit::Dollars, cost}};
    return table;
}

LabTable tableOfPrefixes(std::span<const SharedPrefix> prefixes, std::span<const LabRun> runs, const QStringList& names)
{
    LabTable table{"prefixes",
                   Tr::tr("What each first request shares with the closest other"),
                   {{"run", Tr::tr("Run"), LabUnit::Text},
                    {"closest", Tr::tr("Closest"), LabUnit::Text},
                    {"window", Tr::tr("Request"), LabUnit::Tokens, Basis::Estimated},
                    {"shared", Tr::tr("Shared"), LabUnit::Tokens, Basis::Estimated},
                    {"readable", Tr::tr("Readable"), LabUnit::Tokens, Basis::Simulated},
                    {"ends_in", Tr::tr("Ends in"), LabUnit::Text},
                    {"byte", Tr::tr("At byte")},
                    {"own_text", Tr::tr("This run has"), LabUnit::Text},
                    {"other_text", Tr::tr("The other has"), LabUnit::Text}}};
    for (size_t i = 0; i < prefixes.size(); ++i) {
        const SharedPrefix& prefix = prefixes[i];
        const auto excerpt = [&](const QString& rest) { return oneLine(QString(prefix.difference.common + rest), 44); };
        table.rows.push_back({{names[qsizetype(i)], names[qsizetype(prefix.other)], double(prefix.window),
                               double(prefix.tokens), double(prefix.readable), oneLine(prefix.source, 32),
                               prefix.partsAt ? LabTable::Cell(double(prefix.partsAt->second)) : LabTable::Cell(),
                               excerpt(prefix.difference.after), excerpt(prefix.difference.before)},
                              runs[i].trace});
    }
    return table;
}

QString verdictOnPrefixes(std::vector<SharedPrefix> prefixes)
{
    std::ranges::stable_sort(prefixes, {}, &SharedPrefix::tokens);
    const SharedPrefix& median = prefixes[prefixes.size() / 2];
    QString verdict =
        Tr::tr("The median run shares %1 of its first %2 tokens with another, and the cache could serve %3.")
            .arg(formatCount(median.tokens), formatCount(median.window), formatCount(median.readable));
    if (median.partsAt) {
        verdict += u' ' + Tr::tr("They part at “%1”, in %2.")
                              .arg(oneLine(QString(median.difference.common + median.difference.after), 50),
                                   oneLine(median.source, 40));
    }
    return verdict;
}

} // namespace

QString nameOf(PersonalPlace place)
{
    return QStringList{Tr::tr("System prompt"), Tr::tr("System prompt, refreshed"), Tr::tr("Ahead of task"),
                       Tr::tr("Ahead of task, refreshed"), Tr::tr("After each message")}
        .at(int(place));
}

QString nameOf(EnvironmentLine line)
{
    return QStringList{Tr::tr("Open tabs"), Tr::tr("Time"),      Tr::tr("Date"),        Tr::tr("Directory"),
                       Tr::tr("Platform"),  Tr::tr("Git state"), Tr::tr("Window usage")}
        .at(int(line));
}

Result<> FleetPlan::check() const
{
    if (sizes.empty() || sessionsADay.empty() || std::ranges::min(sizes) < 1 || std::ranges::min(sessionsADay) < 1)
        return Error{Tr::tr("A team needs at least one engineer, and each at least one session a day.")};
    if (qint64(std::ranges::max(sizes)) * std::ranges::max(sessionsADay) > mostSessionsADay)
        return Error{Tr::tr("A team may have at most %1 sessions a day.").arg(formatCount(mostSessionsADay))};
    if (!(hours > 0 && hours <= 24))
        return Error{Tr::tr("A day lasts more than 0 and at most 24 hours.")};
    return {};
}

Result<LabResult> runFleet(Laboratory& lab, const Workspace& workspace, QStringList tasks, const Strategy& strategy,
                           const FleetPlan& plan)
{
    if (const Result<> checked = plan.check(); !checked)
        return checked.error();
    if (tasks.isEmpty())
        tasks = tasksAbout(workspace, plan.seed);
    tasks.removeDuplicates();
    if (tasks.isEmpty())
        return Error{Tr::tr("The workspace has no files to ask about.")};
    std::vector<PlannedRun> planned;
    for (const QString& task : std::as_const(tasks))
        planned.push_back({workspace, task, strategy});
    if (const Result<> agreed = lab.agree(planned); !agreed)
        return agreed.error();

    LabResult result = lab.newResult();
    std::vector<LabRun> runs;
    for (const QString& task : std::as_const(tasks)) {
        lab.options().progress(Tr::tr("Running %1").arg(oneLine(task, 60)), std::ssize(runs), tasks.size());
        Result<LabRun> run = lab.run(workspace, task, strategy, QString("run-%1").arg(runs.size() + 1));
        if (!run)
            return run.error();
        if (lab.mustStop()) {
            lab.noteStop(result);
            return result;
        }
        const Reason outcome = run->snapshot.trace.outcomeOf(firstBranch);
        if (!firstMainCall(run->snapshot.trace))
            return Error{describe(outcome)};
        if (outcome.rule != Rule::Answered)
            result.warnings << Tr::tr("Run %1: %2").arg(QString::number(runs.size() + 1), describe(outcome));
        runs.push_back(*std::move(run));
    }
    result.tables = {tableOfPatterns(runs, tasks)};
    result.caveats
        << Tr::tr("Sessions repeat %Ln real run(s) under %1. Each repeat has a ticket number ahead of its task, "
                  "or of what was retrieved for it, so that no two share a conversation.",
                  nullptr, int(runs.size()))
               .arg(lab.namesOf({strategy}).first());
    return withFleetCurves(lab, std::move(result), runs, {}, plan);
}

Result<LabResult> runRecordedFleet(Laboratory& lab, std::span<const NamedRun> recorded, FleetPlan plan)
{
    if (const Result<> checked = plan.check(); !checked)
        return checked.error();
    if (recorded.size() < 2)
        return Error{Tr::tr("Give at least two different traces: one alone cannot show what users share.")};
    LabResult result = resultAbout(recorded);
    std::vector<LabRun> runs;
    std::vector<Snapshot> snapshots;
    QStringList names;
    QSet<QString> caches;
    for (const NamedRun& run : recorded) {
        const CallId first = firstMainCall(run.snapshot.trace);
        runs.push_back({run.snapshot, run.path});
        snapshots.push_back(run.snapshot);
        names << run.name;
        caches << run.snapshot.trace.calls[first].cacheScope;
        if (hasUnloggedBlocks(run.snapshot.trace, first)) {
            result.warnings << Tr::tr("%1 leaves out the start of its requests, which is taken to be the same for "
                                      "everyone. Record through the proxy to know.")
                                   .arg(run.name);
        }
    }
    if (caches.size() > 1)
        result.warnings << Tr::tr("The runs use different models, and those share no cache.");

    const std::vector<SharedPrefix> prefixes = sharedPrefixes(snapshots);
    result.verdict = verdictOnPrefixes(prefixes);
    result.tables = {tableOfPrefixes(prefixes, runs, names), tableOfPatterns(runs, names)};
    result.caveats << Tr::tr("Sessions repeat the recordings. Each repeat is made to differ from the byte where its "
                             "recording parts from the closest other, or else from its task.");
    plan.personal.clear();
    return withFleetCurves(lab, std::move(result), runs, prefixes, plan);
}

} // namespace workset
