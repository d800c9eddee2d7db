#include "core/context/history.h"

#include "core/context/checkpoint.h"

#include <QHash>
#include <QSet>

#include <ranges>

namespace workset {
namespace {

bool isUserEdit(const Trace& trace, const Entry& entry)
{
    if (entry.kind == EntryKind::Append)
        return trace.blocks[entry.block].why.rule == Rule::UserAdded;
    return entry.kind != EntryKind::Undo && actorOf(entry.why.rule) == Actor::User;
}

void applyChange(const Entry& entry, History::Item& item)
{
    switch (entry.kind) {
    case EntryKind::Replace: item = {item.original, entry.replacement}; break;
    case EntryKind::Remove: item = {item.original, item.shown, false, true}; break;
    // What the user brought back is pinned, or the strategy would take it out again at once.
    case EntryKind::Reinstate:
    case EntryKind::Pin: item = {item.original, item.original, true}; break;
    case EntryKind::Unpin: item.pinned = false; break;
    default: break;
    }
}

/// False if the entry is not about a compaction.
bool applyToFolds(const Entry& entry, History& history)
{
    if (entry.kind == EntryKind::Fold) {
        history.folds.push_back({{entry.block, entry.replacement}, entry.through});
        history.keepsFullText = false;
        return true;
    }
    const auto fold =
        std::ranges::find(history.folds, entry.block, [](const History::Fold& one) { return one.item.original; });
    if (fold == history.folds.end())
        return false;
    if (entry.kind == EntryKind::Reinstate) {
        history.folds.erase(fold, history.folds.end());
        history.keepsFullText = true;
    } else {
        applyChange(entry, fold->item);
    }
    return true;
}

/// What is pinned stays, and so do the other half of its pair and what the model said with it.
void foldTurn(const Trace& trace, History::Turn& turn)
{
    QSet<QString> keptPairs;
    bool keepsReply = false;
    for (const std::vector<History::Item>* items : {&turn.reply, &turn.input}) {
        for (const History::Item& item : *items) {
            const QString& pair = trace.blocks[item.original].origin.toolCallId;
            if (item.pinned && (items == &turn.reply || !pair.isEmpty())) {
                keptPairs.insert(pair);
                keepsReply = true;
            }
        }
    }
    for (std::vector<History::Item>* items : {&turn.reply, &turn.input}) {
        for (History::Item& item : *items) {
            const QString& pair = trace.blocks[item.original].origin.toolCallId;
            item.folded = pair.isEmpty() ? items == &turn.reply && !keepsReply : !keptPairs.contains(pair);
        }
    }
}

void markFolded(const Trace& trace, History& history)
{
    const History::Fold* fold = history.fold();
    if (!fold)
        return;
    for (History::Turn& turn : history.turns) {
        const bool isCovered = turn.call <= fold->through;
        if (isCovered)
            foldTurn(trace, turn);
        for (History::Item& item : turn.input) {
            const Block& block = trace.blocks[item.original];
            const bool leaves = isProgressCopy(block) ||
                                (isCovered && !block.answersToolCall() && leavesWithItsTurn(block, !turn.call));
            item.folded |= leaves && !item.pinned && item.original < fold->item.original;
        }
    }
}

} // namespace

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
    std::vector<EntryId> path;
    QSet<EntryId> undone;
    for (EntryId id = head; id; id = trace.history[id].parent) {
        if (!undone.contains(id))
            path.push_back(id);
        if (trace.history[id].kind == EntryKind::Undo)
            undone.insert(trace.history[id].undone);
    }

    History history;
    struct Place {
        size_t turn = 0;
        bool inReply = false;
        size_t index = 0;
    };
    QHash<BlockId, Place> places;
    for (const EntryId id : path | std::views::reverse) {
        const Entry& entry = trace.history[id];
        if (isUserEdit(trace, entry))
            history.undoable.push_back(id);
        if (entry.kind == EntryKind::Append) {
            if (entry.call && entry.call != history.turns.back().call) {
                history.turns.push_back({entry.call});
                history.recentChanges.clear();
            }
            std::vector<Item>& items = entry.call ? history.turns.back().reply : history.turns.back().input;
            places.insert(entry.block, {history.turns.size() - 1, bool(entry.call), items.size()});
            items.push_back({entry.block, entry.block});
            continue;
        }
        history.recentChanges.push_back(id);
        if (applyToFolds(entry, history))
            continue;
        if (entry.kind == EntryKind::SetSystem) {
            history.system = entry.block;
        } else if (const auto place = places.constFind(entry.block); place != places.cend()) {
            Turn& turn = history.turns[place->turn];
            applyChange(entry, (place->inReply ? turn.reply : turn.input)[place->index]);
        } else if (entry.block && isStanding(trace.blocks[entry.block])) {
            const Block& block = trace.blocks[entry.block];
            applyChange(entry,
                        history.standing.try_emplace({block.kind, block.origin.label}, Item{entry.block, entry.block})
                            .first->second);
        }
    }
    markFolded(trace, history);
    return history;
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

size_t History::firstOpenTurn() const
{
    size_t first = 1;
    while (fold() && first < turns.size() && turns[first].call <= fold()->through)
        ++first;
    return first;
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
        for (const std::vector<Item>* items : {&turn.reply, &turn.input}) {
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
    const auto holds = [&](const std::vector<Item>& items, BlockKind kind) {
        return std::ranges::any_of(items, [&](const Item& item) { return trace.blocks[item.original].kind == kind; });
    };
    return !holds(turns.back().reply, BlockKind::ToolCall) && !holds(turns.back().input, BlockKind::User);
}

} // namespace workset
