#include "core/context/history.h"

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

} // namespace

bool isStanding(const Block& block)
{
    using enum BlockKind;
    return block.kind == Tools || block.kind == System || block.kind == Instructions ||
           (block.kind == Preload && block.why.rule != Rule::UserAdded);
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
    return history;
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
        const Block& call = trace.blocks[item.original];
        const auto answersIt = [&](const Item& input) {
            return trace.blocks[input.original].origin.toolCallId == call.origin.toolCallId;
        };
        if (call.kind == BlockKind::ToolCall && !item.removed && std::ranges::none_of(turn.input, answersIt))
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
