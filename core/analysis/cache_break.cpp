#include "core/analysis/cache_break.h"

#include <QSet>

#include <algorithm>
#include <numeric>

namespace workset {
namespace {

/// How far a reported read may fall short of the cached prefix with nothing lost.
Tokens roundingOf(Tokens read, const CacheRules& rules)
{
    // Whatever their profile says, many servers read whole pages of this size, or of a fraction of it.
    constexpr Tokens page = 128;
    constexpr Tokens templateSlack = 16;
    const Tokens paged = rules.rule == CacheRule::Anthropic || read == 0 ? 0 : std::gcd(read, page);
    return std::max(rules.rounding, paged + templateSlack);
}

/// The tools and system prompt.
std::span<const Slot> headOfWindow(const std::vector<Slot>& window)
{
    const auto isLeading = [](const Slot& slot) { return slot.role == Role::System || slot.role == Role::Developer; };
    return {window.begin(), std::ranges::find_if_not(window, isLeading)};
}

/// A call beside its predecessor.
class MissInquiry {
public:
    MissInquiry(const Snapshot& snapshot, CallId id, const CallFigures& figures)
        : m_snapshot(snapshot), m_trace(snapshot.trace), m_id(id), m_call(m_trace.calls[id]), m_figures(figures),
          m_earlierCall(m_trace.calls[figures.predecessor]), m_earlier(snapshot.figures[figures.predecessor]),
          m_rules(snapshot.profileOf(id).cache),
          m_isReported(figures.cacheBasis == Basis::Reported && figures.usage.cacheRead),
          m_read(m_isReported ? figures.usage.cacheRead.value_or(0) : figures.simulated.read)
    {}

    /// What the predecessor had cached and this call did not read.
    std::optional<CacheBreak> loss()
    {
        if (!fallsShortOf(stored()))
            return std::nullopt;
        loadWindows();
        if (startsOver())
            return lossInHead();
        const std::optional<Divergence> at = changeWithin(stored());
        const BreakCause cause = causeOf(at);
        const Tokens lost = stored() - m_read;
        // A side call may leave the conversation a little before its end.
        if (m_call.role == CallRole::Side && lost * 10 < stored())
            return std::nullopt;
        // The simulation is only an upper bound on what a provider keeps, and may be one interval out.
        const Tokens doubt = std::max({Tokens(1024), stored() / 4, m_rules.interval + 1});
        const bool isDoubtful = !m_isReported || (!isStoredReported() && lost < doubt);
        if (cause == BreakCause::Unknown && isDoubtful)
            return std::nullopt;
        return priced(cause, cause == BreakCause::Compacted ? std::min(lost, unread()) : lost, at);
    }

    /// Why a call read nothing from a predecessor that cached nothing.
    std::optional<CacheBreak> neverCached()
    {
        if (m_read > 0 || stored() > 0 || m_rules.rule == CacheRule::None || m_call.followsCompaction ||
            m_call.cacheScope != m_earlierCall.cacheScope)
            return std::nullopt;
        loadWindows();
        if (startsOver())
            return lossInHead();
        if (m_earlier.window < std::max(m_rules.minimum, m_rules.interval)) {
            const bool wasExpected = !earlierReportedRead() && (m_isReported || !m_earlierCall.marks.empty());
            return wasExpected ? std::optional(priced(BreakCause::BelowMinimum, 0, {})) : std::nullopt;
        }
        const Tokens repeated = std::min(m_earlier.window, unread());
        if (const std::optional<Divergence> at = changeWithin(m_earlier.window); at && isRewrite(*at))
            return priced(causeOf(at), repeated, at);
        if (!m_rules.hasBreakpoints() || m_earlier.simulated.stored > 0 || earlierReportedRead())
            return std::nullopt;
        const bool hasNoMark = m_earlier.simulated.breakpoints.empty();
        const Tokens shared = m_figures.divergence ? positionOf(*m_figures.divergence) : repeated;
        return priced(hasNoMark ? BreakCause::BreakpointMissing : BreakCause::BelowMinimum,
                      shared >= m_rules.minimum ? shared : 0, {});
    }

