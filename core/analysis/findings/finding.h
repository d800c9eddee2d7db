#pragma once

#include "core/analysis/figures.h"
#include "core/analysis/secret_scan.h"
#include "core/base/json.h"

#include <span>
#include <stop_token>

namespace workset {

/// The keys are a contract: builds name them in `workset check --fail-on`.
enum class FindingRule : quint8 {
    CacheBreak,
    CacheUnused,
    UnusedTools,
    LargeResult,
    DuplicateContent,
    RepeatedCall,
    BloatedInstructions,
    VaguePointer,
    RefetchedContent,
    UnexplainedShrink,
    UnpairedToolCall,
    LikelySecret
};
constexpr auto keysOf(FindingRule)
{
    return keyList("cache-break", "cache-unused", "unused-tools", "large-result", "duplicate-content", "repeated-call",
                   "bloated-instructions", "vague-pointer", "refetched-content", "unexplained-shrink",
                   "unpaired-tool-call", "likely-secret");
}

/// One place where a finding shows.
struct FindingEvidence {
    CallId call;
    /// Empty where the call as a whole is meant.
    BlockId block;
    /// The line of the block, from 1, or 0.
    int line = 0;
    /// Of the block, or of what the call lost.
    Tokens tokens = 0;
    /// How many calls carried the block.
    int calls = 1;
};

/// One cause of waste or risk, with all the places where it shows. It is put into words only when shown.
struct Finding {
    FindingRule rule = FindingRule::CacheBreak;
    /// Never empty. The first is the one that the words describe.
    std::vector<FindingEvidence> evidence;
    /// The input at stake, summed over calls, and what it cost. The cost is empty where a model has no price.
    Tokens tokens = 0;
    std::optional<Dollars> cost = 0.0;
    Basis basis = Basis::Reported;
    /// The first evidence's, for the rule that has one.
    std::optional<CacheBreak> miss;
    std::optional<SecretKind> secret;

    void add(const FindingEvidence& place, Tokens atStake, std::optional<Dollars> price, Basis basisOfTokens);
    /// A fault or a risk, which matters whatever it costs.
    bool isFault() const { return rule == FindingRule::LikelySecret || rule == FindingRule::UnpairedToolCall; }
};

/// Over those of `calls` that succeeded. The dearest come first, and then those with the most tokens.
std::vector<Finding> findingsOf(const Snapshot& snapshot, std::span<const CallId> calls,
                                const std::stop_token& stop = {});

struct FindingText {
    /// A few words, with no full stop.
    QString headline;
    QString details;
    QString remedy;

    QString message() const { return headline + ". " + details; }
};
FindingText describeFinding(const Snapshot& snapshot, const Finding& finding);
/// "12,400 tokens, $0.031 (reported)". Empty where no tokens are at stake.
QString describeStake(const Finding& finding);
Json findingJson(const Snapshot& snapshot, const Finding& finding);

} // namespace workset
