#include "core/context/checkpoint.h"

#include <numeric>

namespace workset {
namespace {

/// More than the shortest index takes.
constexpr Tokens leastWorthCompacting = 200;

/// What would leave the window with each turn. It is 0 for those that have left.
QList<Tokens> movableTokens(const AssemblyInput& input)
{
    const QList<History::Turn>& turns = input.history.turns;
    QList<Tokens> sizes(turns.size());
    for (qsizetype i = input.history.firstOpenTurn(); i < turns.size(); ++i) {
        const History::Turn& turn = turns[i];
        for (const History::Items* items : {&turn.reply, &turn.input}) {
            for (const History::Item& item : *items) {
                const Block& block = input.trace.blocks[item.original];
                const bool moves =
                    items == &turn.reply || block.answersToolCall() || leavesWithItsTurn(block, !turn.call);
                if (moves && item.isSent() && !item.pinned)
                    sizes[i] += input.meter.of(input.trace.blocks[item.shown]);
            }
        }
    }
    return sizes;
}

/// What leaves with the turns up to `last`.
Tokens freedThrough(const AssemblyInput& input, const QList<Tokens>& sizes, qsizetype last)
{
    const History::Fold* fold = input.history.fold();
    return std::accumulate(sizes.begin() + input.history.firstOpenTurn(), sizes.begin() + last + 1,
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
    const QList<History::Turn>& turns = input.history.turns;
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
    const QList<Tokens> sizes = movableTokens(input);
    const Tokens whole = rule->of == ShareOf::Window ? input.profile.window.value_or(room) : room;
    Tokens limit = std::min(Tokens(rule->at * double(whole)), room - rule->freeTokens.value_or(0));
    if (rule->budget)
        limit = std::min(limit, tokens - freedThrough(input, sizes, sizes.size() - 1) + *rule->budget);
    if (tokens <= limit)
        return std::nullopt;

    // The latest call always stays, and those before it while they are small enough to leave room to work in.
    const qsizetype first = input.history.firstOpenTurn();
    const Tokens mostKept = std::min(rule->keepShare ? Tokens(*rule->keepShare * double(limit)) : limit / 3,
                                     rule->keepTokens.value_or(room));
    qsizetype firstKept = sizes.size() - 1;
    for (Tokens kept = sizes.back(); firstKept > first && sizes.size() - firstKept < rule->keepCalls; --firstKept) {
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
    const QList<History::Turn>& turns = input.history.turns;
    const qsizetype kept = takesLatest ? 0 : 1;
    if (turns.size() < kept + 2 || (!takesLatest && turns.size() - kept <= input.history.firstOpenTurn()))
        return std::nullopt;
    const qsizetype last = turns.size() - 1 - kept;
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
