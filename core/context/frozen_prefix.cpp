#include "core/context/frozen_prefix.h"

#include <QSet>

namespace workset {
namespace {

using PlannedBlocks = std::span<const PlannedBlock>;

enum class PromptTier : quint8 { Stable, Context, Volatile };
constexpr auto keysOf(PromptTier)
{
    return keyList("stable", "context", "volatile");
}

PromptTier promptTierOf(const Block& block)
{
    if (block.kind == BlockKind::Tools || block.kind == BlockKind::System)
        return PromptTier::Stable;
    const bool isVolatile = block.why.rule == Rule::CatalogueListing || block.why.rule == Rule::EnvironmentAhead;
    return isVolatile ? PromptTier::Volatile : PromptTier::Context;
}

void nameTiers(const Trace& trace, Assembly& assembly)
{
    std::map<PromptTier, QStringList> tiers;
    for (const PlannedBlock& planned : assembly.window) {
        if (const Block& block = planned.in(trace); isStanding(block))
            tiers[promptTierOf(block)] += titleOf(block);
    }
    for (const auto& [tier, titles] : tiers)
        assembly.decisions.push_back({{Rule::StableTier, {keyOf(tier), oneLine(titles.join(", "), 200)}}});
}

/// Where the latest reply and what followed it start.
size_t startOfLatestTurn(const History::Turn& turn, PlannedBlocks window)
{
    const auto isInTurn = [&](const PlannedBlock& planned) {
        const auto* id = std::get_if<BlockId>(&planned.block);
        return id && std::ranges::count(turn.reply, *id, &History::Item::shown) +
                             std::ranges::count(turn.input, *id, &History::Item::shown) >
                         0;
    };
    return size_t(std::ranges::find_if(window, isInTurn) - window.begin());
}

/// The blocks of `these` whose content `those` lack.
std::vector<const PlannedBlock*> lackedBy(const Trace& trace, PlannedBlocks these, PlannedBlocks those)
{
    QHash<Digest, int> there;
    for (const PlannedBlock& planned : those)
        ++there[planned.in(trace).content.digest()];
    std::vector<const PlannedBlock*> lacked;
    for (const PlannedBlock& planned : these) {
        if (--there[planned.in(trace).content.digest()] < 0)
            lacked.push_back(&planned);
    }
    return lacked;
}

std::vector<Decision> waitingChanges(const Trace& trace, PlannedBlocks sent, PlannedBlocks wanted)
{
    std::vector<Decision> decisions;
    QSet<QString> named;
    const auto name = [&](const PlannedBlock& planned, BlockId id) {
        // What stands for a block goes by that block's name.
        const Block& shown = planned.in(trace);
        const bool standsIn = shown.origin.material && shown.why.rule != Rule::ReadBack;
        const QString title = titleOf(standsIn ? trace.blocks[trace.materials[shown.origin.material].block] : shown);
        if (!named.contains(title))
            decisions.push_back({{Rule::ChangeWaits, {title}}, id});
        named.insert(title);
    };
    for (const PlannedBlock* leaving : lackedBy(trace, sent, wanted))
        name(*leaving, std::get<BlockId>(leaving->block));
    for (const PlannedBlock* entering : lackedBy(trace, wanted, sent))
        name(*entering, {});
    return decisions;
}

} // namespace

void holdPrefix(const AssemblyInput& input, Assembly& assembly)
{
    const Trace& trace = input.trace;
    const History::Turn& turn = input.history.turns.back();
    if (!turn.call || input.history.followsCompaction(trace) ||
        trace.strategyNameOf(turn.call) != input.strategy.name ||
        trace.documents[trace.calls[turn.call].profile] != documentOf(input.profile))
        return nameTiers(trace, assembly);

    std::vector<PlannedBlock> window;
    for (const Slot& slot : trace.windowOf(turn.call))
        window.push_back({slot.block, slot.role, slot.opens});
    const size_t latest = startOfLatestTurn(turn, assembly.window);
    const std::vector<Decision> waiting = waitingChanges(trace, window, PlannedBlocks(assembly.window).first(latest));
    if (waiting.empty())
        return;

    const size_t sent = window.size();
    window.insert(window.end(), assembly.window.begin() + qsizetype(latest), assembly.window.end());
    if (window.size() > sent)
        window[sent].opens = window[sent].role == window[sent - 1].role ? Opens::Part : Opens::Message;
    Tokens tokens = 0;
    for (PlannedBlock& planned : window) {
        const Block& block = planned.in(trace);
        planned.tokens = input.meter.of(block) + input.meter.framing(block, planned.opens, &planned == window.data());
        tokens += planned.tokens;
    }
    if (tokens > input.profile.inputRoom()) {
        assembly.decisions.push_back({{Rule::PrefixReleased, {tokens, input.profile.inputRoom()}}});
        return nameTiers(trace, assembly);
    }

    // The mark at the end moves on; the others stay where they were.
    assembly.marks = trace.calls[turn.call].marks;
    if (!assembly.marks.empty() && size_t(assembly.marks.back().slot) == sent - 1)
        assembly.marks.back().slot = qint32(window.size() - 1);
    assembly.window = std::move(window);
    std::erase_if(assembly.decisions, [&](const Decision& decision) {
        return decision.block && std::ranges::count(turn.input, decision.block, &History::Item::original) +
                                         std::ranges::count(turn.reply, decision.block, &History::Item::original) ==
                                     0;
    });
    assembly.decisions.insert(assembly.decisions.end(), waiting.begin(), waiting.end());
}

} // namespace workset
