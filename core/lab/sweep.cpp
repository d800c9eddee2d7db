#include "core/lab/sweep.h"

#include "core/agent/seats.h"
#include "core/analysis/answer.h"
#include "core/base/lists.h"
#include "core/base/tr.h"
#include "core/lab/filler.h"
#include "core/lab/scratch_tree.h"
#include "core/tools/tool.h"
#include "core/trace/shown_label.h"
#include "core/workspace/glob.h"

#include <set>

namespace workset {
namespace {

QStringList filesNamedBy(const Trace& trace)
{
    const std::optional<Answer> answer = answerOf(trace, trace.callsOf(firstBranch));
    return answer && trace.outcomeOf(firstBranch).rule == Rule::Answered ? answer->files() : QStringList();
}

Result<QStringList> filesMatching(const Workspace& workspace, const QStringList& globs)
{
    const Result<PathFilter> filter = PathFilter::compile(globs, {});
    if (!filter)
        return filter.error();
    QStringList paths;
    for (const FileEntry& file : workspace.files()) {
        if (filter->admits(file.path))
            paths += file.path;
    }
    if (paths.isEmpty())
        return Error{Tr::tr("No file to keep matches %1.").arg(formatList(globs))};
    return paths;
}

/// The file that the offline explorer names first on the whole workspace. Asking it costs nothing.
Result<QStringList> pilotAnswer(const Workspace& workspace, const QString& task, const std::stop_token& stop)
{
    const Result<Strategy> strategy = loadStrategy("jit", toolNames());
    const Result<Seat> seat = strategy ? makeSeat({}, ProfileLibrary()) : strategy.error();
    const Result<LabRun> run =
        seat ? Laboratory({.setup = {.seat = *seat}, .observer = {stop}}).run(workspace, task, *strategy, {})
             : seat.error();
    if (!run)
        return run.error();
    const QStringList named = filesNamedBy(run->snapshot.trace).mid(0, 1);
    if (named.isEmpty() && !stop.stop_requested())
        return Error{Tr::tr("The offline explorer finds no file for this task, so it is unknown what every subset must "
                            "hold. Say which files to keep.")};
    return named;
}

/// What must be there first, then the rest by chance, so that each subset holds the smaller ones.
std::pair<QStringList, qsizetype> orderOfEntry(const Workspace& workspace, const SweepPlan& plan, QStringList first)
{
    for (const Strategy& strategy : plan.strategies)
        first += strategy.preload.instructions;
    first.removeIf([&](const QString& path) { return !workspace.find(path); });
    first.removeDuplicates();
    QStringList rest;
    for (const FileEntry& file : workspace.files()) {
        if (!first.contains(file.path))
            rest += file.path;
    }
    Dice(plan.seed).shuffle(rest);
    return {first + rest, first.size()};
}

SweepPoint pointOf(const LabRun& run, const QStringList& answerFiles)
{
    const Trace& trace = run.snapshot.trace;
    const std::vector<CallId> calls = trace.callsOf(firstBranch);
    const Rule outcome = trace.outcomeOf(firstBranch).rule;
    const QString first = filesNamedBy(trace).value(0);
    SweepPoint point{.totals = totalsOf(run.snapshot, calls),
                     .answered = outcome == Rule::Answered,
                     .found = answerFiles.contains(first),
                     .outcome = outcome == Rule::Answered ? first : shownKey(keyOf(outcome)),
                     .trace = run.trace};
    for (const Decision& decision : calls.empty() ? std::vector<Decision>() : trace.calls[calls.front()].decisions)
        point.leftOut += decision.why.rule == Rule::DidNotFit ? decision.detail.bytes().count('\n') : 0;
    return point;
}

/// A scratch workspace that only grows.
struct GrowingTree {
    Result<Workspace> growTo(int size, const std::stop_token& stop)
    {
        for (; held < size && !stop.stop_requested(); ++held) {
            const Filler::File made = held < own.size() ? Filler::File() : filler.next();
            const Result<> added = held < own.size() ? tree.copy(source, own[held]) : tree.write(made.path, made.text);
            if (!added)
                return added.error();
        }
        return tree.open(stop);
    }

