#include "core/context/history_reader.h"

#include "core/context/checkpoint.h"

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
    for (const History::Items* items : {&turn.reply, &turn.input}) {
        for (const History::Item& item : *items) {
            const QString& pair = trace.blocks[item.original].origin.toolCallId;
            if (item.pinned && (items == &turn.reply || !pair.isEmpty())) {
                keptPairs.insert(pair);
                keepsReply = true;
            }
        }
    }
    for (History::Items* items : {&turn.reply, &turn.input}) {
        for (History::Item& item : *items) {
            const QString& pair = trace.blocks[item.original].origin.toolCallId;
            item.folded = pair.isEmpty() ? items == &turn.reply && !keepsReply : !keptPairs.contains(pair);
        }
    }
}

void markFolded(const Trace& trace, const History::Fold* fold, History::Turn& turn)
{
    const bool isCovered = fold && turn.call <= fold->through;
    if (isCovered) {
        foldTurn(trace, turn);
    } else {
        for (History::Items* items : {&turn.reply, &turn.input}) {
            for (History::Item& item : *items)
                item.folded = false;
        }
    }
    for (History::Item& item : turn.input) {
        const Block& block = trace.blocks[item.original];
        const bool leaves =
            isProgressCopy(block) || (isCovered && !block.answersToolCall() && leavesWithItsTurn(block, !turn.call));
        item.folded |= fold && leaves && !item.pinned && item.original < fold->item.original;
    }
}

/// Newest first, without what was undone.
std::vector<EntryId> wholePathTo(const Trace& trace, EntryId head)
{
    std::vector<EntryId> path;
    QSet<EntryId> undone;
    for (EntryId id = head; id; id = trace.history[id].parent) {
        if (!undone.contains(id))
            path.push_back(id);
        if (trace.history[id].kind == EntryKind::Undo)
            undone.insert(trace.history[id].undone);
    }
    return path;
}

} // namespace

const History& HistoryReader::at(const Trace& trace, EntryId head)
{
    std::vector<EntryId> unread;
    EntryId reached = head;
    for (; reached > m_history.head && trace.history[reached].kind != EntryKind::Undo;
         reached = trace.history[reached].parent)
        unread.push_back(reached);
    if (reached != m_history.head) {
        *this = {};
        unread = wholePathTo(trace, head);
    }
    qsizetype firstChanged = m_history.turns.size();
    for (const EntryId id : unread | std::views::reverse)
        firstChanged = std::min(firstChanged, apply(trace, id));
    for (qsizetype turn = firstChanged; turn < m_history.turns.size(); ++turn)
        markFolded(trace, m_history.fold(), m_history.turns[turn]);
    m_history.head = head;
    return m_history;
}

qsizetype HistoryReader::apply(const Trace& trace, EntryId id)
{
    const Entry& entry = trace.history[id];
    QList<History::Turn>& turns = m_history.turns;
    if (isUserEdit(trace, entry))
        m_history.undoable.push_back(id);
    if (entry.kind == EntryKind::Append) {
        if (entry.call && entry.call != turns.back().call) {
            turns.push_back({entry.call});
            m_history.recentChanges.clear();
        }
        History::Items& items = entry.call ? turns.back().reply : turns.back().input;
        m_places.insert(entry.block, {turns.size() - 1, bool(entry.call), items.size()});
        items.push_back({entry.block, entry.block});
        return turns.size() - 1;
    }
    m_history.recentChanges.push_back(id);
    if (applyToFolds(entry, m_history))
        return 0;
    if (entry.kind == EntryKind::SetSystem) {
        m_history.system = entry.block;
    } else if (const auto place = m_places.constFind(entry.block); place != m_places.cend()) {
        History::Turn& turn = turns[place->turn];
        applyChange(entry, (place->inReply ? turn.reply : turn.input)[place->index]);
        return place->turn;
    } else if (entry.block && isStanding(trace.blocks[entry.block])) {
        const Block& block = trace.blocks[entry.block];
        const History::Item unedited{entry.block, entry.block};
        applyChange(entry, m_history.standing.try_emplace({block.kind, block.origin.label}, unedited).first->second);
    }
    return turns.size();
}

} // namespace workset
