#include "core/analysis/cache_break.h"
#include "core/analysis/secret_scan.h"
#include "core/base/text.h"
#include "core/base/tr.h"

#include <algorithm>
#include <numeric>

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
    case BreakCause::Compacted: return Tr::tr("Compacted: a shorter form replaced the cached history");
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

/// Secrets are hidden in a wide stretch before it is cut down, so that the cut cannot disguise one.
QString maskedTextAround(const Block& block, qsizetype byteOffset)
{
    constexpr qsizetype reach = 8192;
    const QByteArrayView text = block.content.bytes();
    const qsizetype first = utf8Prefix(text, std::max<qsizetype>(0, byteOffset - reach)).size();
    return withoutSecrets(utf8Prefix(text.sliced(first), 2 * reach));
}

/// The words that hold the characters from `start` to `end`, or the beginning of them.
QString wordsAround(const QString& text, qsizetype start, qsizetype end)
{
    constexpr qsizetype lead = 24;
    constexpr qsizetype longest = 48;
    qsizetype first = start;
    while (first > 0 && !text[first - 1].isSpace() && (start - first < lead || text[first].isLowSurrogate()))
        --first;
    qsizetype last = std::min(end, first + longest);
    while (last < text.size() && !text[last].isSpace() && (last - first < longest || text[last].isLowSurrogate()))
        ++last;
    const QString words = text.sliced(first, last - first).replace(u'\n', u'↵').replace(u'\r', u'␍');
    return (first > 0 ? QString("…") : QString()) + words + (last < end ? QString("…") : QString());
}

/// The old text and the new, or nothing where the two blocks are not versions of one text.
QString quoteChange(const Trace& trace, const Divergence& at)
{
    const Block& before = trace.blocks[at.before];
    const Block& after = trace.blocks[at.after];
    if (before.kind != after.kind || before.origin.toolName != after.origin.toolName ||
        before.content.type() != ContentType::Text || after.content.type() != ContentType::Text)
        return {};
    const QString was = maskedTextAround(before, at.byteOffset);
    const QString is = maskedTextAround(after, at.byteOffset);
    if (was == is)
        return {};
    const qsizetype start = std::ranges::mismatch(was, is).in1 - was.begin();
    const qsizetype equalEnd =
        std::mismatch(was.rbegin(), was.rend() - start, is.rbegin(), is.rend() - start).first - was.rbegin();
    return Tr::tr("“%1” → “%2”")
        .arg(wordsAround(was, start, was.size() - equalEnd), wordsAround(is, start, is.size() - equalEnd));
}

QString describePlace(const Trace& trace, const Divergence& at)
{
    const QString title = discreetTitleOf(trace.blocks[at.after]);
    const QString quote = quoteChange(trace, at);
    return quote.isEmpty()
               ? Tr::tr("The change is in “%1”, at character offset %2.").arg(title, formatCount(at.offset))
               : Tr::tr("The change is in “%1”, at character offset %2: %3.").arg(title, formatCount(at.offset), quote);
}

Tokens tokensFollowing(const Snapshot& snapshot, CallId call, const Divergence& at)
{
    const std::vector<Tokens> sizes = snapshot.sizesOf(call);
    const Block& block = snapshot.trace.blocks[at.after];
    const Tokens own = std::min(sizes[size_t(at.slot)], snapshot.meterOf(call).of(block));
    const qsizetype length = std::max<qsizetype>(1, block.content.bytes().size());
    return std::accumulate(sizes.begin() + at.slot + 1, sizes.end(), own - own * at.byteOffset / length);
}

} // namespace

bool mayHaveExpired(const Snapshot& snapshot, CallId call, const CacheBreak& miss)
{
    constexpr Millis hour = 3'600'000;
    const std::optional<Millis>& now = snapshot.trace.calls[call].times.started;
    const std::optional<Millis>& then = snapshot.trace.calls[snapshot.figures[call].predecessor].times.started;
    if (now && then)
        return miss.cause == BreakCause::Unknown && snapshot.profileOf(call).cache.ttlSeconds == 0 &&
               *now - *then > hour;
    const bool wasCached = miss.cause != BreakCause::ModelChanged && miss.cause != BreakCause::BelowMinimum &&
                           miss.cause != BreakCause::BreakpointMissing && !isLatent(miss);
    return wasCached && miss.basis == Basis::Reported;
}

bool hasUnloggedBlocks(const Trace& trace, CallId call)
{
    return std::ranges::any_of(trace.windowOf(call),
                               [&](const Slot& slot) { return trace.blocks[slot.block].kind == BlockKind::Unlogged; });
}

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
    if (miss.at && miss.at->after && miss.cause != BreakCause::Compacted)
        sentences.append(describePlace(trace, *miss.at));
    if (miss.at && isLatent(miss)) {
        sentences.append(Tr::tr("An estimated %1 tokens follow the change. It has cost nothing yet, but will once the "
                                "prompt is cacheable that far.")
                             .arg(formatCount(tokensFollowing(snapshot, call, *miss.at))));
    }
    const bool isExpiryOpen = mayHaveExpired(snapshot, call, miss);
    if ((miss.cause == BreakCause::Expired || isExpiryOpen) && now && then) {
        sentences.append(Tr::tr("It was sent %1 after call %2.")
                             .arg(formatDuration(*now - *then), QString::number(numberOf(earlier))));
    }
    if (miss.cause == BreakCause::ModelChanged && trace.calls[earlier].model != trace.calls[call].model)
        sentences.append(Tr::tr("It went from %1 to %2.").arg(trace.calls[earlier].model, trace.calls[call].model));
    if (miss.cause == BreakCause::HistoryEdited && hasUnloggedBlocks(trace, call))
        sentences.append(Tr::tr("The cause may also lie in what is not logged."));
    if (isExpiryOpen) {
        sentences.append(now && then ? Tr::tr("The profile gives no lifetime, but the cache may well have expired.")
                                     : Tr::tr("Without times, expiry cannot be ruled out."));
    }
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