    /// For a call that lost nothing: a change in its head that will lose tokens once more is cached.
    std::optional<CacheBreak> latentBreak()
    {
        if (!m_figures.divergence || (m_isReported && m_read > 0) || m_rules.rule == CacheRule::None)
            return std::nullopt;
        loadWindows();
        const std::optional<Divergence> at = changeWithin(m_earlier.window);
        if (!at || at->earlierSlot >= m_head)
            return std::nullopt;
        // Behind the last mark is the right place for what changes.
        const std::vector<Tokens>& marks = m_earlier.simulated.breakpoints;
        if (m_rules.hasBreakpoints() && !marks.empty() && std::ranges::max(marks) <= startOf(at->earlierSlot) + 1)
            return std::nullopt;
        const CacheBreak miss = priced(causeOf(at), 0, at);
        return isLatent(miss) ? std::optional(miss) : std::nullopt;
    }

private:
    bool earlierReportedRead() const
    {
        return m_earlier.cacheBasis == Basis::Reported && m_earlier.usage.cacheRead.value_or(0) > 0;
    }
    bool isStoredReported() const
    {
        return m_isReported && m_earlier.cacheBasis == Basis::Reported && m_earlier.usage.cacheWrite &&
               m_snapshot.profileOf(m_figures.predecessor).cache.hasBreakpoints();
    }
    Tokens stored() const
    {
        return isStoredReported() ? m_earlier.usage.cacheRead.value_or(0) + m_earlier.usage.cacheWrite.value_or(0)
                                  : m_earlier.simulated.stored;
    }
    Tokens unread() const { return std::max<Tokens>(0, m_figures.usage.input() - m_read); }
    bool fallsShortOf(Tokens prefix) const
    {
        return prefix - m_read > (m_isReported ? roundingOf(m_read, m_rules) : 0);
    }

    void loadWindows()
    {
        m_before = m_trace.windowOf(m_figures.predecessor);
        m_after = m_trace.windowOf(m_id);
        m_sizes = m_snapshot.sizesOf(m_figures.predecessor);
        m_head = qint32(headOfWindow(m_before).size());
    }

    /// In the predecessor's tokens, with the framing that only the provider sees spread over the blocks.
    Tokens startOf(qint32 slot) const
    {
        const Tokens start = std::accumulate(m_sizes.begin(), m_sizes.begin() + slot, Tokens(0));
        const Tokens attributed = m_earlier.window - m_earlier.unattributed;
        return attributed > 0 ? (start * m_earlier.window + attributed / 2) / attributed : start;
    }
    Tokens positionOf(const Divergence& at) const
    {
        const Tokens start = startOf(at.earlierSlot);
        const qsizetype length = std::max<qsizetype>(1, m_trace.blocks[at.before].content.bytes().size());
        return start + (startOf(at.earlierSlot + 1) - start) * at.byteOffset / (length + 1);
    }

    /// Positions are estimates, so a read is taken to end at the breakpoint near it, or else somewhat short.
    bool liesBefore(const Divergence& at, Tokens read) const
    {
        const std::vector<Tokens>& marks = m_earlier.simulated.breakpoints;
        const auto nearest = std::ranges::min_element(marks, {}, [&](Tokens mark) { return std::abs(mark - read); });
        if (nearest != marks.end() && std::abs(*nearest - read) * 4 <= read)
            return startOf(at.earlierSlot + 1) <= *nearest + 1 && startOf(at.earlierSlot) + 1 < *nearest;
        return positionOf(at) < read * 3 / 4;
    }

    /// Whether the provider read past this change, now or when recent calls changed the same block.
    bool isIgnoredByProvider(const Divergence& at) const
    {
        constexpr int recentCalls = 8;
        Tokens read = m_read;
        const CallFigures* figures = &m_earlier;
        for (int i = 0; i < recentCalls && at.slot < m_head && figures->divergence; ++i) {
            if (figures->divergence->slot != at.slot || figures->cacheBasis != Basis::Reported)
                break;
            read = std::max(read, figures->usage.cacheRead.value_or(0));
            figures = &m_snapshot.figures[figures->predecessor];
        }
        return m_isReported && liesBefore(at, read);
    }

    std::optional<Divergence> changeWithin(Tokens prefix) const
    {
        std::optional<Divergence> at = m_figures.divergence;
        while (at && at->after && isIgnoredByProvider(*at))
            at = findDivergence(m_trace, m_before, m_after, &*at);
        // Text added to the last part changes that part, though every block of it is the same.
        if (!at && !m_before.empty() && m_after.size() > m_before.size() &&
            m_after[m_before.size()].opens == Opens::Span && m_rules.hasBreakpoints()) {
            const auto last = qint32(m_before.size()) - 1;
            at = Divergence{last + 1, last, m_before.back().block, m_after[m_before.size()].block};
        }
        return at && startOf(at->earlierSlot) < prefix ? at : std::nullopt;
    }

    bool involvesSideCall() const { return m_call.role == CallRole::Side || m_earlierCall.role == CallRole::Side; }

