#include "ui/share/window_changes.h"

#include "core/base/tr.h"
#include "core/compress/trade.h"
#include "core/workspace/freshness.h"

#include <QSet>

#include <ranges>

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

std::vector<WorkingSetRow> remarksOn(const Trace& trace, const Call& call, const SizedWindow& before,
                                     const SizedWindow& window, bool hasPins)
{
    std::map<BlockId, WorkingSetRow> remarks;
    const auto entersPlainly = [&](BlockId block) { return changeOnEntering(trace.blocks[block]) == RowChange::New; };
    const auto notePin = [&](const History::Item& item) {
        if (item.pinned && (holdsBlock(before, item.shown) || entersPlainly(item.shown)))
            remarks[item.shown] = {.block = item.shown, .change = RowChange::Pinned};
    };
    const History history = hasPins ? History::at(trace, call.history) : History();
    for (const History::Turn& turn : history.turns)
        std::ranges::for_each(turn.input, notePin);
    std::ranges::for_each(history.standing | std::views::values, notePin);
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
    std::vector<WorkingSetRow> rows;
    for (const auto& [block, row] : remarks) {
        if (holdsBlock(window, block))
            rows.push_back(row);
    }
    return rows;
}

/// Those that are gone with nothing in their place.
void addBlocksThatLeft(std::vector<WorkingSetRow>& rows, const Snapshot& snapshot, CallId id, const SizedWindow& before,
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
        if (answered.isEmpty()) {
            for (const BlockId present : window.blocks)
                answered.insert(trace.blocks[present].origin.toolCallId);
        }
        if (trace.blocks[block].answersToolCall() && answered.contains(trace.blocks[block].origin.toolCallId))
            continue;
        const bool hasSwitched = call.strategy != trace.calls[snapshot.figures[id].predecessor].strategy;
        rows.push_back({.block = block,
                        .tokens = before.sizes[place],
                        .change = RowChange::Left,
                        .why = decision != call.decisions.end() ? describe(decision->why)
                               : call.followsCompaction         ? describe({Rule::LeftByCompaction})
                               : hasSwitched                    ? Tr::tr("the strategy was switched")
                                                                : Tr::tr("no longer sent")});
    }
}

void addWhatStayedOut(std::vector<WorkingSetRow>& rows, const Snapshot& snapshot, CallId id, const SizedWindow& before,
                      const SizedWindow& window)
{
    for (const auto& [why, block, replacement, detail] : snapshot.trace.calls[id].decisions) {
        const Rule rule = why.rule;
        if (rule == Rule::UserDropped && block && !replacement && !holdsBlock(before, block) &&
            !holdsBlock(window, block))
            rows.push_back({.block = block,
                            .tokens = snapshot.meterOf(id).of(snapshot.trace.blocks[block]),
                            .change = RowChange::Left,
                            .why = describe(why)});
        if (rule == Rule::NotImported || rule == Rule::InstructionsCut || rule == Rule::ChangeWaits ||
            rule == Rule::SupplyFailed)
            rows.push_back({.title = rule == Rule::ChangeWaits ? Tr::tr("A change waits") : Tr::tr("Not loaded"),
                            .change = RowChange::LeftOut,
                            .why = describe(why)});
        if (!detail.isEmpty())
            rows.push_back({.title = Tr::tr("%Ln file(s) not preloaded", nullptr, int(detail.bytes().count('\n'))),
                            .change = RowChange::LeftOut,
                            .why = describe(why),
                            .detail = QString::fromUtf8(detail.bytes())});
    }
}

} // namespace

SizedWindow::SizedWindow(const Snapshot& snapshot, CallId call) : sizes(snapshot.sizesOf(call))
{
    std::ranges::transform(snapshot.trace.windowOf(call), std::back_inserter(blocks), &Slot::block);
}

WindowChanges changesOf(const Snapshot& snapshot, CallId id, const SizedWindow& before, const SizedWindow& window,
                        bool hasPins)
{
    const Call& call = snapshot.trace.calls[id];
    const CallFigures& figures = snapshot.figures[id];
    std::vector<size_t> gone;
    WindowChanges changes{editsBetween(before, window, gone), remarksOn(snapshot.trace, call, before, window, hasPins)};
    if (figures.unattributed != 0)
        changes.outside.push_back(
            {.title = figures.promptCut ? Tr::tr("Cut by the server") : Tr::tr("The provider's own framing"),
             .tokens = figures.unattributed,
             .why = Tr::tr("the reported input less the blocks above")});
    if (call.role != CallRole::Side)
        addBlocksThatLeft(changes.outside, snapshot, id, before, window, gone);
    addWhatStayedOut(changes.outside, snapshot, id, before, window);
    return changes;
}

RowChange changeOnEntering(const Block& block)
{
    const std::optional<ReductionKind> kind = reductionKindOf(block);
    if (!kind)
        return block.why.rule == Rule::UserDropped ? RowChange::Dropped : RowChange::New;
    return kind == ReductionKind::Offload    ? RowChange::Offloaded
           : kind == ReductionKind::Summary  ? RowChange::Summarised
           : kind == ReductionKind::Cards    ? RowChange::Carded
           : kind == ReductionKind::Provider ? RowChange::Compacted
                                             : RowChange::Truncated;
}

} // namespace workset
