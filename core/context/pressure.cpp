#include "core/context/pressure.h"

#include "core/context/checkpoint.h"

#include <numeric>

namespace workset {
namespace {

constexpr Tokens usualPointer = 50;

struct Candidate {
    BlockId block;
    /// Of what is shown.
    Tokens tokens = 0;
    /// 0 for the input of the latest call.
    int age = 0;
    bool pinned = false;
    bool isWhole = false;
};
using Candidates = std::vector<Candidate>;

/// What the conversation holds beside replies, pointers and the user's messages, oldest first.
Candidates inputsIn(const AssemblyInput& input, std::span<const PlannedBlock> conversation)
{
    std::vector<bool> isSent(size_t(input.trace.blocks.size()));
    for (const PlannedBlock& planned : conversation) {
        if (const auto* id = std::get_if<BlockId>(&planned.block))
            isSent[size_t(id->value)] = true;
    }
    Candidates inputs;
    int age = int(input.history.turns.size());
    for (const History::Turn& turn : input.history.turns) {
        --age;
        for (const History::Item& item : turn.input) {
            if (!isSent[size_t(item.shown.value)])
                continue;
            const Block& shown = input.trace.blocks[item.shown];
            if (shown.kind != BlockKind::Pointer && shown.kind != BlockKind::User)
                inputs.push_back({item.original, input.meter.of(shown), age, item.pinned, item.shown == item.original});
        }
    }
    return inputs;
}

/// Results and subagents' reports.
Candidates resultsIn(const AssemblyInput& input, std::span<const PlannedBlock> conversation)
{
    Candidates results = inputsIn(input, conversation);
    std::erase_if(results, [&](const Candidate& one) { return !input.trace.blocks[one.block].answersToolCall(); });
    return results;
}

/// What the model read back, it asked for in full: shortening that at once would send it round in circles.
bool mayShorten(const AssemblyInput& input, const Candidate& result)
{
    const Block& block = input.trace.blocks[result.block];
    return !result.pinned && block.kind == BlockKind::Result && block.why.rule != Rule::ReadBack &&
           block.content.type() == ContentType::Text;
}

std::vector<Needs::Offload> offloadsOnArrival(const AssemblyInput& input, const OffloadRule& rule,
                                              const Candidates& results)
{
    std::vector<Needs::Offload> offloads;
    for (const Candidate& result : results) {
        if (rule.onArrival && result.age == 0 && result.tokens > *rule.onArrival && mayShorten(input, result))
            offloads.push_back({result.block, {Rule::LargeOnArrival, {result.tokens, *rule.onArrival}}});
    }
    return offloads;
}

std::vector<Needs::Offload> offloadsInBatch(const OffloadRule& rule, const Candidates& results)
{
    const Tokens held =
        std::transform_reduce(results.begin(), results.end(), Tokens(0), std::plus(), std::mem_fn(&Candidate::tokens));
    std::vector<Needs::Offload> offloads;
    Tokens remaining = held;
    for (const Candidate& result : results) {
        if (result.pinned || result.age < rule.keepCalls ||
            result.tokens < std::max(rule.minTokens, leastWorthAPointer))
            continue;
        const bool isOld = rule.afterCalls && result.age >= *rule.afterCalls;
        if (!isOld && (held <= rule.budget || double(remaining) <= double(rule.budget) * rule.downTo))
            break;
        Reason why{Rule::OverBudget, {result.tokens, held, rule.budget}};
        if (const bool masks = rule.form == OffloadForm::Placeholder; masks || isOld)
            why = {masks ? Rule::Masked : Rule::OverAge, {result.tokens, qint64(result.age)}};
        offloads.push_back({result.block, std::move(why)});
        remaining -= result.tokens;
    }
    if (held - remaining < rule.batchTokens)
        offloads.clear();
    return offloads;
}

std::optional<Needs::Shortening> cardsDue(const AssemblyInput& input, const CardsRule& rule, const Candidates& results)
{
    for (const Candidate& result : results) {
        const Block& block = input.trace.blocks[result.block];
        if (result.age >= rule.keepCalls && result.tokens >= rule.minTokens && !block.isError &&
            rule.tools.contains(block.origin.toolName) && mayShorten(input, result))
            return Needs::Shortening{result.block, result.tokens, std::min(rule.maxTokens, result.tokens / 2)};
    }
    return std::nullopt;
}

std::vector<Needs::Offload> offloadsForWindow(const AssemblyInput& input, const Candidates& results, Tokens tokens,
                                              bool takesLatest)
{
    const Tokens room = input.profile.inputRoom();
    std::vector<Needs::Offload> offloads;
    Tokens remaining = tokens;
    for (const Candidate& result : results) {
        // Old results leave with some margin, so that the next call need not break the cache again. The latest ones
        // have not been seen yet and leave only if they must.
        if (remaining <= (result.age > 0 ? room * 3 / 4 : room) || (result.age == 0 && !takesLatest))
            break;
        if (result.pinned || result.tokens < leastWorthAPointer)
            continue;
        offloads.push_back({result.block, {Rule::OverWindow, {result.tokens, tokens, room}}});
        remaining -= result.tokens - usualPointer;
    }
    return offloads;
}

/// All that is left to shorten by now is what the user added, and notes.
std::optional<Needs> lastTruncation(const AssemblyInput& input, const Candidates& inputs, Tokens excess)
{
    const Candidate* largest = nullptr;
    for (const Candidate& one : inputs) {
        const bool isText = input.trace.blocks[one.block].content.type() == ContentType::Text;
        if (one.isWhole && !one.pinned && isText && (!largest || one.tokens > largest->tokens))
            largest = &one;
    }
    if (!largest || largest->tokens <= 2 * leastWorthAPointer)
        return std::nullopt;
    const Tokens budget = largest->tokens - excess - input.profile.inputRoom() / 4;
    return Needs{.truncation = {{largest->block, largest->tokens, std::max(leastWorthAPointer, budget)}}};
}

} // namespace

std::optional<Needs> needsOfStrategy(const AssemblyInput& input, std::span<const PlannedBlock> conversation,
                                     Tokens tokens)
{
    const Strategy::Pressure& rules = input.strategy.pressure;
    Candidates results = resultsIn(input, conversation);
    std::erase_if(results, [](const Candidate& result) { return !result.isWhole; });
    if (rules.offload) {
        if (auto offloads = offloadsOnArrival(input, *rules.offload, results); !offloads.empty())
            return Needs{.offloads = std::move(offloads)};
    }
    // A source that is about to become cards must not push other results out first.
    const bool mayCompress = isCheckpoint(input);
    if (const auto cards = rules.cards && mayCompress ? cardsDue(input, *rules.cards, results) : std::nullopt)
        return Needs{.cards = cards};
    if (rules.offload) {
        if (auto offloads = offloadsInBatch(*rules.offload, results); !offloads.empty())
            return Needs{.offloads = std::move(offloads)};
    }
    if (!mayCompress)
        return std::nullopt;
    if (const auto compaction = compactionDue(input, tokens))
        return Needs{.compaction = compaction};
    for (const Candidate& result : results) {
        if (rules.truncate && result.tokens > rules.truncate->maxTokens && mayShorten(input, result))
            return Needs{.truncation = {{result.block, result.tokens, rules.truncate->maxTokens}}};
    }
    return std::nullopt;
}

std::optional<Needs> needsOfWindow(const AssemblyInput& input, std::span<const PlannedBlock> conversation,
                                   Tokens tokens)
{
    const Strategy::Pressure& rules = input.strategy.pressure;
    const Candidates results = resultsIn(input, conversation);
    const bool compacts = rules.compact && isCheckpoint(input);
    for (const bool takesLatest : {!compacts, true}) {
        if (auto offloads = offloadsForWindow(input, results, tokens, takesLatest); !offloads.empty())
            return Needs{.offloads = std::move(offloads)};
        if (const auto compaction = compacts ? compactionForWindow(input, tokens, takesLatest) : std::nullopt)
            return Needs{.compaction = compaction};
    }
    if (!rules.truncate || !isCheckpoint(input))
        return std::nullopt;
    return lastTruncation(input, inputsIn(input, conversation), tokens - input.profile.inputRoom());
}

} // namespace workset