    /// Whether the two calls are different conversations, which can share only tools and system prompt.
    bool startsOver() const
    {
        const std::optional<Divergence> at = involvesSideCall() ? changeWithin(m_earlier.window) : std::nullopt;
        return m_call.opensConversation || (at && at->earlierSlot <= m_head && !m_call.followsCompaction);
    }

    std::optional<CacheBreak> lossInHead() const
    {
        const std::optional<CacheBreak> accident = accidentInHead();
        return accident ? accident : reportedLossInHead();
    }

    /// As much of the predecessor's head as another conversation could read.
    Tokens cachedHead() const
    {
        const Tokens head = startOf(m_head);
        Tokens readable = m_rules.hasBreakpoints() ? 0 : head - head % std::max<Tokens>(1, m_rules.interval);
        for (const Tokens mark : m_earlier.simulated.breakpoints)
            readable = std::max(readable, mark <= head + 1 ? mark : 0);
        return std::min(stored(), readable);
    }

    /// Two conversations with one prompt should share its entry. Workset's own runs start afresh by a decision.
    std::optional<CacheBreak> reportedLossInHead() const
    {
        const Tokens head = cachedHead();
        if (!m_isReported || m_trace.source == TraceSource::Run || involvesSideCall() || head < m_rules.minimum ||
            !fallsShortOf(head) || m_call.cacheScope != m_earlierCall.cacheScope)
            return std::nullopt;
        const std::optional<Divergence> at = changeWithin(head);
        if (!at || at->earlierSlot >= m_head)
            return hasExpired() ? std::optional(priced(BreakCause::Expired, head - m_read, {})) : std::nullopt;
        if (!areVersionsOfOnePrompt(m_trace, headOfWindow(m_before), headOfWindow(m_after)))
            return std::nullopt;
        return priced(causeOf(at), head - m_read, at);
    }

    std::optional<CacheBreak> accidentInHead() const
    {
        const Tokens head = stored() > 0 ? std::min(stored(), startOf(m_head)) : startOf(m_head);
        const std::optional<Divergence> at = changeWithin(head);
        if (!at || at->earlierSlot >= m_head || head < m_rules.minimum || !fallsShortOf(head) || hasExpired())
            return std::nullopt;
        const CacheBreak miss = priced(causeOf(at), head - m_read, at);
        const bool isAccident = miss.cause == BreakCause::ToolsReordered || miss.look != SpanLook::Other;
        return isAccident ? std::optional(miss) : std::nullopt;
    }

    bool isRewrite(const Divergence& at) const
    {
        return at.earlierSlot < m_head || lookOf(m_trace, at) != SpanLook::Other;
    }

    bool hasExpired() const
    {
        const auto asksForLonger = [&](const PlacedMark& placed) {
            return placed.mark.ttlSeconds > m_rules.ttlSeconds;
        };
        const bool isLong =
            std::ranges::any_of(m_earlierCall.marks, asksForLonger) || m_earlier.usage.cacheWriteLong.value_or(0) > 0;
        const Millis lifetime = Millis(1000) * std::max(m_rules.ttlSeconds, isLong ? m_rules.longTtlSeconds : 0);
        const std::optional<Millis>& then = m_earlierCall.times.started;
        return lifetime > 0 && then && m_call.times.started && *m_call.times.started - *then >= lifetime;
    }

    QSet<Digest> toolsIn(const std::vector<Slot>& window) const
    {
        QSet<Digest> digests;
        for (const Slot& slot : window) {
            if (m_trace.blocks[slot.block].kind == BlockKind::Tools)
                digests.insert(m_trace.blocks[slot.block].content.digest());
        }
        return digests;
    }

    BreakCause causeOf(const std::optional<Divergence>& at) const
    {
        const auto involves = [&](BlockKind kind) {
            return at &&
                   (m_trace.blocks[at->before].kind == kind || (at->after && m_trace.blocks[at->after].kind == kind));
        };
        if (m_call.cacheScope != m_earlierCall.cacheScope)
            return BreakCause::ModelChanged;
        if (m_call.followsCompaction)
            return BreakCause::Compacted;
        if (involves(BlockKind::Tools))
            return toolsIn(m_before) == toolsIn(m_after) ? BreakCause::ToolsReordered : BreakCause::ToolsChanged;
        if ((involves(BlockKind::System) && at->earlierSlot <= m_head) ||
            (involves(BlockKind::Instructions) && at->earlierSlot < m_head))
            return BreakCause::SystemChanged;
        if (at ? m_read == 0 && hasExpired() : m_figures.simulated.missedExpired || hasExpired())
            return BreakCause::Expired;
        if (!changedCacheSetting(m_earlierCall, m_call).isEmpty())
            return BreakCause::ParamsChanged;
        if (at)
            return m_call.purpose == CallPurpose::Compaction ? BreakCause::Compacted : BreakCause::HistoryEdited;
        if (m_rules.hasBreakpoints() && m_figures.simulated.breakpoints.empty())
            return BreakCause::BreakpointMissing;
        if (m_figures.simulated.missedLookback)
            return BreakCause::LookbackMissed;
        const bool cachedNothing = m_figures.simulated.stored == 0 && m_figures.usage.cacheWrite.value_or(0) == 0;
        return cachedNothing && m_read == 0 && !earlierReportedRead() ? BreakCause::BelowMinimum : BreakCause::Unknown;
    }

