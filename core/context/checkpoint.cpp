#include "core/context/checkpoint.h"

#include <numeric>

namespace workset {
namespace {

/// More than the shortest index takes.
constexpr Tokens leastWorthCompacting = 200;

/// What would leave the window with each turn.
std::vector<Tokens> movableTokens(const AssemblyInput& input)
{
    std::vector<Tokens> sizes;
    for (const History::Turn& turn : input.history.turns) {
        Tokens& tokens = sizes.emplace_back(0);
        for (const std::vector<History::Item>* items : {&turn.reply, &turn.input}) {
            for (const History::Item& item : *items) {
                const Block& block = input.trace.blocks[item.original];
                const bool moves =
                    items == &turn.reply || block.answersToolCall() || leavesWithItsTurn(block, !turn.call);
                tokens += moves && item.isSent() && !item.pinned ? input.meter.of(input.trace.blocks[item.shown]) : 0;
            }
        }
    }
    return sizes;
}

/// What leaves with the turns up to `last`.
Tokens freedThrough(const AssemblyInput& input, const std::vector<Tokens>& sizes, size_t last)
{
    const History::Fold* fold = input.history.fold();
    return std::accumulate(sizes.begin() + qsizetype(input.history.firstOpenTurn()),
                           sizes.begin() + qsizetype(last) + 1,
                           fold ? input.meter.of(input.trace.blocks[fold->item.shown]) : 0);
}

bool hasJustFallenBack(const AssemblyInput& input)
{
    return std::ranges::any_of(input.history.recentChanges,
                               [&](EntryId id) { return input.trace.history[id].why.rule == Rule::UserFellBack; });
}

/// The provider reads nothing before its own compaction, so those turns are saved and leave here too.
std::optional<Needs::Compaction> compactionAfterProvider(const AssemblyInput& input, Tokens tokens)
{
    const std::vector<History::Turn>& turns = input.history.turns;
    if (turns.size() <= input.history.firstOpenTurn() + 1 || !turns.back().isCompactedByProvider(input.trace) ||
        hasJustFallenBack(input))
        return std::nullopt;
    const std::optional<ProviderRule>& rule = input.strategy.pressure.provider;
    return Needs::Compaction{turns[turns.size() - 2].call, CompactForm::Index, 2 * leastWorthCompacting, tokens,
                             rule ? rule->compactAt.value_or(0) : 0};
}

} // namespace

bool leavesWithItsTurn(const Block& block, bool isFirstTurn)
{
    switch (block.why.rule) {
    // What came with the task stays with it.
    case Rule::FileListAppended:
    case Rule::EnvironmentAppended: return !isFirstTurn;
    case Rule::NestedInstructions:
    case Rule::PathRule:
    case Rule::AdmittedByRank:
    case Rule::AdmittedByModel:
    case Rule::AdmittedAgain:
    case Rule::Mentioned:
    case Rule::SlashCommand: return true;
    default: return false;
    }
}

bool isCheckpoint(const AssemblyInput& input)
{
    return input.history.pendingToolCalls(input.trace).empty();
}

std::optional<Needs::Compaction> compactionDue(const AssemblyInput& input, Tokens tokens)
{
    if (const auto compaction = compactionAfterProvider(input, tokens))
        return compaction;
    const std::optional<CompactRule>& rule = input.strategy.pressure.compact;
    const Tokens room = input.profile.inputRoom();
    if (!rule || input.history.keepsFullText)
        return std::nullopt;
    const std::vector<Tokens> sizes = movableTokens(input);
    const Tokens whole = rule->of == ShareOf::Window ? input.profile.window.value_or(room) : room;
    Tokens limit = std::min(Tokens(rule->at * double(whole)), room - rule->freeTokens.value_or(0));
    if (rule->budget)
        limit = std::min(limit, tokens - freedThrough(input, sizes, sizes.size() - 1) + *rule->budget);
    if (tokens <= limit)
        return std::nullopt;

    // The latest call always stays, and those before it while they are small enough to leave room to work in.
    const size_t first = input.history.firstOpenTurn();
    const Tokens mostKept = std::min(rule->keepShare ? Tokens(*rule->keepShare * double(limit)) : limit / 3,
                                     rule->keepTokens.value_or(room));
    size_t firstKept = sizes.size() - 1;
    for (Tokens kept = sizes.back(); firstKept > first && sizes.size() - firstKept < size_t(rule->keepCalls);
         --firstKept) {
        kept += sizes[firstKept - 1];
        if (kept > mostKept)
            break;
    }
    // A compaction breaks the cache and may cost a call, so it must gain at least what it puts back.
    if (firstKept <= first ||
        freedThrough(input, sizes, firstKept - 1) < std::max({2 * rule->maxTokens, limit / 8, leastWorthCompacting}))
        return std::nullopt;
    return Needs::Compaction{input.history.turns[firstKept - 1].call, rule->form, rule->maxTokens, tokens, limit};
}

std::optional<Needs::Compaction> compactionForWindow(const AssemblyInput& input, Tokens tokens, bool takesLatest)
{
    const std::vector<History::Turn>& turns = input.history.turns;
    const size_t kept = takesLatest ? 0 : 1;
    if (turns.size() < kept + 2 || (!takesLatest && turns.size() - kept <= input.history.firstOpenTurn()))
        return std::nullopt;
    const size_t last = turns.size() - 1 - kept;
    const Tokens freed = freedThrough(input, movableTokens(input), last);
    const Tokens room = input.profile.inputRoom();
    if (freed < leastWorthCompacting)
        return std::nullopt;
    const CompactRule& rule = *input.strategy.pressure.compact;
    const Tokens budget = std::clamp<Tokens>(freed - (tokens - room), 0, std::min(rule.maxTokens, freed / 2));
    // With no turn left to take, what stands for the earlier ones gives way, once, to the shortest index.
    if (last < input.history.firstOpenTurn()) {
        const std::vector<History::Fold>& folds = input.history.folds;
        if (folds.size() > 1 && folds[folds.size() - 2].through == folds.back().through)
            return std::nullopt;
        return Needs::Compaction{turns[last].call, CompactForm::Index, 0, tokens, room};
    }
    const bool maySummarise = budget >= leastWorthCompacting && !hasJustFallenBack(input);
    return Needs::Compaction{turns[last].call, maySummarise ? rule.form : CompactForm::Index, budget, tokens, room};
}

} // namespace workset
