#include "ui/share/window_changes.h"

#include "core/base/tr.h"
#include "core/compress/trade.h"
#include "core/workspace/freshness.h"

namespace workset {
namespace {

using RowChange = WorkingSetRow::Change;

bool holdsBlock(const SizedWindow& window, BlockId block)
{
    return std::ranges::find(window.blocks, block) != window.blocks.end();
}

/// Also gives the places in `before` of the blocks that are gone.
std::vector<WindowEdit> editsBetween(const SizedWindow& before, const SizedWindow& window, std::vector<size_t>& gone)
{
    std::vector<WindowEdit> edits;
    QHash<BlockId, size_t> places;
    std::vector<bool> stays(before.blocks.size());
    size_t next = 0;
    for (size_t i = 0; i < window.blocks.size(); ++i) {
        const BlockId block = window.blocks[i];
        const bool follows = next < before.blocks.size() && before.blocks[next] == block;
        if (!follows && places.isEmpty()) {
            for (size_t later = next; later < before.blocks.size(); ++later)
                places.insert(before.blocks[later], later);
        }
        const size_t place = follows ? next : places.value(block, stays.size());
        if (place < stays.size()) {
            stays[place] = true;
            next = place + 1;
        }
        if (place == stays.size() || before.sizes[place] != window.sizes[i])
            edits.push_back({block, 0, window.sizes[i]});
        else if (!edits.empty() && !edits.back().block && edits.back().start + edits.back().amount == qint64(place))
            ++edits.back().amount;
        else
            edits.push_back({{}, qint32(place), 1});
    }
    for (size_t i = 0; i < stays.size(); ++i) {
        if (!stays[i])
            gone.push_back(i);
    }
    return edits;
}

bool mayChangePins(const Trace& trace, const Entry& entry, const QSet<BlockId>& pinned)
{
    if (entry.kind == EntryKind::Pin || entry.kind == EntryKind::Reinstate || entry.kind == EntryKind::Undo)
        return true;
    return entry.kind != EntryKind::Append && entry.block && !pinned.isEmpty() &&
           (pinned.contains(entry.block) || isStanding(trace.blocks[entry.block]));
}

std::vector<ChangeRow> remarksOn(const Trace& trace, const Call& call, const SizedWindow& before,
                                 const SizedWindow& window, const QSet<BlockId>& pinned)
{
    std::map<BlockId, ChangeRow> remarks;
    const auto entersPlainly = [&](BlockId block) { return changeOnEntering(trace.blocks[block]) == RowChange::New; };
    for (const BlockId block : pinned) {
        if (holdsBlock(before, block) || entersPlainly(block))
            remarks[block] = {.block = block, .change = RowChange::Pinned};
    }
    for (const auto& [why, block, replacement, detail] : call.decisions) {
        const bool restores = why.rule == Rule::UserRestored || why.rule == Rule::UserFellBack;
        if (restores && block && !holdsBlock(before, block) && entersPlainly(block))
            remarks[block] = {.block = block, .change = RowChange::Restored};
    }
    const QHash<BlockId, Reason> marks = freshnessMarksIn(call.decisions);
    for (auto mark = marks.cbegin(); mark != marks.cend(); ++mark) {
        remarks[mark.key()] = {.block = mark.key(),
                               .change = mark->rule == Rule::FileTouched ? RowChange::Touched : RowChange::Stale,
                               .why = describe(*mark)};
    }
    std::vector<ChangeRow> rows;
    for (const auto& [block, row] : remarks) {
        if (holdsBlock(window, block))
            rows.push_back(row);
    }
    return rows;
}

/// Those that are gone with nothing in their place.
void addBlocksThatLeft(std::vector<ChangeRow>& rows, const Snapshot& snapshot, CallId id, const SizedWindow& before,
                       const SizedWindow& window, const std::vector<size_t>& gone)
{
    const Trace& trace = snapshot.trace;
    const Call& call = trace.calls[id];
    QSet<QString> answered;
    for (const size_t place : gone) {
        const BlockId block = before.blocks[place];
        const auto decision = std::ranges::find(call.decisions, block, &Decision::block);
        if (decision != call.decisions.end() && decision->replacement)
            continue;
        const Block& left = trace.blocks[block];
        if (left.answersToolCall() && answered.isEmpty()) {
            for (const BlockId present : window.blocks)
                answered.insert(trace.blocks[present].origin.toolCallId);
        }
        if (!left.answersToolCall() || !answered.contains(left.origin.toolCallId))
            rows.push_back({.block = block,
                            .tokens = before.sizes[place],
                            .change = RowChange::Left,
                            .why = whyLeft(snapshot, id, block)});
    }
}

} // namespace

SizedWindow::SizedWindow(const Snapshot& snapshot, CallId call) : sizes(snapshot.sizesOf(call))
{
    std::ranges::transform(snapshot.trace.windowOf(call), std::back_inserter(blocks), &Slot::block);
}

WindowChanges WindowDiffer::changesOf(CallId id, CallId base)
{
    const SizedWindow before = !base            ? SizedWindow()
                               : base == m_call ? std::move(m_window)
                                                : SizedWindow(m_snapshot, base);
    m_call = id;
    m_window = SizedWindow(m_snapshot, id);
    const Call& call = m_snapshot.trace.calls[id];
    const CallFigures& figures = m_snapshot.figures[id];
    std::vector<size_t> gone;
    WindowChanges changes{editsBetween(before, m_window, gone),
                          remarksOn(m_snapshot.trace, call, before, m_window, pinsAt(id))};
    if (figures.unattributed != 0)
        changes.outside.push_back(
            {.title = figures.promptCut ? Tr::tr("Cut by the server") : Tr::tr("The provider's own framing"),
             .tokens = figures.unattributed,
             .why = Tr::tr("the reported input less the blocks above")});
    if (call.role != CallRole::Side)
        addBlocksThatLeft(changes.outside, m_snapshot, id, before, m_window, gone);
    addWhatStayedOut(changes.outside, id, before);
    return changes;
}

/// The whole history is read only where the entries since the agent's last call may have changed the answer.
QSet<BlockId> WindowDiffer::pinsAt(CallId id)
{
    const Trace& trace = m_snapshot.trace;
    const Call& call = trace.calls[id];
    if (!call.history)
        return {};
    Pins& pins = m_pins[call.agent];
    EntryId entry = call.history;
    while (entry > pins.head && !mayChangePins(trace, trace.history[entry], pins.blocks))
        entry = trace.history[entry].parent;
    if (entry != pins.head)
        pins.blocks = pinnedIn(trace, id);
    pins.head = call.history;
    return pins.blocks;
}

void WindowDiffer::addWhatStayedOut(std::vector<ChangeRow>& rows, CallId id, const SizedWindow& before)
{
    for (const auto& [why, block, replacement, detail] : m_snapshot.trace.calls[id].decisions) {
        const Rule rule = why.rule;
        if (rule == Rule::UserDropped && block && !replacement && !holdsBlock(before, block) &&
            !holdsBlock(m_window, block))
            rows.push_back({.block = block,
                            .tokens = m_snapshot.meterOf(id).of(m_snapshot.trace.blocks[block]),
                            .change = RowChange::Left,
                            .why = describe(why)});
        if (rule == Rule::NotImported || rule == Rule::InstructionsCut || rule == Rule::ChangeWaits ||
            rule == Rule::SupplyFailed)
            rows.push_back({.title = rule == Rule::ChangeWaits ? Tr::tr("A change waits") : Tr::tr("Not loaded"),
                            .change = RowChange::LeftOut,
                            .why = describe(why)});
        if (detail.isEmpty())
            continue;
        int& files = m_lineCounts[detail.digest()];
        if (files == 0)
            files = int(detail.bytes().count('\n'));
        rows.push_back({.title = Tr::tr("%Ln file(s) not preloaded", nullptr, files),
                        .change = RowChange::LeftOut,
                        .why = describe(why),
                        .detail = detail});
    }
}

} // namespace workset
