#pragma once

#include "core/analysis/cache_model.h"
#include "core/analysis/meter.h"

namespace workset {

/// The first place where a request departs from its predecessor, other than by growing at the end.
struct Divergence {
    /// Its place in this request and in the predecessor, which differ only by what a log leaves out.
    qint32 slot = 0;
    qint32 earlierSlot = 0;
    BlockId before;
    /// Empty where the request simply ends early.
    BlockId after;
    /// The first differing byte in the two blocks, at the start of a character, and its number in characters.
    qsizetype byteOffset = 0;
    qsizetype offset = 0;
};

enum class BreakCause : quint8 {
    ModelChanged,
    ToolsChanged,
    ToolsReordered,
    SystemChanged,
    ParamsChanged,
    HistoryEdited,
    Compacted,
    Expired,
    BelowMinimum,
    BreakpointMissing,
    LookbackMissed,
    Unknown
};
constexpr auto keysOf(BreakCause)
{
    return keyList("model_changed", "tools_changed", "tools_reordered", "system_changed", "params_changed",
                   "history_edited", "compacted", "expired", "below_minimum", "breakpoint_missing", "lookback_missed",
                   "unknown");
}

/// What the changed span at a divergence looks like.
enum class SpanLook : quint8 { Other, Time, Identifier, Counter, KeyOrder };
constexpr auto keysOf(SpanLook)
{
    return keyList("other", "time", "id", "counter", "key_order");
}

/// The call read less from the cache than its predecessor had left there.
struct CacheBreak {
    BreakCause cause = BreakCause::Unknown;
    Tokens lost = 0;
    /// The change to blame, if one is. It is not the call's first where the provider read past that.
    std::optional<Divergence> at;
    SpanLook look = SpanLook::Other;
    /// What sending those tokens again cost over reading them.
    std::optional<Dollars> extraCost;
    Basis basis = Basis::Simulated;
};

/// Everything computed about one call.
struct CallFigures {
    /// The call that this one continues: the same agent's last successful one.
    CallId predecessor;
    Delta<Tokens> sizes;
    Basis sizeBasis = Basis::Counted;
    /// What the model's earlier reports had taught about its estimates; see `Meter`.
    double correction = 1;
    /// The window as known before any usage was reported for this call.
    Tokens expected = 0;
    Tokens window = 0;
    Basis windowBasis = Basis::Counted;
    /// The reported window less the blocks' sum: framing that only the provider sees.
    Tokens unattributed = 0;
    /// The report is so far below what was sent that the server must have dropped some.
    bool promptCut = false;
    Basis outputBasis = Basis::Counted;

    /// Material that entered this agent's window with this call.
    Tokens admitted = 0;
    /// Blocks that entered and left since the predecessor, apart from the conversation's own growth.
    Tokens movedIn = 0;
    Tokens movedOut = 0;

    CacheUse simulated;
    /// Reported where known, else simulated.
    Usage usage;
    Basis cacheBasis = Basis::Simulated;
    std::optional<Dollars> cost;
    std::optional<Divergence> divergence;
    std::optional<CacheBreak> cacheBreak;

    /// Estimates that were fitted to the reported usage are better than the meter's own.
    bool hasFittedSizes() const { return sizeBasis == Basis::Estimated && windowBasis == Basis::Reported; }
};

/// A trace with its figures, at one moment. Every view is computed from one of these. Cheap to copy.
struct Snapshot {
    Trace trace;
    Table<CallFigures, CallId> figures;
    /// By the trace's document ids; entries for strategies are unused.
    Table<Profile, DocumentId> profiles;

    std::vector<Tokens> sizesOf(CallId call) const
    {
        return figures[call].sizes.expand([this](CallId base) -> auto& { return figures[base].sizes; });
    }
    const Profile& profileOf(CallId call) const { return profiles[trace.calls[call].profile]; }
    /// The meter that sized this call's new blocks.
    Meter meterOf(CallId call) const { return Meter(profileOf(call).tokens, figures[call].correction); }
};

} // namespace workset