    CacheBreak priced(BreakCause cause, Tokens lost, const std::optional<Divergence>& at) const
    {
        CacheBreak miss{.cause = cause, .lost = lost, .basis = m_isReported ? Basis::Reported : Basis::Simulated};
        if (at && cause != BreakCause::ModelChanged && cause != BreakCause::Expired) {
            miss.at = at;
            miss.look = cause == BreakCause::Compacted ? SpanLook::Other : lookOf(m_trace, *at);
        }
        if (const std::optional<Prices>& prices = m_snapshot.profileOf(m_id).price) {
            Usage unbroken = m_figures.usage;
            const Tokens read = unbroken.cacheRead.value_or(0);
            const Tokens resent = std::min(lost, unbroken.input() - read);
            const Tokens fromWrites = std::min(resent, unbroken.cacheWrite.value_or(0));
            unbroken.cacheWrite = unbroken.cacheWrite.value_or(0) - fromWrites;
            unbroken.fresh -= resent - fromWrites;
            unbroken.cacheRead = read + resent;
            miss.extraCost = prices->costOf(m_figures.usage) - prices->costOf(unbroken);
        }
        return miss;
    }

    const Snapshot& m_snapshot;
    const Trace& m_trace;
    CallId m_id;
    const Call& m_call;
    const CallFigures& m_figures;
    const Call& m_earlierCall;
    const CallFigures& m_earlier;
    const CacheRules& m_rules;
    /// Where the call reports its cache use, that outranks the simulation.
    bool m_isReported;
    Tokens m_read;
    std::vector<Slot> m_before;
    std::vector<Slot> m_after;
    std::vector<Tokens> m_sizes;
    /// How many of the predecessor's slots are tools and system prompt.
    qint32 m_head = 0;
};

bool canBeJudged(const Trace& trace, CallId id, const CallFigures& figures)
{
    const Call& call = trace.calls[id];
    if (!figures.predecessor || call.status == CallStatus::Failed || call.status == CallStatus::Cancelled)
        return false;
    const Call& earlier = trace.calls[figures.predecessor];
    return earlier.status == CallStatus::Ok && !call.window.empty() && !earlier.window.empty() &&
           !overlapsPredecessor(earlier, call);
}

} // namespace

std::optional<CacheBreak> findCacheBreak(const Snapshot& snapshot, CallId call, const CallFigures& figures)
{
    return canBeJudged(snapshot.trace, call, figures) ? MissInquiry(snapshot, call, figures).loss() : std::nullopt;
}

std::optional<CacheBreak> explainMiss(const Snapshot& snapshot, CallId call)
{
    const CallFigures& figures = snapshot.figures[call];
    if (figures.cacheBreak || snapshot.trace.source == TraceSource::Run || !canBeJudged(snapshot.trace, call, figures))
        return figures.cacheBreak;
    MissInquiry inquiry(snapshot, call, figures);
    const std::optional<CacheBreak> unreported = figures.usage.cacheRead ? std::nullopt : inquiry.loss();
    const std::optional<CacheBreak> miss = unreported ? unreported : inquiry.neverCached();
    const std::optional<CacheBreak> latent = miss && miss->lost > 0 ? std::nullopt : inquiry.latentBreak();
    return latent ? latent : miss;
}

bool isLatent(const CacheBreak& miss)
{
    return miss.lost == 0 && miss.look != SpanLook::Other &&
           (miss.cause == BreakCause::SystemChanged || miss.cause == BreakCause::ToolsChanged);
}

bool overlapsPredecessor(const Call& earlier, const Call& call)
{
    const std::optional<Millis>& answered = earlier.times.firstByte;
    return !call.times.simulated && call.times.started && answered && *call.times.started < *answered;
}

} // namespace workset
