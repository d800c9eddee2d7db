#include "core/lab/stale_runs.h"

#include "core/base/tr.h"
#include "core/lab/churn.h"
#include "core/tools/index_access.h"
#include "core/workspace/freshness.h"

namespace workset {
namespace {

/// For each file that some blocks tell of, whether any is wrong about it.
using FileVerdicts = std::map<QString, bool>;

Wrongness wrongnessOf(const FileVerdicts& files)
{
    return {std::ssize(files), std::ranges::count_if(files, [](const auto& file) { return file.second; })};
}

/// Without its own ways of catching up, so that only the experiment refreshes it.
Strategy heldStill(Strategy strategy)
{
    if (strategy.preload.listing)
        strategy.preload.listing->refresh = SupplyRefresh::Once;
    if (strategy.preload.repoMap)
        strategy.preload.repoMap->refresh = MapRefresh::Manual;
    return strategy;
}

/// Changes the files after each call of the main agent, having first compared that call's request with them.
class StalenessProbe {
public:
    StalenessProbe(Churn& churn, Workspace now, const StalenessPlan& plan, bool refreshes, std::stop_token stop)
        : m_churn(churn), m_now(std::move(now)), m_plan(plan), m_refreshes(refreshes), m_stop(std::move(stop))
    {}

    Result<> betweenSteps(Session& session, const QString& task)
    {
        const std::vector<CallId> made = session.journal().callsOf(mainAgent);
        if (made.empty())
            return updateIndex(session);
        if (made.size() == calls.size())
            return {};
        calls.push_back(measure(session, made.back()));
        if (std::ssize(calls) == m_plan.calls)
            return {};
        const Result<Workspace> changed = m_churn.advance(m_plan.rate, m_stop);
        if (!changed)
            return changed.error();
        m_now = *changed;
        const bool refreshes = m_refreshes && std::ssize(calls) % m_plan.refreshEvery == 0;
        if (std::optional<ListingRule>& listing = session.setup().strategy.preload.listing)
            listing->refresh = refreshes ? SupplyRefresh::OnChange : SupplyRefresh::Once;
        if (refreshes) {
            session.planner().refresh(m_now);
            if (const Result<> updated = updateIndex(session); !updated)
                return updated;
        }
        session.setup().limits.maxTurns = m_plan.calls;
        return session.awaitsUser() ? session.say(task) : Result<>();
    }

    std::vector<StaleCall> calls;

private:
    static ChunkIndex* searchedIndex(Session& session)
    {
        const bool searches = session.setup().strategy.tools.offered.contains("search");
        return searches ? &indexIn(session.planner().facilities(), session.workspace()) : nullptr;
    }

    Result<> updateIndex(Session& session) const
    {
        ChunkIndex* index = searchedIndex(session);
        const Result<IndexUpdate> updated = index ? index->update(m_now, {m_stop}) : IndexUpdate();
        return updated ? Result<>() : updated.error();
    }

    std::optional<Wrongness> indexWrongness(Session& session) const
    {
        ChunkIndex* index = searchedIndex(session);
        const Result<IndexStatus> status = index ? index->status(m_now, {m_stop}) : Error();
        if (!status)
            return std::nullopt;
        return Wrongness{std::ssize(m_now.files()) + status->stale.removed.size(), status->stale.count()};
    }

    StaleCall measure(Session& session, CallId call)
    {
        const Snapshot& snapshot = session.journal().snapshot();
        const Trace& trace = snapshot.trace;
        FreshnessCheck check(trace, m_now);
        FileVerdicts preloaded;
        FileVerdicts results;
        const std::vector<Slot> window = trace.windowOf(call);
        bool hasListing = false;
        for (auto slot = window.rbegin(); slot != window.rend(); ++slot) {
            const Block& block = trace.blocks[slot->block];
            const bool isSuperseded = block.why.rule == Rule::FileListAppended && std::exchange(hasListing, true);
            if (block.kind == BlockKind::Pointer || isSuperseded)
                continue;
            for (const auto& [path, freshness] : check.of(block))
                (block.answersToolCall() ? results : preloaded)[path] |= freshness >= Freshness::Changed;
        }
        const auto isPreloaded = [&](const FileEntry& file) { return preloaded.contains(file.path); };
        if (calls.empty())
            m_wasComplete = std::ranges::all_of(m_now.files(), isPreloaded);
        for (const FileEntry& file : m_wasComplete ? std::span(m_now.files()) : std::span<const FileEntry>())
            preloaded.try_emplace(file.path, true);
        return {wrongnessOf(preloaded), wrongnessOf(results), indexWrongness(session),
                totalsOf(snapshot, trace.callsOf(firstBranch))};
    }

