#pragma once

#include "core/analysis/figures.h"

#include <span>

// Sums over calls. Each function takes the calls to cover, usually `Trace::callsOf` a branch or the start of that, and
// counts only those that succeeded.
namespace workset {

struct Totals {
    int calls = 0;
    int toolCalls = 0;
    /// Into the main agent's window.
    Tokens admitted = 0;
    /// The largest window of any call.
    Tokens peakWindow = 0;
    Tokens fresh = 0;
    Tokens cacheWrite = 0;
    Tokens cacheRead = 0;
    Tokens output = 0;
    /// Empty if any call has no price.
    std::optional<Dollars> cost = 0.0;
    /// The weakest basis among the calls.
    Basis admittedBasis = Basis::Counted;
    Basis inputBasis = Basis::Reported;
    Basis outputBasis = Basis::Reported;
    Basis cacheBasis = Basis::Reported;
    /// False if the server said nothing of its cache on any call: then no reads is not the same as no hits.
    bool knowsCacheUse = false;

    Tokens processed() const { return fresh + cacheWrite + cacheRead; }
    double cacheHitRate() const { return processed() > 0 ? double(cacheRead) / double(processed()) : 0; }
    /// Prices are the profile's, so a cost is at best an estimate from reported usage.
    Basis costBasis() const { return std::max(Basis::Estimated, cacheBasis); }
};
Totals totalsOf(const Snapshot& snapshot, std::span<const CallId> calls);
/// "59%", or "not reported".
QString formatCacheHitRate(const Totals& totals);

using TokensByKind = std::array<Tokens, keyCount<BlockKind>>;
TokensByKind tokensByKind(const Snapshot& snapshot, CallId call);

struct MaterialUse {
    MaterialId material;
    BlockId pointer;
    /// The first call that had the pointer in its place; a preview counts.
    CallId leftAt;
    Tokens tokens = 0;
    Tokens pointerTokens = 0;
    /// Input avoided: the difference, for every call that carried the pointer.
    Tokens saved = 0;
    /// The calls that it entered again, whole or in part.
    std::vector<CallId> readBackAt;
    /// Whether the last of the agent's calls still has the pointer.
    bool isOut = false;
};
std::vector<MaterialUse> materialUses(const Snapshot& snapshot, std::span<const CallId> calls);

struct SubagentUse {
    AgentId agent;
    std::vector<CallId> calls;
    /// Material that entered its own window.
    Tokens read = 0;
    Tokens processed = 0;
    /// Its report, once it has ended.
    BlockId report;
    Tokens handedBack = 0;
};
std::vector<SubagentUse> subagentUses(const Snapshot& snapshot, std::span<const CallId> calls);

/// What the spending cap counts: every billed call and failed attempt, on every branch.
struct Spending {
    Dollars cost = 0;
    /// Input and output of billed calls that have no price.
    Tokens unpricedTokens = 0;
};
Spending spendingOf(const Snapshot& snapshot);

/// What the call's reply did, such as "grep returnTo" or "answer".
QString describeCall(const Trace& trace, CallId call);

/// Warnings and retries on the branch, in words.
QStringList warningsOf(const Trace& trace, BranchId branch);

} // namespace workset
