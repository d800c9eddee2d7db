#include "ui/panels/cache_verdict.h"

#include "core/analysis/cache_break.h"
#include "core/base/tr.h"
#include "ui/kit/glossary.h"

namespace workset {
namespace {

QString describeCacheUse(const Snapshot& snapshot, CallId call)
{
    const CallFigures& figures = snapshot.figures[call];
    const CacheRules& rules = snapshot.profileOf(call).cache;
    const CallStatus status = snapshot.trace.calls[call].status;
    if (status == CallStatus::Failed || status == CallStatus::Cancelled)
        return Tr::tr("The call did not finish, so it is not counted");
    const Trace& trace = snapshot.trace;
    if (figures.predecessor && overlapsPredecessor(trace.calls[figures.predecessor], trace.calls[call]))
        return Tr::tr("No verdict: it was sent before call %1 was answered").arg(numberOf(figures.predecessor));
    if (!figures.usage.cacheRead)
        return Tr::tr("The server does not report its cache");
    if (*figures.usage.cacheRead > 0) {
        const QString share =
            formatShare(double(*figures.usage.cacheRead) / double(std::max<Tokens>(1, figures.window)));
        const Tokens ownPrefix = figures.predecessor ? snapshot.figures[figures.predecessor].window +
                                                           snapshot.figures[figures.predecessor].usage.output
                                                     : 0;
        if (figures.simulated.read > ownPrefix)
            return Tr::tr("%1 reused, cached by another branch or agent").arg(share);
        const bool continues = figures.predecessor && !trace.calls[call].opensConversation;
        return continues ? Tr::tr("Prefix intact: %1 of the input reused").arg(share)
                         : Tr::tr("%1 of the input was already cached").arg(share);
    }
    if (rules.rule == CacheRule::None)
        return Tr::tr("This profile has no cache");
    if (rules.hasBreakpoints() && figures.simulated.breakpoints.empty())
        return Tr::tr("No breakpoint, so nothing is cached");
    if (figures.simulated.stored == 0)
        return Tr::tr("Below the minimum of %1 tokens, so nothing is cached")
            .arg(formatCount(std::max(rules.minimum, rules.interval)));
    return Tr::tr("Cold: there was nothing to reuse yet");
}

} // namespace

CacheVerdict cacheVerdictOn(const Snapshot& snapshot, CallId call)
{
    const CallFigures& figures = snapshot.figures[call];
    if (const std::optional<CacheBreak> miss = explainMiss(snapshot, call)) {
        return {describeBreak(snapshot, call, *miss), miss->lost > 0 || isLatent(*miss) ? &Theme::bad : &Theme::text,
                miss, miss->at ? miss->at : figures.divergence};
    }
    return {describeCacheUse(snapshot, call), figures.usage.cacheRead.value_or(0) > 0 ? &Theme::good : &Theme::text,
            std::nullopt, figures.divergence};
}

QString tipOnVerdict(const CacheVerdict& verdict)
{
    return tipOn(Term::CachePrefix, verdict.miss ? Term::CacheBreak : Term::CacheMinimum);
}

} // namespace workset
