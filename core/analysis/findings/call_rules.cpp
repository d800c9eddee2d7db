#include "core/analysis/cache_break.h"
#include "core/analysis/findings/rules.h"

#include <QSet>

#include <algorithm>

namespace workset {
namespace {

/// Breaks with the same key have one cause and one remedy.
QString causeKeyOf(const Snapshot& snapshot, CallId call, const CacheBreak& miss)
{
    const Trace& trace = snapshot.trace;
    QStringList key{keyOf(miss.cause), keyOf(miss.look)};
    if (miss.cause == BreakCause::ParamsChanged)
        key.append(changedCacheSetting(trace.calls[snapshot.figures[call].predecessor], trace.calls[call]));
    // A system prompt's label quotes its text, and so may change with it.
    if (miss.cause == BreakCause::SystemChanged && miss.at && trace.blocks[miss.at->before].kind != BlockKind::System)
        key.append(trace.blocks[miss.at->before].origin.label);
    if (miss.cause == BreakCause::HistoryEdited && miss.at)
        key.append(keyOf(trace.blocks[miss.at->before].kind));
    return key.join(u' ');
}

/// For each call, the tokens that left it for a reason other than a loss of history.
QHash<CallId, Tokens> accountedDepartures(const FindingSearch& search)
{
    QHash<CallId, Tokens> accounted;
    for (const BlockStay& stay : search.stays()) {
        const BlockKind kind = search.blockOf(stay).kind;
        if (kind != BlockKind::Tools && kind != BlockKind::System && kind != BlockKind::Reasoning)
            continue;
        accounted[stay.entered] -= kind == BlockKind::Reasoning ? 0 : stay.tokens;
        accounted[stay.left] += stay.tokens;
    }
    return accounted;
}

/// The block that stands where the lost ones began, or else the call itself.
FindingEvidence placeOfLoss(const Snapshot& snapshot, CallId call, Tokens tokens)
{
    const std::optional<Divergence>& at = snapshot.figures[call].divergence;
    return {call, at ? at->after : BlockId(), 0, tokens};
}

} // namespace

void findCacheBreaks(FindingSearch& search)
{
    const Snapshot& snapshot = search.snapshot();
    // The calls by which their conversation had used the cache, or asked to.
    QSet<CallId> caching;
    for (const CallId call : search.calls()) {
        const CallFigures& figures = snapshot.figures[call];
        const bool wasCaching = caching.contains(figures.predecessor);
        if (wasCaching || !figures.simulated.breakpoints.empty() || figures.usage.fresh < figures.usage.input())
            caching.insert(call);
        const std::optional<CacheBreak> miss = explainMiss(snapshot, call);
        if (!miss || (miss->lost == 0 && !isLatent(*miss)))
            continue;
        FindingEvidence place{.call = call, .tokens = miss->lost};
        if (miss->at && miss->at->after) {
            const QByteArray& text = snapshot.trace.blocks[miss->at->after].content.bytes();
            place.block = miss->at->after;
            place.line = 1 + int(std::count(text.begin(), text.begin() + miss->at->byteOffset, '\n'));
        }
        const bool isUnused = miss->cause == BreakCause::BreakpointMissing && !wasCaching;
        Finding& finding = search.findingFor(isUnused ? FindingRule::CacheUnused : FindingRule::CacheBreak,
                                             causeKeyOf(snapshot, call, *miss));
        if (!finding.miss)
            finding.miss = miss;
        finding.add(place, miss->lost, miss->extraCost, miss->basis);
    }
}

void findUnexplainedShrinks(FindingSearch& search)
{
    constexpr Tokens leastDrop = 500;
    constexpr Tokens leastShare = 50;
    const Snapshot& snapshot = search.snapshot();
    const QHash<CallId, Tokens> accounted = accountedDepartures(search);
    // Servers drop the reasoning of earlier turns by design, and only their reports show how much there was.
    QHash<CallId, Tokens> reasoningSoFar;
    for (const CallId id : search.calls()) {
        const Call& call = search.trace().calls[id];
        const CallFigures& figures = snapshot.figures[id];
        const Tokens reasoning = reasoningSoFar.value(figures.predecessor);
        reasoningSoFar.insert(id, reasoning + figures.usage.reasoning.value_or(0));
        if (!figures.predecessor || call.opensConversation || call.followsCompaction || call.role == CallRole::Side)
            continue;
        const Call& earlierCall = search.trace().calls[figures.predecessor];
        const CallFigures& earlier = snapshot.figures[figures.predecessor];
        const Tokens drop = earlier.window - figures.window;
        if (drop <= 0 || earlierCall.role == CallRole::Side || earlierCall.model != call.model ||
            earlier.windowBasis != figures.windowBasis)
            continue;
        reasoningSoFar[id] -= std::min(drop, reasoning);
        // In Workset's own runs, every block that leaves does so by a decision.
        const Tokens explained = search.trace().source == TraceSource::Run ? figures.movedOut : accounted.value(id);
        if (drop - std::max(explained, reasoning) >= std::max(leastDrop, earlier.window / leastShare))
            search.note(FindingRule::UnexplainedShrink, {}, placeOfLoss(snapshot, id, drop), drop, figures.windowBasis);
    }
}

} // namespace workset
