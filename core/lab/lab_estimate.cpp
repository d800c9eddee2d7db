#include "core/lab/lab_estimate.h"

#include "core/agent/guards.h"
#include "core/agent/seats.h"
#include "core/base/tr.h"
#include "core/lab/laboratory.h"

namespace workset {
namespace {

/// The explorer in the place of a model and of any other that a strategy names, each under its own profile.
Seat understudyFor(const Seat& real, Seat explorer)
{
    explorer.profile = real.profile;
    explorer.neighbour = [real, explorer](const QString& model) -> Result<Seat> {
        const Result<Seat> other = real.neighbour ? real.neighbour(model) : real;
        return other ? Result<Seat>(understudyFor(*other, explorer)) : other;
    };
    return explorer;
}

void addCost(std::optional<Dollars>& sum, const std::optional<Dollars>& cost, int times)
{
    sum = sum && cost ? std::optional(sum.value_or(0) + cost.value_or(0) * times) : std::nullopt;
}

} // namespace

Result<LabEstimate> rehearse(const std::vector<PlannedRun>& plan, const Setup& setup, const std::stop_token& stop)
{
    const Result<Seat> explorer = makeSeat({}, ProfileLibrary());
    if (!explorer)
        return explorer.error();
    Setup offline{.seat = understudyFor(setup.seat, *explorer), .limits = setup.limits};
    offline.access.grants = setup.access.grants;
    offline.access.grants.embeddings.reset();
    Laboratory lab({.setup = offline, .observer = {stop}});

    LabEstimate estimate{.cost = 0.0, .uncachedCost = 0.0};
    Tokens largest = -1;
    for (const PlannedRun& planned : plan) {
        const Result<LabRun> run = lab.run(planned.workspace, planned.task, planned.strategy, {});
        if (!run)
            return run.error();
        if (lab.mustStop())
            return Error{Tr::tr("Cancelled. Nothing was sent.")};
        const Snapshot& snapshot = run->snapshot;
        const std::vector<CallId> calls = snapshot.trace.callsOf(firstBranch);
        const Totals totals = totalsOf(snapshot, calls);
        estimate.runs += planned.times;
        estimate.processed += totals.processed() * planned.times;
        addCost(estimate.cost, totals.cost, planned.times);
        addCost(estimate.uncachedCost, uncachedCostOf(snapshot, calls), planned.times);
        if (calls.empty())
            continue;
        estimate.dearestCall =
            std::max(estimate.dearestCall, snapshot.profileOf(calls.back()).costOf(worstCase(snapshot)).value_or(0));
        if (snapshot.figures[calls.front()].window > largest) {
            largest = snapshot.figures[calls.front()].window;
            estimate.sample = snapshot;
        }
    }
    estimate.method = Tr::tr("The offline explorer rehearsed %Ln run(s) under this model's profile. A real model may "
                             "take more turns and write much more.",
                             nullptr, int(plan.size()));
    return estimate;
}

std::optional<Dollars> uncachedCostOf(const Snapshot& snapshot, std::span<const CallId> calls)
{
    std::optional<Dollars> sum = 0.0;
    for (const CallId id : calls) {
        const Usage& usage = snapshot.figures[id].usage;
        if (snapshot.trace.calls[id].status == CallStatus::Ok)
            addCost(sum, snapshot.profileOf(id).costOf({.fresh = usage.input(), .output = usage.output}), 1);
    }
    return sum;
}

QStringList describeEstimate(const LabEstimate& estimate, const Setup& setup)
{
    const QString size = Tr::tr("%Ln run(s) of %1, about %2 input tokens (estimated).", nullptr, estimate.runs)
                             .arg(setup.seat.name, formatShort(estimate.processed));
    if (!estimate.cost) {
        return {size, Tr::tr("The cost is unknown: this model's profile has no price."), estimate.method,
                Tr::tr("All runs together stop at %1 tokens.").arg(formatCount(setup.limits.maxUnpricedTokens))};
    }
    QString cap = Tr::tr("All runs together stop at the cap of %1.").arg(formatCost(setup.limits.maxCost));
    if (*estimate.cost > setup.limits.maxCost) {
        cap += u' ' + Tr::tr("That will probably cut the experiment short.");
    } else if (*estimate.cost + estimate.dearestCall > setup.limits.maxCost) {
        cap += u' ' + Tr::tr("That may cut the experiment short: a call is sent only if its worst case, up to %1 with "
                             "the longest reply allowed, still fits.")
                          .arg(formatCost(estimate.dearestCall));
    }
    return {size,
            Tr::tr("Estimated cost: %1, or %2 with no cache.")
                .arg(formatCost(estimate.cost), formatCost(estimate.uncachedCost.value_or(*estimate.cost))),
            estimate.method, cap};
}

} // namespace workset
