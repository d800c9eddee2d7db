#include "core/analysis/cache_break.h"

#include "core/base/text.h"
#include "core/base/tr.h"

#include <QSet>

#include <numeric>

namespace workset {
namespace {

QSet<Digest> toolDigests(const Trace& trace, CallId call)
{
    QSet<Digest> digests;
    for (const Slot& slot : trace.windowOf(call)) {
        if (trace.blocks[slot.block].kind == BlockKind::Tools)
            digests.insert(trace.blocks[slot.block].content.digest());
    }
    return digests;
}

bool involves(const Trace& trace, const Divergence& at, BlockKind kind)
{
    return trace.blocks[at.before].kind == kind || (at.after && trace.blocks[at.after].kind == kind);
}

/// Whether the request departs from its predecessor within that call's first `stored` tokens.
bool divergesWithin(const Snapshot& snapshot, const CallFigures& figures, Tokens stored)
{
    if (!figures.divergence)
        return false;
    const std::vector<Tokens> sizes = snapshot.sizesOf(figures.predecessor);
    return std::accumulate(sizes.begin(), sizes.begin() + figures.divergence->slot, Tokens(0)) < stored;
}

BreakCause causeOf(const Snapshot& snapshot, CallId id, const CallFigures& figures, bool isAtDivergence)
{
    const Trace& trace = snapshot.trace;
    const Call& call = trace.calls[id];
    const Call& earlier = trace.calls[figures.predecessor];
    const CacheRules& rules = snapshot.profileOf(id).cache;
    const Divergence* at = isAtDivergence ? &*figures.divergence : nullptr;

    if (call.cacheScope != earlier.cacheScope)
        return BreakCause::ModelChanged;
    if (at && involves(trace, *at, BlockKind::Tools)) {
        const bool sameTools = toolDigests(trace, id) == toolDigests(trace, figures.predecessor);
        return sameTools ? BreakCause::ToolsReordered : BreakCause::ToolsChanged;
    }
    if (at && involves(trace, *at, BlockKind::System))
        return BreakCause::SystemChanged;
    if (!at && figures.simulated.missedExpired)
        return BreakCause::Expired;
    if (!changedCacheSetting(earlier, call).isEmpty())
        return BreakCause::ParamsChanged;
    if (at)
        return BreakCause::HistoryEdited;
    if (rules.hasBreakpoints() && figures.simulated.breakpoints.empty())
        return BreakCause::BreakpointMissing;
    if (figures.simulated.missedLookback)
        return BreakCause::LookbackMissed;
    return figures.simulated.stored == 0 ? BreakCause::BelowMinimum : BreakCause::Unknown;
}

QString describeEdit(const Trace& trace, const Divergence& at)
{
    if (!at.after)
        return Tr::tr("History edited: the end was removed");
    const Block& before = trace.blocks[at.before];
    const Block& after = trace.blocks[at.after];
    if (after.kind == BlockKind::Pointer && before.kind != BlockKind::Pointer) {
        return before.kind == BlockKind::Preload ? Tr::tr("History edited: a file became a pointer")
                                                 : Tr::tr("History edited: a result became a pointer");
    }
    if (before.kind == BlockKind::Pointer && after.kind != BlockKind::Pointer)
        return Tr::tr("History edited: a pointer was restored in place");
    if (after.kind == BlockKind::Preload && before.kind == BlockKind::Preload)
        return Tr::tr("Prefix changed: other files are preloaded");
    if (after.kind == BlockKind::Preload)
        return Tr::tr("Prefix changed: files entered ahead of the history");
    if (before.kind == BlockKind::Preload)
        return Tr::tr("Prefix changed: preloaded files left");
    return Tr::tr("History edited at “%1”").arg(oneLine(titleOf(before), 40));
}

} // namespace

std::optional<Divergence> findDivergence(const Trace& trace, std::span<const Slot> before, std::span<const Slot> after)
{
    const auto readsAlike = [&](const Slot& left, const Slot& right) {
        if (left == right)
            return true;
        const Block& one = trace.blocks[left.block];
        const Block& other = trace.blocks[right.block];
        return left.role == right.role && left.opens == right.opens && one.content == other.content &&
               one.origin.toolCallId == other.origin.toolCallId;
    };
    const auto [left, right] = std::ranges::mismatch(before, after, readsAlike);
    if (left == before.end())
        return std::nullopt;
    Divergence at{.slot = qint32(left - before.begin()), .before = left->block};
    if (right == after.end())
        return at;
    at.after = right->block;
    const QByteArray& text = trace.blocks[at.before].content.bytes();
    const qsizetype shared = std::ranges::mismatch(text, trace.blocks[at.after].content.bytes()).in1 - text.begin();
    const QByteArrayView common = utf8Prefix(text, shared);
    at.byteOffset = common.size();
    at.offset = std::ranges::count_if(common, [](char byte) { return (uchar(byte) & 0xC0) != 0x80; });
    return at;
}

std::optional<CacheBreak> findCacheBreak(const Snapshot& snapshot, CallId call, const CallFigures& figures)
{
    if (!figures.predecessor)
        return std::nullopt;
    const CallFigures& earlier = snapshot.figures[figures.predecessor];
    const Profile& profile = snapshot.profileOf(call);

    // Where both calls report their cache use, that outranks the simulation.
    const bool isReported = figures.cacheBasis == Basis::Reported;
    const bool reportsWrites = earlier.cacheBasis == Basis::Reported && earlier.usage.cacheWrite &&
                               snapshot.profileOf(figures.predecessor).cache.hasBreakpoints();
    const Tokens stored = isReported && reportsWrites ? earlier.usage.cacheRead.value_or(0) + *earlier.usage.cacheWrite
                                                      : earlier.simulated.stored;
    constexpr Tokens templateSlack = 16;
    const Tokens slack = isReported ? std::max({profile.cache.rounding, profile.cache.interval, templateSlack}) : 0;
    const Tokens read = figures.usage.cacheRead.value_or(0);
    if (stored - read <= slack)
        return std::nullopt;

    // Block sizes leave out the framing that only the provider sees.
    const Tokens unattributed = earlier.window > 0 ? earlier.unattributed * stored / earlier.window : 0;
    const bool isAtDivergence = divergesWithin(snapshot, figures, stored - unattributed);
    CacheBreak result{.cause = causeOf(snapshot, call, figures, isAtDivergence),
                      .lost = stored - read,
                      .isAtDivergence = isAtDivergence,
                      .basis = figures.cacheBasis};
    if (profile.price) {
        Usage unbroken = figures.usage;
        const Tokens resent = std::min(result.lost, unbroken.input() - read);
        const Tokens fromWrites = std::min(resent, unbroken.cacheWrite.value_or(0));
        unbroken.cacheWrite = unbroken.cacheWrite.value_or(0) - fromWrites;
        unbroken.fresh -= resent - fromWrites;
        unbroken.cacheRead = read + resent;
        result.extraCost = profile.price->costOf(figures.usage) - profile.price->costOf(unbroken);
    }
    return result;
}

QString describeBreak(const Snapshot& snapshot, CallId call)
{
    const Trace& trace = snapshot.trace;
    const CallFigures& figures = snapshot.figures[call];
    switch (figures.cacheBreak->cause) {
    case BreakCause::ModelChanged: return Tr::tr("Model changed: each model has its own cache");
    case BreakCause::ToolsChanged: return Tr::tr("Tools changed: they come first, so nothing after them matches");
    case BreakCause::ToolsReordered: return Tr::tr("Tools reordered: the same tools, in another order");
    case BreakCause::SystemChanged: return Tr::tr("System prompt changed");
    case BreakCause::ParamsChanged:
        return Tr::tr("Setting changed: %1")
            .arg(changedCacheSetting(trace.calls[figures.predecessor], trace.calls[call]));
    case BreakCause::HistoryEdited: return describeEdit(trace, *figures.divergence);
    case BreakCause::Expired: return Tr::tr("Expired: too long since the prefix was last used");
    case BreakCause::BelowMinimum: return Tr::tr("Below the minimum that is cached");
    case BreakCause::BreakpointMissing: return Tr::tr("No breakpoint: the request has no cache mark");
    case BreakCause::LookbackMissed: return Tr::tr("Look-back missed: too many blocks since the last entry");
    case BreakCause::Unknown: break;
    }
    return Tr::tr("Cause unknown: the prefix is unchanged, so the provider missed or evicted it");
}

Difference differenceAt(const Trace& trace, const Divergence& divergence)
{
    constexpr qsizetype lead = 12;
    constexpr qsizetype length = 160;
    const auto shown = [](QByteArrayView text) {
        return QString::fromUtf8(text).replace(u'\n', u'↵').replace(u'\t', u' ');
    };
    const auto rest = [&](BlockId block) {
        return block ? shown(utf8Prefix(
                           QByteArrayView(trace.blocks[block].content.bytes()).sliced(divergence.byteOffset), length))
                     : QString();
    };
    const QByteArrayView common =
        QByteArrayView(trace.blocks[divergence.before].content.bytes()).first(divergence.byteOffset);
    const qsizetype skipped = utf8Prefix(common, std::max<qsizetype>(0, common.size() - lead)).size();
    return {(skipped > 0 ? QString("…") : QString()) + shown(common.sliced(skipped)), rest(divergence.before),
            rest(divergence.after)};
}

} // namespace workset
