#include "core/analysis/findings/finding.h"
#include "core/analysis/isolation.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/compress/loss.h"
#include "ui/panels/reduction_wording.h"
#include "ui/present/sheet.h"

#include <ranges>

namespace workset {
namespace {

SheetRow reductionRow(const Trace& trace, const Trade& trade, const Reduction& reduction)
{
    const Block& standIn = trace.blocks[reduction.standIn];
    QStringList facts{reductionName(reduction.kind, standIn)};
    if (reduction.undoneAt)
        facts += Tr::tr("restored at call %1").arg(numberOf(reduction.undoneAt));
    else if (const auto back = trade.readBack.find(reduction.material); back != trade.readBack.end())
        facts += Tr::tr("read back at %1").arg(numberOf(back->second.back()));
    else if (reduction.material)
        facts += Tr::tr("not read back");
    return {.kind = standIn.kind,
            .title = oneLine(reduction.material ? materialTitle(trace, reduction.material) : titleOf(standIn), 200),
            .detail = facts.join(" · "),
            .value = sizeChangeOf(reduction)};
}

/// The sentences that a summary or cards left out, those that bear most on the task first.
std::vector<SheetRow> droppedRows(const Trace& trace, const Reduction& reduction)
{
    constexpr size_t mostDropped = 2;
    const Block& standIn = trace.blocks[reduction.standIn];
    const bool isRewritten = reduction.kind == ReductionKind::Summary || reduction.kind == ReductionKind::Cards;
    if (!isRewritten || standIn.content.type() != ContentType::Text)
        return {};
    std::vector<SourceText> sources;
    for (const BlockId original : reduction.originals) {
        if (trace.blocks[original].kind != BlockKind::ToolCall)
            sources.push_back(sourceOf(trace.blocks[original]));
    }
    std::vector<SheetRow> rows;
    for (const LostFact& fact : lossBetween(sources, sourceOf(standIn).text, trace.task()).lost) {
        const QString title = Tr::tr("Dropped: %1").arg(oneLine(fact.passage.text, 300));
        if (rows.size() < mostDropped && std::ranges::count(rows, title, &SheetRow::title) == 0)
            rows.push_back({.badge = Badge::Minus, .title = title, .isIndented = true});
    }
    return rows;
}

} // namespace

Sheet mapSheet(const StageSubject& subject)
{
    const Snapshot& snapshot = subject.snapshot;
    const qint64 current = std::ssize(subject.callsSoFar()) - 1;
    Sheet sheet{.heading = Tr::tr("Context map"), .outlined = subject.chosenBlock(), .scrolls = true};
    Basis basis = Basis::Reported;
    constexpr qint64 reach = mostSheetRows / 2;
    const qint64 end = std::min<qint64>(std::ssize(subject.calls), current + reach);
    for (qint64 i = std::max<qint64>(0, current - reach); i < end; ++i) {
        const CallId call = subject.calls[size_t(i)];
        const CallFigures& figures = snapshot.figures[call];
        sheet.scale = std::max(sheet.scale, WindowBar::lengthOf(figures));
        basis = std::max(basis, figures.windowBasis);
        sheet.rows.push_back(
            {.title = QString::number(numberOf(call)) + "  " + oneLine(describeCall(snapshot.trace, call), 100),
             .value = formatCount(figures.window),
             .window = WindowBar(snapshot, call),
             .isCurrent = i == current,
             .isIndented = snapshot.trace.calls[call].role != CallRole::Main});
    }
    sheet.note = tokensNote(basis);
    return sheet;
}

Sheet offloadedSheet(const StageSubject& subject)
{
    const Trace& trace = subject.snapshot.trace;
    Trade trade = tradeOf(subject.snapshot, subject.callsSoFar());
    Sheet sheet{Tr::tr("Offloaded")};
    if (trade.reductions.empty()) {
        sheet.body = Tr::tr("Nothing has left the window yet. Pointers, summaries and cards will be listed here.");
        return sheet;
    }
    sheet.note = tokensNote(trade.savedBasis);
    if (std::ranges::any_of(trade.reductions, [](const Reduction& each) { return each.before.has_value(); }))
        sheet.lead =
            Tr::tr("%1 saved, at the price of %Ln extra call(s)", nullptr, trade.compressionCalls + trade.readBackCalls)
                .arg(formatCount(trade.saved));
    const auto isPicked = [&](const Reduction& each) { return subject.isBlockChosen && each.standIn == subject.block; };
    std::ranges::stable_sort(trade.reductions, std::greater(), [&](const Reduction& each) {
        return std::tuple(isPicked(each), trade.readBack.contains(each.material), each.firstCall);
    });
    for (const Reduction& reduction : trade.reductions) {
        const bool isFirst = sheet.rows.empty();
        sheet.addRow([&] {
            SheetRow row = reductionRow(trace, trade, reduction);
            row.isCurrent = isPicked(reduction);
            return row;
        });
        if (isFirst)
            std::ranges::move(droppedRows(trace, reduction), std::back_inserter(sheet.rows));
    }
    return sheet;
}

Sheet subagentsSheet(const StageSubject& subject)
{
    const Isolation isolation = isolationOf(subject.snapshot, subject.callsSoFar());
    Sheet sheet{Tr::tr("Subagents")};
    if (isolation.subagents.empty()) {
        sheet.body = Tr::tr("No subagent has been started. All that was read went into the main agent's window.");
        return sheet;
    }
    sheet.note = tokensNote(isolation.allAgents.inputBasis);
    const Tokens total = isolation.allAgents.processed();
    sheet.lead = Tr::tr("Parent's window %1 · total processed %2")
                     .arg(formatCount(isolation.mainOnly.peakWindow), formatCount(total));
    Tokens most = 0;
    for (const IsolatedWork& work : isolation.subagents)
        most = std::max({most, work.use.read, work.use.handedBack});
    for (const IsolatedWork& work : isolation.subagents) {
        const QString& name = subject.snapshot.trace.agents[work.use.agent].name;
        sheet.addRow([&] {
            SheetRow row = barRow(Tr::tr("%1 read").arg(name), work.use.read, most, BlockKind::Result);
            row.detail = Tr::tr("in %Ln call(s)", nullptr, int(work.use.calls.size()));
            return row;
        });
        if (work.state == SubagentState::Reported)
            sheet.addRow([&] {
                return barRow(Tr::tr("%1 handed back").arg(name), work.use.handedBack, most, BlockKind::Summary);
            });
    }
    return sheet;
}

Sheet findingsSheet(const StageSubject& subject, const std::stop_token& stop)
{
    Sheet sheet{Tr::tr("Findings")};
    for (const Finding& finding : findingsOf(subject.snapshot, subject.callsSoFar(), stop)) {
        sheet.addRow([&] {
            return SheetRow{.title = describeFinding(subject.snapshot, finding).headline,
                            .detail = describeStake(finding)};
        });
    }
    if (sheet.rows.empty())
        sheet.body = Tr::tr("Nothing to mend: no cache broke, and nothing large was carried in vain.");
    return sheet;
}

} // namespace workset
