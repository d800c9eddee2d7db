#include "core/agent/seats.h"
#include "core/analysis/answer.h"
#include "core/analysis/cache_break.h"
#include "core/analysis/coverage.h"
#include "core/analysis/ledger.h"
#include "core/base/lists.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "ui/panels/block_document.h"
#include "ui/panels/cache_verdict.h"
#include "ui/panels/wording.h"
#include "ui/present/sheet.h"

namespace workset {
namespace {

/// No more than a screen holds, and without empty lines.
QString screenful(const QString& text)
{
    constexpr qsizetype mostCharacters = 2000;
    return text.left(mostCharacters)
        .remove(u'`')
        .replace(u'\t', u' ')
        .trimmed()
        .split(u'\n', Qt::SkipEmptyParts)
        .join(u'\n');
}

void addAnswer(Sheet& sheet, const Answer& answer)
{
    sheet.heading = Tr::tr("Answer");
    sheet.body = screenful(answer.text);
    if (answer.citations.empty())
        return;
    const Citation& first = answer.citations.front();
    const QString place = answer.text.mid(first.start, first.length);
    const bool isSound = first.exists && first.wasSeen;
    sheet.lead = isSound ? place : Tr::tr("%1, which the model never saw").arg(place);
    sheet.leadInk = isSound ? &Theme::accent : &Theme::bad;
}

} // namespace

Sheet replySheet(const StageSubject& subject)
{
    const Trace& trace = subject.snapshot.trace;
    std::span<const CallId> calls = subject.callsSoFar();
    // A preview has no reply, so the one before it stays in view.
    calls = calls.first(calls.size() - (subject.isPreview() ? 1 : 0));
    if (calls.empty())
        return {.heading = Tr::tr("Task"), .body = screenful(trace.task())};
    const CallId id = calls.back();
    const Call& call = trace.calls[id];
    Sheet sheet{.heading = Tr::tr("Reply · call %1").arg(numberOf(id)),
                .note = call.model == QLatin1String(ModelChoice::explorer) ? Tr::tr("a heuristic, not an LLM")
                                                                           : modelTitle(call.model)};
    // Only citations need the calls before, to tell whether the model saw what it cites.
    if (const std::optional<Answer> answer = answerOf(trace, calls.last(1))) {
        addAnswer(sheet, answer->citations.empty() ? *answer : answerOf(trace, calls).value_or(*answer));
        return sheet;
    }
    sheet.lead = call.status == CallStatus::Cancelled ? Tr::tr("Stopped by you") : screenful(call.error);
    sheet.leadInk = &Theme::bad;
    sheet.body = screenful(replyText(trace, id));
    for (const BlockId block : call.reply) {
        if (trace.blocks[block].kind == BlockKind::ToolCall)
            sheet.addRow([&] {
                return SheetRow{
                    .kind = BlockKind::ToolCall, .title = oneLine(titleOf(trace.blocks[block]), 200), .isCode = true};
            });
    }
    if (sheet.lead.isEmpty() && sheet.body.isEmpty() && sheet.rows.empty())
        sheet.body = Tr::tr("There is no text.");
    return sheet;
}

Sheet blockSheet(const StageSubject& subject)
{
    const Trace& trace = subject.snapshot.trace;
    if (!trace.blocks.contains(subject.block))
        return {.heading = Tr::tr("Block"), .body = Tr::tr("There is no text.")};
    const Block& block = trace.blocks[subject.block];
    Sheet sheet{.heading = oneLine(rowTitleOf(block), 200)};
    const std::vector<Slot> window = trace.windowOf(subject.call);
    if (const auto slot = std::ranges::find(window, subject.block, &Slot::block); slot != window.end())
        sheet.note = Tr::tr("%1 tokens, %2")
                         .arg(formatCount(subject.snapshot.sizesOf(subject.call)[size_t(slot - window.begin())]),
                              nameOf(subject.snapshot.figures[subject.call].sizeBasis));
    TextDocument document = blockDocument(block, subject.marked, false).document;
    document.wrap = true;
    if (document.text.isEmpty())
        sheet.body = screenful(whyNoText(block));
    else
        sheet.document = std::move(document);
    return sheet;
}

Sheet cacheSheet(const StageSubject& subject)
{
    const CallFigures& figures = subject.snapshot.figures[subject.call];
    const CacheVerdict verdict = cacheVerdictOn(subject.snapshot, subject.call);
    Sheet sheet{Tr::tr("Cache"), tokensNote(figures.cacheBasis), verdict.text, verdict.ink};
    if (verdict.change) {
        constexpr qsizetype leadIn = 16;
        const Difference difference = differenceAt(subject.snapshot.trace, *verdict.change);
        const QString common =
            difference.common.size() > leadIn ? "…" + difference.common.right(leadIn) : difference.common;
        sheet.rows.push_back({.badge = Badge::Minus, .title = common + difference.before, .isCode = true});
        sheet.rows.push_back({.badge = Badge::Plus, .title = common + difference.after, .isCode = true});
    }
    if (verdict.miss && verdict.miss->lost > 0)
        sheet.rows.push_back(barRow(Tr::tr("Lost from the cache"), verdict.miss->lost, figures.window));
    for (const auto& [title, tokens] : {std::pair(Tr::tr("Read from the cache"), figures.usage.cacheRead),
                                        std::pair(Tr::tr("Written to it"), figures.usage.cacheWrite),
                                        std::pair(Tr::tr("Neither"), std::optional(figures.usage.fresh))}) {
        if (tokens && (*tokens > 0 || !verdict.change))
            sheet.rows.push_back(barRow(title, *tokens, figures.window));
    }
    return sheet;
}

Sheet tokensSheet(const StageSubject& subject)
{
    const CallFigures& figures = subject.snapshot.figures[subject.call];
    const TokensByKind tokens = tokensByKind(subject.snapshot, subject.call);
    Sheet sheet{Tr::tr("The window by kind"), tokensNote(figures.sizeBasis)};
    for (size_t kind = 0; kind < tokens.size(); ++kind) {
        if (tokens[kind] > 0)
            sheet.rows.push_back(
                barRow(nameOf(BlockKind(kind)), tokens[kind], WindowBar::lengthOf(figures), BlockKind(kind)));
    }
    std::ranges::stable_sort(sheet.rows, std::greater(), &SheetRow::share);
    return sheet;
}

Sheet workspaceSheet(const StageSubject& subject)
{
    const QHash<QString, FileCoverage> coverage = coverageAt(subject.snapshot.trace, subject.call);
    const qint64 all = std::max(qint64(subject.fileCount.value_or(0)), qint64(coverage.size()));
    Sheet sheet{Tr::tr("What the model can see"), Tr::tr("files, %1").arg(nameOf(Basis::Counted))};
    qint64 unseen = all;
    for (const auto& [visibility, title] :
         {std::pair(Visibility::Whole, Tr::tr("The whole file")), std::pair(Visibility::Lines, Tr::tr("Some lines")),
          std::pair(Visibility::Offloaded, Tr::tr("Only a pointer")),
          std::pair(Visibility::SubagentOnly, Tr::tr("Only a subagent saw it")),
          std::pair(Visibility::PathOnly, Tr::tr("Only its path"))}) {
        QStringList names;
        for (auto file = coverage.begin(); file != coverage.end(); ++file) {
            if (file->visibility == visibility)
                names.append(file.key().section(u'/', -1));
        }
        if (names.isEmpty())
            continue;
        names.sort();
        unseen -= names.size();
        sheet.rows.push_back(barRow(title, names.size(), all));
        sheet.rows.back().detail = oneLine(formatList(names), 200);
    }
    if (subject.fileCount)
        sheet.rows.push_back(barRow(Tr::tr("Nothing of it"), unseen, all));
    if (sheet.rows.empty())
        sheet.body = Tr::tr("No block of this call names a file.");
    return sheet;
}

} // namespace workset