    Churn& m_churn;
    Workspace m_now;
    const StalenessPlan& m_plan;
    bool m_refreshes;
    std::stop_token m_stop;
    bool m_wasComplete = false;
};

Result<> agreeToStaleness(Laboratory& lab, const Workspace& workspace, const QString& task, const StalenessPlan& plan)
{
    if (!lab.needsAgreement())
        return {};
    std::vector<PlannedRun> planned;
    for (const Strategy& strategy : plan.strategies)
        planned.push_back({workspace, task, strategy, 2 * plan.calls});
    Setup oneCall = lab.options().setup;
    oneCall.limits.maxTurns = 1;
    Result<LabEstimate> estimate = rehearse(planned, oneCall, lab.options().observer.stop);
    if (!estimate)
        return estimate.error();
    estimate->runs = 2 * int(planned.size());
    estimate->method =
        Tr::tr("Every call is taken to be like a run's first. Later ones are longer, but may be read from the cache.");
    return lab.agree(*estimate);
}

} // namespace

Result<LabResult> runStaleness(Laboratory& lab, const Workspace& workspace, const QString& task,
                               const StalenessPlan& plan)
{
    // Every run must meet the same changes, so no strategy's instruction file is among them.
    QStringList spared;
    for (const Strategy& strategy : plan.strategies)
        spared += strategy.preload.instructions;
    const Result<Filler> filler = Filler::like(workspace, spared, plan.seed);
    if (!filler)
        return filler.error();
    if (const Result<> agreed = agreeToStaleness(lab, workspace, task, plan); !agreed)
        return agreed.error();
    const std::stop_token stop = lab.options().observer.stop;
    std::vector<StaleRun> runs;
    QStringList warnings;
    bool hasModelFailed = false;
    const auto result = [&] {
        LabResult soFar = resultOf(runs, plan, lab.options().setup.seat);
        soFar.warnings = warnings;
        soFar.isComplete = soFar.isComplete && !hasModelFailed;
        lab.noteStop(soFar);
        return soFar;
    };
    while (runs.size() < 2 * plan.strategies.size() && !lab.mustStop()) {
        const Strategy strategy = heldStill(plan.strategies[runs.size() / 2]);
        const bool refreshes = runs.size() % 2 == 1;
        const QString name = lab.namesOf(plan.strategies).at(std::ssize(runs) / 2);
        lab.options().progress(name, std::ssize(runs), 2 * std::ssize(plan.strategies));
        Churn churn(*filler, spared, plan.seed);
        const Result<Workspace> copy = churn.fillFrom(workspace, stop);
        if (!copy)
            return lab.mustStop() ? Result<LabResult>(result()) : copy.error();
        StalenessProbe probe(churn, *copy, plan, refreshes, stop);
        Result<> probed;
        const Result<LabRun> run =
            lab.run(*copy, task, strategy, strategy.name + (refreshes ? QString("-refreshed") : QString()),
                    [&](Session& session) {
                        if (probed)
                            probed = probe.betweenSteps(session, task);
                        // This ends the run at its next step.
                        if (!probed || std::ssize(probe.calls) >= plan.calls)
                            session.setup().limits.maxTurns = 0;
                    });
        if (stop.stop_requested())
            return result();
        if (!run || !probed)
            return run ? probed.error() : run.error();
        const Reason outcome = run->snapshot.trace.outcomeOf(firstBranch);
        if (outcome.rule == Rule::ModelError && runs.empty() && probe.calls.empty())
            return Error{describe(outcome)};
        hasModelFailed = hasModelFailed || outcome.rule == Rule::ModelError;
        if (std::ssize(probe.calls) < plan.calls) {
            warnings += Tr::tr("%1 made only %Ln call(s).", nullptr, int(probe.calls.size())).arg(name) +
                        (lab.mustStop() ? QString() : u' ' + describe(outcome));
        }
        // Calls that were paid for are shown, even if the cap cut their run short.
        runs.push_back({name, refreshes, probe.calls, run->trace});
        lab.options().partial(result());
    }
    return result();
}

} // namespace workset
