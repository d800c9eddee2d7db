#include "core/context/history.h"

#include "core/context/history_reader.h"

namespace workset {

bool isProgressCopy(const Block& block)
{
    return block.why.rule == Rule::ProgressBroughtBack || block.why.rule == Rule::Recited;
}

bool isStanding(const Block& block)
{
    switch (block.why.rule) {
    case Rule::PreloadByPath:
    case Rule::PreloadBySize:
    case Rule::LeftOutNote:
    case Rule::FileList:
    case Rule::EnvironmentAhead:
    case Rule::RepoMap:
    case Rule::RetrievedChunk:
    case Rule::TierOverview:
    case Rule::CatalogueListing:
    case Rule::AlwaysAdmitted: return true;
    case Rule::NestedInstructions:
    case Rule::PathRule:
    case Rule::AdmittedByRank:
    case Rule::AdmittedByModel:
    case Rule::AdmittedAgain:
    case Rule::Mentioned:
    case Rule::SlashCommand: return false;
    default:
        return block.kind == BlockKind::Tools || block.kind == BlockKind::System ||
               block.kind == BlockKind::Instructions;
    }
}

History History::at(const Trace& trace, EntryId head)
{
    return HistoryReader().at(trace, head);
}

const History::Item* History::Turn::resultOf(const Trace& trace, const Item& toolCall) const
{
    const QString& id = trace.blocks[toolCall.original].origin.toolCallId;
    const auto result = std::ranges::find_if(
        input, [&](const Item& item) { return trace.blocks[item.original].origin.toolCallId == id; });
    return result != input.end() ? &*result : nullptr;
}

bool History::Turn::isCompactedByProvider(const Trace& trace) const
{
    return std::ranges::any_of(
        reply, [&](const Item& item) { return !item.removed && isProviderCompaction(trace.blocks[item.original]); });
}

qsizetype History::firstOpenTurn() const
{
    const auto isCovered = [&](const Turn& turn) { return fold() && turn.call <= fold()->through; };
    return std::partition_point(turns.begin() + 1, turns.end(), isCovered) - turns.begin();
}

bool History::followsCompaction(const Trace& trace) const
{
    return turns.back().isCompactedByProvider(trace) || std::ranges::any_of(recentChanges, [&](EntryId id) {
               return fold() && trace.history[id].kind == EntryKind::Fold &&
                      trace.history[id].block == fold()->item.original;
           });
}

const History::Item* History::find(const Trace& trace, BlockId block) const
{
    for (const Turn& turn : turns) {
        for (const Items* items : {&turn.reply, &turn.input}) {
            for (const Item& item : *items) {
                if (item.original == block || item.shown == block)
                    return &item;
            }
        }
    }
    for (const Fold& one : folds) {
        if (one.item.original == block || one.item.shown == block)
            return &one.item;
    }
    const Block& wanted = trace.blocks[block];
    for (const auto& [key, item] : standing) {
        if (item.shown == block || (isStanding(wanted) && key == StandingKey(wanted.kind, wanted.origin.label)))
            return &item;
    }
    return nullptr;
}

std::vector<BlockId> History::pendingToolCalls(const Trace& trace) const
{
    std::vector<BlockId> pending;
    const Turn& turn = turns.back();
    for (const Item& item : turn.reply) {
        if (trace.blocks[item.original].kind == BlockKind::ToolCall && item.isSent() && !turn.resultOf(trace, item))
            pending.push_back(item.original);
    }
    return pending;
}

bool History::awaitsUser(const Trace& trace) const
{
    const auto holds = [&](const Items& items, BlockKind kind) {
        return std::ranges::any_of(items, [&](const Item& item) { return trace.blocks[item.original].kind == kind; });
    };
    return !holds(turns.back().reply, BlockKind::ToolCall) && !holds(turns.back().input, BlockKind::User);
}

} // namespace workset
