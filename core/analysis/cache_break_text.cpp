#include "core/analysis/cache_break.h"
#include "core/analysis/secret_scan.h"
#include "core/base/tr.h"

namespace workset {
namespace {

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
    return Tr::tr("History edited at “%1”").arg(discreetTitleOf(before));
}

QString describeLook(SpanLook look)
{
    switch (look) {
    case SpanLook::Time: return Tr::tr("it looks like a timestamp");
    case SpanLook::Identifier: return Tr::tr("it looks like an id");
    case SpanLook::Counter: return Tr::tr("it looks like a counter");
    case SpanLook::KeyOrder: return Tr::tr("only the key order differs");
    case SpanLook::Other: break;
    }
    return {};
}

QString describeCause(const Snapshot& snapshot, CallId call, const CacheBreak& miss)
{
    const Trace& trace = snapshot.trace;
    const bool isPlain = miss.look == SpanLook::Other;
    switch (miss.cause) {
    case BreakCause::ModelChanged: return Tr::tr("Model changed: each model has its own cache");
    case BreakCause::ToolsChanged:
        return isPlain ? Tr::tr("Tools changed: they come first, so nothing after them matches")
                       : Tr::tr("Tools changed");
    case BreakCause::ToolsReordered: return Tr::tr("Tools reordered: the same tools, in another order");
    case BreakCause::SystemChanged: return Tr::tr("System prompt changed");
    case BreakCause::ParamsChanged:
        return Tr::tr("Setting changed: %1")
            .arg(changedCacheSetting(trace.calls[snapshot.figures[call].predecessor], trace.calls[call]));
    case BreakCause::HistoryEdited:
        return isPlain && miss.at ? describeEdit(trace, *miss.at) : Tr::tr("History edited");
    case BreakCause::Compacted: return Tr::tr("Compacted: a summary replaced the cached history");
    case BreakCause::Expired: return Tr::tr("Expired: too long since the prefix was last used");
    case BreakCause::BelowMinimum:
        return Tr::tr("Below the minimum of %1 tokens that is cached")
            .arg(
                formatCount(std::max(snapshot.profileOf(call).cache.minimum, snapshot.profileOf(call).cache.interval)));
    case BreakCause::BreakpointMissing: return Tr::tr("No breakpoint: a request has no cache mark");
    case BreakCause::LookbackMissed: return Tr::tr("Look-back missed: too many blocks since the last entry");
    case BreakCause::Unknown: break;
    }
    if (hasUnloggedBlocks(trace, call))
        return Tr::tr("Cause unknown: it may lie in what is not logged");
    return Tr::tr("Cause unknown: the provider missed or evicted an unchanged prefix");
}

QString remedyForLook(SpanLook look)
{
    switch (look) {
    case SpanLook::Time: return Tr::tr("Move the time into the newest message, or fix it when the session starts.");
    case SpanLook::Identifier: return Tr::tr("Keep the id the same from call to call, or send it in a header.");
    case SpanLook::Counter:
        return Tr::tr("Move the number into the newest message, and leave earlier text as it was sent.");
    case SpanLook::KeyOrder: return Tr::tr("Write JSON with its keys in a fixed order.");
    case SpanLook::Other: break;
    }
    return {};
}

} // namespace

QString describeBreak(const Snapshot& snapshot, CallId call)
{
    return describeBreak(snapshot, call, snapshot.figures[call].cacheBreak.value_or(CacheBreak()));
}

QString describeBreak(const Snapshot& snapshot, CallId call, const CacheBreak& miss)
{
    const QString cause = describeCause(snapshot, call, miss);
    return miss.look == SpanLook::Other ? cause : Tr::tr("%1: %2").arg(cause, describeLook(miss.look));
}

QString detailsOfBreak(const Snapshot& snapshot, CallId call, const CacheBreak& miss)
{
    const Trace& trace = snapshot.trace;
    const CallId earlier = snapshot.figures[call].predecessor;
    const std::optional<Millis>& now = trace.calls[call].times.started;
    const std::optional<Millis>& then = trace.calls[earlier].times.started;
    QStringList sentences;
    if (miss.at && miss.at->after && miss.cause != BreakCause::Compacted) {
        sentences.append(Tr::tr("The change is in “%1”, at character offset %2.")
                             .arg(discreetTitleOf(trace.blocks[miss.at->after]), formatCount(miss.at->offset)));
    }
    if (miss.cause == BreakCause::Expired && now && then) {
        sentences.append(Tr::tr("It was sent %1 after call %2.")
                             .arg(formatDuration(*now - *then), QString::number(numberOf(earlier))));
    }
    if (miss.cause == BreakCause::ModelChanged && trace.calls[earlier].model != trace.calls[call].model)
        sentences.append(Tr::tr("It went from %1 to %2.").arg(trace.calls[earlier].model, trace.calls[call].model));
    if (miss.cause == BreakCause::HistoryEdited && hasUnloggedBlocks(trace, call))
        sentences.append(Tr::tr("The cause may also lie in what is not logged."));
    if (mayHaveExpired(snapshot, call, miss))
        sentences.append(Tr::tr("Without times, expiry cannot be ruled out."));
    return sentences.join(u' ');
}

QString remedyForBreak(const CacheBreak& miss)
{
    if (miss.look != SpanLook::Other)
        return remedyForLook(miss.look);
    switch (miss.cause) {
    case BreakCause::ModelChanged:
        return Tr::tr("Keep one model for a conversation, and give other work to a subagent.");
    case BreakCause::ToolsChanged:
        return Tr::tr("Offer the same definitions on every call, and load rare tools on demand.");
    case BreakCause::ToolsReordered: return Tr::tr("Sort the tools by name before sending them.");
    case BreakCause::SystemChanged:
        return Tr::tr("Keep the system prompt fixed, and append what changes as a message.");
    case BreakCause::ParamsChanged: return Tr::tr("Choose this setting once for the whole conversation.");
    case BreakCause::HistoryEdited:
        return Tr::tr("Only append. If history must shrink, change much at once and seldom.");
    case BreakCause::Compacted:
        return Tr::tr(
            "One miss is the price of compacting. Compact seldom, and put a cache mark on the system prompt.");
    case BreakCause::Expired: return Tr::tr("Ask for the longer cache lifetime where pauses are usual.");
    case BreakCause::BelowMinimum: return Tr::tr("Put the cache mark later, where the prefix reaches the minimum.");
    case BreakCause::BreakpointMissing:
        return Tr::tr("Put a cache mark on the system prompt and on the last message of every request.");
    case BreakCause::LookbackMissed: return Tr::tr("Keep a second cache mark where the previous request ended.");
    case BreakCause::Unknown: break;
    }
    return Tr::tr("If it recurs, record the traffic, and check that requests reach one account and one server.");
}

} // namespace workset
