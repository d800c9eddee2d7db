#include "ui/panels/working_set_rows.h"

#include "core/analysis/cache_break.h"
#include "core/base/tr.h"
#include "core/compress/trade.h"
#include "core/workspace/freshness.h"
#include "ui/kit/glossary.h"
#include "ui/panels/wording.h"

#include <QSet>

#include <ranges>

namespace workset {
namespace {

using Change = WorkingSetRow::Change;

QSet<BlockId> blocksIn(const std::vector<Slot>& window)
{
    QSet<BlockId> blocks;
    for (const Slot& slot : window)
        blocks.insert(slot.block);
    return blocks;
}

Change changeMadeBy(ReductionKind kind)
{
    switch (kind) {
    case ReductionKind::Offload: return Change::Offloaded;
    case ReductionKind::Summary: return Change::Summarised;
    case ReductionKind::Cards: return Change::Carded;
    case ReductionKind::Provider: return Change::Compacted;
    case ReductionKind::Truncation:
    case ReductionKind::Rewrite: break;
    }
    return Change::Truncated;
}

WorkingSetRow rowFor(const Trace& trace, BlockId id, Tokens tokens, Change change)
{
    const Block& block = trace.blocks[id];
    return {id, block.kind, rowTitleOf(block), tokens, change, describe(block.why)};
}

/// Folds runs of tool definitions, of preloaded files and of blocks that left for one reason into one row each.
std::vector<WorkingSetRow> grouped(std::vector<WorkingSetRow> rows)
{
    constexpr size_t least = 3;
    std::vector<WorkingSetRow> result;
    for (size_t first = 0, end = 0; first < rows.size(); first = end) {
        const WorkingSetRow& row = rows[first];
        const bool isList = row.kind == BlockKind::Tools || row.kind == BlockKind::Preload;
        const bool folds = row.block && (isList || row.change == Change::Left);
        const auto isAlike = [&](const WorkingSetRow& other) {
            return other.block && (other.kind == row.kind || !isList) && other.why == row.why &&
                   other.change == row.change;
        };
        for (end = first + 1; folds && end < rows.size() && isAlike(rows[end]);)
            ++end;
        const int count = int(end - first);
        WorkingSetRow group{.kind = row.kind, .change = row.change, .why = row.why};
        std::vector<WorkingSetRow>& target = size_t(count) < least ? result : group.children;
        for (size_t i = first; i < end; ++i) {
            group.tokens += rows[i].tokens;
            target.push_back(std::move(rows[i]));
        }
        if (group.children.empty())
            continue;
        group.title = !isList                          ? Tr::tr("%Ln earlier block(s)", nullptr, count)
                      : group.kind == BlockKind::Tools ? Tr::tr("%Ln tool definition(s)", nullptr, count)
                                                       : Tr::tr("%Ln preloaded file(s)", nullptr, count);
        result.push_back(std::move(group));
    }
    return result;
}

WorkingSetRow dividerFor(const Snapshot& snapshot, CallId call)
{
    const CallFigures& figures = snapshot.figures[call];
    const QString read = Tr::tr("Cache prefix ends here: %1 read, %2")
                             .arg(formatCount(figures.usage.cacheRead.value_or(0)), nameOf(figures.cacheBasis));
    return {.title = figures.cacheBreak ? Tr::tr("%1. %2").arg(read, describeBreak(snapshot, call)) : read,
            .change = figures.cacheBreak ? Change::Dropped : Change::None,
            .isDivider = true};
}

void markStale(std::vector<WorkingSetRow>& rows, const std::vector<Decision>& decisions)
{
    const QHash<BlockId, Reason> marks = freshnessMarksIn(decisions);
    for (WorkingSetRow& row : rows) {
        if (const auto mark = marks.constFind(row.block); mark != marks.cend()) {
            row.change = mark->rule == Rule::FileTouched ? Change::Touched : Change::Stale;
            row.why = describe(*mark);
        }
    }
}

/// Blocks of the call before that are gone, unless something stands in their place.
void addDeparted(std::vector<WorkingSetRow>& rows, const Snapshot& snapshot, CallId id, const QSet<BlockId>& present)
{
    const Trace& trace = snapshot.trace;
    const Call& call = trace.calls[id];
    const CallId earlier = snapshot.figures[id].predecessor;
    const std::vector<Slot> window = trace.windowOf(earlier);
    const std::vector<Tokens> sizes = snapshot.sizesOf(earlier);
    QSet<QString> answered;
    for (const BlockId block : present)
        answered.insert(trace.blocks[block].origin.toolCallId);
    for (size_t i = 0; i < window.size(); ++i) {
        const BlockId block = window[i].block;
        const QString& toolCall = trace.blocks[block].origin.toolCallId;
        if (present.contains(block) || (trace.blocks[block].answersToolCall() && answered.contains(toolCall)))
            continue;
        const auto decision = std::ranges::find(call.decisions, block, &Decision::block);
        if (decision != call.decisions.end() && decision->replacement)
            continue;
        rows.push_back(rowFor(trace, block, sizes[i], Change::Left));
        rows.back().why = whyLeft(snapshot, id, block);
    }
}

} // namespace

QString whyLeft(const Snapshot& snapshot, CallId id, BlockId block)
{
    const Call& call = snapshot.trace.calls[id];
    if (const auto decision = std::ranges::find(call.decisions, block, &Decision::block);
        decision != call.decisions.end())
        return describe(decision->why);
    if (call.followsCompaction)
        return describe({Rule::LeftByCompaction});
    const CallId earlier = snapshot.figures[id].predecessor;
    const bool hasSwitched = earlier && call.strategy != snapshot.trace.calls[earlier].strategy;
    return hasSwitched ? Tr::tr("the strategy was switched") : Tr::tr("no longer sent");
}

Change changeOnEntering(const Block& block)
{
    if (const std::optional<ReductionKind> kind = reductionKindOf(block))
        return changeMadeBy(*kind);
    return block.why.rule == Rule::UserDropped ? Change::Dropped : Change::New;
}

QSet<BlockId> pinnedIn(const Trace& trace, CallId call)
{
    QSet<BlockId> pinned;
    // Replaying a long history takes a while, and most runs pin nothing.
    const auto pins = [](const Entry& entry) {
        return entry.kind == EntryKind::Pin || entry.kind == EntryKind::Reinstate;
    };
    if (std::ranges::none_of(trace.history, pins))
        return pinned;
    const History history = History::at(trace, trace.calls[call].history);
    const auto note = [&](const History::Item& item) {
        if (item.pinned)
            pinned.insert(item.shown);
    };
    for (const History::Turn& turn : history.turns)
        std::ranges::for_each(turn.input, note);
    std::ranges::for_each(history.standing | std::views::values, note);
    return pinned;
}

QString nameOf(Change change)
{
    switch (change) {
    case Change::None: return {};
    case Change::New: return Tr::tr("new");
    case Change::Offloaded: return Tr::tr("offloaded");
    case Change::Truncated: return Tr::tr("truncated");
    case Change::Summarised: return Tr::tr("summary");
    case Change::Carded: return Tr::tr("cards");
    case Change::Compacted: return Tr::tr("provider's");
    case Change::Restored: return Tr::tr("restored");
    case Change::Dropped: return Tr::tr("dropped");
    case Change::Left: return Tr::tr("left");
    case Change::Pinned: return Tr::tr("pinned");
    case Change::Stale: return Tr::tr("stale");
    case Change::Touched: return Tr::tr("file edited");
    case Change::LeftOut: return Tr::tr("left out");
    }
    return {};
}

QString explain(Change change)
{
    switch (change) {
    case Change::None: return Tr::tr("It is the same as in the call before.");
    case Change::New: return Tr::tr("It was not in the call before.");
    case Change::Offloaded: return entryOf(Term::Offloading).explanation;
    case Change::Truncated: return Tr::tr("Part of its text was cut out.");
    case Change::Summarised: return Tr::tr("It stands for earlier text, and may have lost some of it.");
    case Change::Carded: return entryOf(Term::EvidenceCard).explanation;
    case Change::Compacted: return Tr::tr("The provider shortened the history on its own side.");
    case Change::Restored: return Tr::tr("Its whole text is back in the window.");
    case Change::Dropped: return Tr::tr("You took its text out of the window.");
    case Change::Left: return Tr::tr("This call no longer sends it.");
    case Change::Pinned: return entryOf(Term::Pinning).explanation;
    case Change::Stale: return entryOf(Term::Stale).explanation;
    case Change::Touched: return Tr::tr("The file was modified, but the lines shown still hold.");
    case Change::LeftOut: return Tr::tr("It was never put in the window.");
    }
    return {};
}

std::vector<WorkingSetRow> workingSetRows(const Snapshot& snapshot, CallId id, const std::optional<Workspace>& live)
{
    const Trace& trace = snapshot.trace;
    const Call& call = trace.calls[id];
    const CallFigures& figures = snapshot.figures[id];
    const std::vector<Slot> window = trace.windowOf(id);
    const std::vector<Tokens> sizes = snapshot.sizesOf(id);
    const QSet<BlockId> before = figures.predecessor ? blocksIn(trace.windowOf(figures.predecessor)) : QSet<BlockId>();
    const QSet<BlockId> pinned = pinnedIn(trace, id);
    const auto changeOf = [&](BlockId blockId) {
        if (before.contains(blockId))
            return pinned.contains(blockId) ? Change::Pinned : Change::None;
        if (const Change change = changeOnEntering(trace.blocks[blockId]); change != Change::New)
            return change;
        const auto restoresIt = [&](const Decision& decision) {
            return decision.block == blockId &&
                   (decision.why.rule == Rule::UserRestored || decision.why.rule == Rule::UserFellBack);
        };
        return std::ranges::any_of(call.decisions, restoresIt) ? Change::Restored
               : pinned.contains(blockId)                      ? Change::Pinned
                                                               : Change::New;
    };

    std::vector<WorkingSetRow> rows;
    const Tokens read = figures.usage.cacheRead.value_or(0);
    bool needsDivider =
        (read > 0 || figures.cacheBreak) && (call.status == CallStatus::Ok || call.status == CallStatus::Preview);
    Tokens start = 0;
    for (size_t i = 0; i < window.size(); start += sizes[i++]) {
        if (needsDivider && start + sizes[i] / 2 >= read && std::exchange(needsDivider, false))
            rows.push_back(dividerFor(snapshot, id));
        rows.push_back(rowFor(trace, window[i].block, sizes[i], changeOf(window[i].block)));
    }
    if (needsDivider)
        rows.push_back(dividerFor(snapshot, id));
    markStale(rows, live ? FreshnessCheck(trace, *live).marksFor(window) : call.decisions);
    if (figures.unattributed != 0) {
        rows.push_back({.kind = BlockKind::Unlogged,
                        .title = figures.promptCut ? Tr::tr("Cut by the server") : Tr::tr("The provider's own framing"),
                        .tokens = figures.unattributed,
                        .why = Tr::tr("the reported input less the blocks above")});
    }
    if (figures.predecessor && call.role != CallRole::Side)
        addDeparted(rows, snapshot, id, blocksIn(window));
    for (const Decision& decision : call.decisions) {
        const bool wasNeverSent =
            decision.why.rule == Rule::UserDropped && !decision.replacement && !before.contains(decision.block);
        if (wasNeverSent && decision.block && std::ranges::count(window, decision.block, &Slot::block) == 0) {
            rows.push_back(
                rowFor(trace, decision.block, snapshot.meterOf(id).of(trace.blocks[decision.block]), Change::Left));
            rows.back().why = describe(decision.why);
        }
        if (const Rule rule = decision.why.rule; rule == Rule::NotImported || rule == Rule::InstructionsCut ||
                                                 rule == Rule::ChangeWaits || rule == Rule::SupplyFailed) {
            rows.push_back({.kind = BlockKind::Unlogged,
                            .title = rule == Rule::ChangeWaits ? Tr::tr("A change waits") : Tr::tr("Not loaded"),
                            .change = Change::LeftOut,
                            .why = describe(decision.why),
                            .detail = describe(decision.why)});
        }
        if (decision.detail.isEmpty())
            continue;
        const QString names = QString::fromUtf8(decision.detail.bytes());
        rows.push_back({.kind = BlockKind::Unlogged,
                        .title = Tr::tr("%Ln file(s) not preloaded", nullptr, int(names.count(u'\n'))),
                        .change = Change::LeftOut,
                        .why = describe(decision.why),
                        .detail = names});
    }
    return grouped(std::move(rows));
}

} // namespace workset
