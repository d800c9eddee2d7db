#include "core/context/pressure.h"

#include <QSet>

namespace workset {
namespace {

/// Up to this size a pointer may be no smaller than what it replaces.
constexpr Tokens leastWorthAPointer = 100;
constexpr Tokens usualPointer = 50;

struct Candidate {
    BlockId block;
    Tokens tokens = 0;
    /// 0 for a result of the latest call.
    int age = 0;
    bool pinned = false;
};

/// The results and subagent reports that stand in the conversation in full.
std::vector<Candidate> resultsIn(const AssemblyInput& input, std::span<const PlannedBlock> conversation)
{
    QSet<BlockId> sent;
    for (const PlannedBlock& planned : conversation) {
        if (const auto* id = std::get_if<BlockId>(&planned.block))
            sent.insert(*id);
    }
    std::vector<Candidate> results;
    int age = int(input.history.turns.size());
    for (const History::Turn& turn : input.history.turns) {
        --age;
        for (const History::Item& item : turn.input) {
            const Block& block = input.trace.blocks[item.original];
            if (block.answersToolCall() && sent.contains(item.original))
                results.push_back({item.original, input.meter.of(block), age, item.pinned});
        }
    }
    return results;
}

} // namespace

std::vector<Needs::Offload> offloadsForBudget(const AssemblyInput& input, std::span<const PlannedBlock> conversation)
{
    const std::optional<Strategy::Offload>& rule = input.strategy.pressure.offload;
    if (!rule)
        return {};
    const std::vector<Candidate> results = resultsIn(input, conversation);
    Tokens held = 0;
    for (const Candidate& result : results)
        held += result.tokens;
    if (held <= rule->budget)
        return {};

    std::vector<Needs::Offload> offloads;
    Tokens remaining = held;
    for (const Candidate& result : results) {
        if (double(remaining) <= double(rule->budget) * rule->downTo)
            break;
        if (result.pinned || result.age < rule->keepCalls ||
            result.tokens < std::max(rule->minTokens, leastWorthAPointer))
            continue;
        offloads.push_back({result.block, result.tokens, {Rule::OverBudget, {result.tokens, held, rule->budget}}});
        remaining -= result.tokens;
    }
    return offloads;
}

std::vector<Needs::Offload> offloadsForWindow(const AssemblyInput& input, std::span<const PlannedBlock> conversation,
                                              Tokens tokens)
{
    const Tokens room = input.profile.inputRoom();
    std::vector<Needs::Offload> offloads;
    Tokens remaining = tokens;
    for (const Candidate& result : resultsIn(input, conversation)) {
        // Old results leave with some margin, so that the next call need not break the cache again. The latest ones
        // have not been seen yet and leave only if they must.
        if (remaining <= (result.age > 0 ? room * 3 / 4 : room))
            break;
        if (result.pinned || result.tokens < leastWorthAPointer)
            continue;
        offloads.push_back({result.block, result.tokens, {Rule::OverWindow, {result.tokens, tokens, room}}});
        remaining -= result.tokens - usualPointer;
    }
    return offloads;
}

} // namespace workset
