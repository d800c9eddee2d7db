#pragma once

#include "core/analysis/figures.h"

#include <map>
#include <span>

// What moving text out of the window saved and cost, from the trace alone.
namespace workset {

enum class ReductionKind : quint8 {
    /// A pointer or an index: the text is elsewhere, whole.
    Offload,
    Truncation,
    /// Written at the application's request, by a model or by extraction.
    Summary,
    Cards,
    /// The provider's own compaction, which cannot be read.
    Provider,
    /// A recorded harness put something much shorter in a block's place.
    Rewrite
};
/// What the block is, if it stands for other text. A rewrite shows only in a call's decisions.
std::optional<ReductionKind> reductionKindOf(const Block& block);

/// One piece of text, and the shorter one that took its place.
struct Reduction {
    ReductionKind kind = ReductionKind::Offload;
    /// The latest block that stood in.
    BlockId standIn;
    /// May be empty.
    MaterialId material;
    /// What it replaced: one block, or all that left the window in a compaction.
    std::vector<BlockId> originals;
    /// The first call that had it; a preview counts.
    CallId firstCall;
    /// Empty where the trace does not tell.
    std::optional<Tokens> before;
    Tokens after = 0;
    /// Input avoided in the calls that carried it, against keeping everything: less what reading it back
    /// added, and without the extra calls. May be negative.
    Tokens saved = 0;
    /// Whether the agent's last call still has it.
    bool isInWindow = false;
    /// The call in which the original took its place again.
    CallId undoneAt;
};

struct Trade {
    std::vector<Reduction> reductions;
    /// The calls in which each material entered again, whole or in part, because the model asked.
    std::map<MaterialId, std::vector<CallId>> readBack;

    /// Less `extraTokens`, this is the difference in input from keeping everything.
    Tokens saved = 0;
    Basis savedBasis = Basis::Counted;
    /// Calls that wrote summaries or cards, and calls that only asked for a material back.
    int compressionCalls = 0;
    int readBackCalls = 0;
    /// Their input.
    Tokens extraTokens = 0;
    Basis extraBasis = Basis::Reported;
    /// Cached tokens that had to be sent again because something in them was replaced.
    Tokens cacheRewritten = 0;
    Basis cacheBasis = Basis::Reported;
    /// What keeping everything would have cost, less what the run did cost. Simulated; empty without a price.
    std::optional<Dollars> moneySaved;
    /// Pointers that a model was sent, and those among them whose material never came back. A pointer to a
    /// read-back copy does not count again.
    int pointers = 0;
    int unreadPointers = 0;
    /// The first call that asked the provider to edit the context itself. What it cleared cannot be seen.
    CallId providerAskedAt;
};
/// `calls` are those of one branch, in order.
Trade tradeOf(const Snapshot& snapshot, std::span<const CallId> calls);

} // namespace workset
