#include "core/analysis/gate.h"

#include "core/analysis/cost_diff.h"
#include "core/base/tr.h"

#include <QLocale>

#include <algorithm>

namespace workset {
namespace {

QString percentText(double percent)
{
    return QLocale().toString(percent, 'g', 4) + u'%';
}

GateCheck checkWindow(const Totals& totals, Tokens most)
{
    return {"max-window", totals.peakWindow <= most,
            Tr::tr("The largest window is %1 tokens (%2), and the limit is %3.")
                .arg(formatCount(totals.peakWindow), nameOf(totals.inputBasis), formatCount(most))};
}

GateCheck checkCacheHit(const Totals& totals, double least)
{
    if (!totals.knowsCacheUse)
        return {"min-cache-hit", least == 0,
                Tr::tr("The server did not report its cache, so the hit rate is unknown.")};
    return {"min-cache-hit", double(totals.cacheRead) * 100 >= least * double(totals.processed()),
            Tr::tr("%1 of the input was read from the cache (%2), and at least %3 must be.")
                .arg(percentText(totals.cacheHitRate() * 100), nameOf(totals.cacheBasis), percentText(least))};
}

GateCheck checkRule(FindingRule rule, std::vector<Finding> findings)
{
    std::erase_if(findings, [&](const Finding& finding) { return finding.rule != rule; });
    const int count = int(findings.size());
    return {keyOf(rule), count == 0, count == 0 ? Tr::tr("No finding.") : Tr::tr("%Ln finding(s).", nullptr, count),
            std::move(findings)};
}

GateCheck checkBaseline(const Snapshot& baseline, const Snapshot& snapshot, double mostIncrease)
{
    const Result<CostDiff> diff = diffCosts(baseline, snapshot);
    if (!diff)
        return {"baseline", false, diff.error().message};
    const auto isWithin = [&](double before, double after) {
        constexpr double roundingError = 1e-9;
        return after <= before * (1 + mostIncrease / 100 + roundingError);
    };
    const ShownCostDiff shown = showCostDiff(*diff);
    const QString limit = Tr::tr("It may grow by %1.").arg(percentText(mostIncrease));
    GateCheck check{"baseline", isWithin(diff->amountBefore(), diff->amountAfter()), shown.change + u' ' + limit};
    if (diff->isPriced())
        return check;
    // A broken cache changes the cost and not the tokens.
    const Tokens unreadBefore = diff->before.processed() - diff->before.cacheRead;
    const Tokens unreadAfter = diff->after.processed() - diff->after.cacheRead;
    const double addedTokens = std::max(0.0, diff->amountAfter() - diff->amountBefore());
    if (check.passed && !isWithin(double(unreadBefore), double(unreadAfter) - addedTokens)) {
        check.passed = false;
        check.message = Tr::tr("The input that missed the cache grew from %1 to %2 tokens.")
                            .arg(formatCount(unreadBefore), formatCount(unreadAfter)) +
                        u' ' + limit;
    }
    check.message += u' ' + shown.basis;
    return check;
}

} // namespace

std::vector<GateCheck> runGate(const Snapshot& snapshot, const GateLimits& limits)
{
    const std::vector<CallId> calls = snapshot.trace.callsOf(snapshot.trace.latestBranch());
    const Totals totals = totalsOf(snapshot, calls);
    if (totals.calls == 0)
        return {{"calls", false, Tr::tr("The trace is empty: it has no successful call.")}};
    std::vector<GateCheck> checks{{"calls", true, Tr::tr("The trace has %Ln call(s).", nullptr, totals.calls)}};
    if (limits.maxWindow)
        checks.push_back(checkWindow(totals, *limits.maxWindow));
    if (limits.minCacheHit)
        checks.push_back(checkCacheHit(totals, *limits.minCacheHit));
    const std::vector<Finding> findings = limits.failOn.empty() ? std::vector<Finding>() : findingsOf(snapshot, calls);
    for (const FindingRule rule : limits.failOn)
        checks.push_back(checkRule(rule, findings));
    if (limits.baseline)
        checks.push_back(checkBaseline(*limits.baseline, snapshot, limits.maxCostIncrease));
    return checks;
}

} // namespace workset