    Workspace source;
    QStringList own;
    Filler filler;
    ScratchTree tree;
    int held = 0;
};

Result<> agreeToSweep(Laboratory& lab, GrowingTree growing, const QString& task, const SweepPlan& plan,
                      const std::set<int>& sizes)
{
    std::vector<PlannedRun> runs;
    for (const int size : lab.needsAgreement() ? sizes : std::set<int>()) {
        const Result<Workspace> sized = growing.growTo(size, lab.options().observer.stop);
        if (!sized)
            return sized.error();
        for (const Strategy& strategy : plan.strategies)
            runs.push_back({*sized, task, strategy});
    }
    return lab.agree(runs);
}

} // namespace

Result<Sweep> runSweep(Laboratory& lab, const Workspace& workspace, const QString& task, const SweepPlan& plan,
                       const std::function<void(const Sweep&)>& grown)
{
    if (plan.strategies.empty() || plan.sizes.empty())
        return Error{Tr::tr("A sweep needs at least one strategy and one size.")};
    const Seat& seat = lab.options().setup.seat;
    Sweep sweep{.model = seat.name, .profile = seat.profile.name, .ownFiles = int(workspace.files().size())};
    sweep.strategies = lab.namesOf(plan.strategies);
    const Result<QStringList> answerFiles = plan.keep.isEmpty()
                                                ? pilotAnswer(workspace, task, lab.options().observer.stop)
                                                : filesMatching(workspace, plan.keep);
    Result<Filler> filler = answerFiles ? Filler::like(workspace, *answerFiles, plan.seed) : answerFiles.error();
    if (!filler)
        return filler.error();
    sweep.answerFiles = *answerFiles;
    const auto [order, least] = orderOfEntry(workspace, plan, *answerFiles);
    std::set<int> sizes(plan.sizes.begin(), plan.sizes.end());
    for (; !sizes.empty() && *sizes.begin() < least; sizes.erase(sizes.begin()))
        sweep.warnings += Tr::tr("The size %1 was left out: %2 files must be kept.").arg(*sizes.begin()).arg(least);
    if (sizes.empty())
        return Error{sweep.warnings.last()};
    if (const Result<> agreed = agreeToSweep(lab, {workspace, order, *filler}, task, plan, sizes); !agreed)
        return agreed.error();

    GrowingTree growing{workspace, order, *filler};
    const qint64 runs = std::ssize(sizes) * std::ssize(plan.strategies);
    bool hasModelFailed = false;
    for (const int size : sizes) {
        const Result<Workspace> sized = growing.growTo(size, lab.options().observer.stop);
        if (lab.mustStop())
            return sweep;
        if (!sized)
            return sized.error();
        for (qsizetype i = 0; i < std::ssize(plan.strategies); ++i) {
            const QString& name = sweep.strategies[i];
            lab.options().progress(Tr::tr("%1 on %2 files").arg(name, formatCount(size)), std::ssize(sweep.points),
                                   runs);
            const Strategy& strategy = plan.strategies[size_t(i)];
            const Result<LabRun> run = lab.run(*sized, task, strategy, strategy.name + u'-' + QString::number(size));
            if (!run)
                return run.error();
            if (lab.mustStop())
                return sweep;
            const Reason outcome = run->snapshot.trace.outcomeOf(firstBranch);
            // A wrong key or address would fail every run in the same way.
            if (outcome.rule == Rule::ModelError && sweep.points.empty())
                return Error{describe(outcome)};
            hasModelFailed = hasModelFailed || outcome.rule == Rule::ModelError;
            if (outcome.rule != Rule::Answered)
                sweep.warnings += Tr::tr("%1 on %2 files: %3").arg(name, formatCount(size), describe(outcome));
            sweep.points.push_back(pointOf(*run, sweep.answerFiles));
            sweep.points.back().strategy = i;
            sweep.points.back().files = int(sized->files().size());
        }
        if (grown)
            grown(sweep);
    }
    sweep.isComplete = !hasModelFailed;
    return sweep;
}

} // namespace workset
