#include "core/context/stand_ins.h"

#include "core/base/text.h"
#include "core/compress/cards.h"

#include <ranges>

namespace workset {
namespace {

QString shownText(const Trace& trace, const History::Item& item)
{
    return sourceOf(trace.blocks[item.shown]).text;
}

/// Visits each sent part of the replies, with its result if it is a tool call.
void forEachStep(const Trace& trace, std::span<const History::Turn> turns, const auto& visit)
{
    for (const History::Turn& turn : turns) {
        for (const History::Item& item : turn.reply) {
            const Block& block = trace.blocks[item.original];
            const History::Item* result = block.kind == BlockKind::ToolCall ? turn.resultOf(trace, item) : nullptr;
            if (!item.removed)
                visit(turn.call, block, result);
        }
    }
}

QString foldText(const Trace& trace, const History& history)
{
    return history.fold() ? shownText(trace, history.fold()->item) : QString();
}

/// The card blocks of these turns and of the compaction before them.
QStringList cardTexts(const Trace& trace, const History& history, std::span<const History::Turn> turns)
{
    QStringList texts{foldText(trace, history)};
    for (const History::Turn& turn : turns) {
        for (const History::Item& item : turn.input) {
            if (item.isSent() && item.shown != item.original && trace.blocks[item.shown].kind == BlockKind::Summary)
                texts += shownText(trace, item);
        }
    }
    texts.removeIf([](const QString& text) { return !text.startsWith(u'<' + cardsTag); });
    return texts;
}

/// Those that the user checked, then those in a conflict, then by the words that they share with the goal.
std::vector<EvidenceCard> weightiestFirst(const std::vector<EvidenceCard>& cards, const QString& goal)
{
    QSet<size_t> inConflict;
    for (const ValueConflict& conflict : conflictsAmong(cards))
        inConflict << conflict.first.passage << conflict.second.passage;
    const Stems wanted = stemsIn(goal);
    std::multimap<std::tuple<bool, bool, qsizetype, bool>, EvidenceCard, std::greater<>> ranked;
    QSet<QString> quotes;
    for (size_t i = 0; i < cards.size(); ++i) {
        const EvidenceCard& card = cards[i];
        if (const QString quote = card.place.path + card.quote; card.isChecked || !quotes.contains(quote)) {
            quotes.insert(quote);
            const qsizetype shared = (stemsIn(card.claim + u' ' + card.quote) & wanted).size();
            ranked.emplace(std::tuple(card.isChecked, inConflict.contains(i), shared, !card.limits.isEmpty()), card);
        }
    }
    std::vector<EvidenceCard> result;
    for (const auto& [rank, card] : ranked)
        result.push_back(card);
    return result;
}

QString carriedCards(const Trace& trace, const History& history, CallId through, Tokens budget, const Meter& meter)
{
    const QStringList texts = cardTexts(trace, history, turnsToFold(history, through));
    CompressionJob job = jobWithGoal(trace, history);
    const std::vector<EvidenceCard> cards = weightiestFirst(cardsIn(texts.join(u'\n')), job.goal);
    if (cards.empty())
        return {};
    QSet<QString> quoted;
    for (const EvidenceCard& card : cards)
        quoted << card.place.source << card.foundAt.source;
    for (const Material& material : trace.materials) {
        if (quoted.contains(material.key))
            job.sources.push_back(sourceOf(trace.blocks[material.block], material.key));
    }
    job.budget = budget;
    const bool hasModelCards = std::ranges::any_of(texts, [](const QString& text) {
        return unwrapCompressed(text).value_or(CompressedText()).by == WrittenBy::Model;
    });
    const QString text = cardsText(job, cards, hasModelCards ? WrittenBy::Model : WrittenBy::Extraction, meter);
    return cardsIn(text).empty() ? QString() : text;
}

QString formOf(Rule why, const Block& original)
{
    switch (why) {
    case Rule::Truncated: return "truncated";
    case Rule::Folded: return "index of";
    case Rule::SummarisedByExtraction: return "extractive summary of";
    case Rule::CardedByExtraction: return "extractive cards for";
    default: return original.why.rule == Rule::SavedHistory ? QString("summary of") : QString("cards for");
    }
}

void addSpan(std::vector<FileSpan>& spans, const Block& original, const SourcePlace& place)
{
    const auto whole = std::ranges::find(original.origin.files, place.path, &FileSpan::path);
    if (whole == original.origin.files.end() || place.firstLine == 0)
        return;
    if (!spans.empty() && spans.back().path == place.path && spans.back().lastLine + 1 == place.firstLine)
        spans.back().lastLine = place.lastLine;
    else
        spans.push_back({place.path, place.firstLine, place.lastLine, whole->totalLines});
}

} // namespace

QString materialKeyOf(const Trace& trace, BlockId block)
{
    const MaterialId material = trace.materialOf(block);
    return material ? trace.materials[material].key : QString();
}

CompressionJob jobWithGoal(const Trace& trace, const History& history)
{
    CompressionJob job;
    for (const History::Turn& turn : history.turns) {
        for (const History::Item& item : turn.input) {
            if (trace.blocks[item.original].kind == BlockKind::User)
                job.constraints += shownText(trace, item);
        }
    }
    // A follow-up may as well be a new question, so what is relevant is judged by the latest too.
    if (!job.constraints.isEmpty())
        job.goal = job.constraints.takeFirst();
    if (!job.constraints.isEmpty())
        job.goal += u'\n' + job.constraints.takeLast();
    return job;
}

std::span<const History::Turn> turnsToFold(const History& history, CallId through)
{
    const std::span turns(history.turns.constData(), size_t(history.turns.size()));
    const auto first = turns.begin() + history.firstOpenTurn();
    return {first, std::ranges::upper_bound(first, turns.end(), through, {}, &History::Turn::call)};
}

Block transcriptOf(const Trace& trace, const History& history, CallId through)
{
    const std::span<const History::Turn> turns = turnsToFold(history, through);
    QString text = foldText(trace, history);
    const auto add = [&](const QString& heading, const QString& body) {
        text += "--- " + heading + u'\n' + body;
        if (!text.endsWith(u'\n'))
            text += u'\n';
    };
    forEachStep(trace, turns, [&](CallId call, const Block& block, const History::Item* result) {
        const QString what = block.kind == BlockKind::ToolCall ? block.origin.toolName : keyOf(block.kind);
        add(QString("call %1: %2").arg(QString::number(numberOf(call)), what), sourceOf(block).text);
        if (result)
            add(QString("result " + materialKeyOf(trace, result->original)).trimmed(), shownText(trace, *result));
    });
    const qint64 first = numberOf(history.turns[1].call);
    const qint64 last = numberOf(through);
    return {.kind = BlockKind::Result,
            .content = Content::text(text),
            .origin = {.label = QString("calls %1-%2").arg(first).arg(last)},
            .why = {Rule::SavedHistory, {first, last}}};
}

CompressionJob summaryJob(const Trace& trace, const History& history, const Needs::Compaction& need)
{
    constexpr qsizetype longestOutcome = 2000;
    CompressionJob job = jobWithGoal(trace, history);
    job.earlier = foldText(trace, history);
    job.budget = need.budget;
    forEachStep(trace, turnsToFold(history, need.through),
                [&](CallId, const Block& block, const History::Item* result) {
                    if (block.kind == BlockKind::Assistant && block.content.type() == ContentType::Text)
                        job.steps.push_back({"said", oneLine(block.content.bytes(), longestOutcome)});
                    if (!result)
                        return;
                    const Block& original = trace.blocks[result->original];
                    const Block& shown = trace.blocks[result->shown];
                    const QString key = materialKeyOf(trace, result->original);
                    const bool isSearch = original.origin.toolName == "grep" || original.origin.toolName == "glob";
                    const bool failed = original.isError || (isSearch && original.origin.files.empty());
                    if (failed)
                        return job.steps.push_back({titleOf(block), oneLine(shown.content.bytes(), 200), true});
                    job.steps.push_back({titleOf(original), key});
                    if (shown.kind != BlockKind::Pointer && shown.why.rule != Rule::UserDropped)
                        job.sources.push_back(sourceOf(shown, key));
                });
    return job;
}

QString indexText(const Trace& trace, const History& history, const Needs::Compaction& need, BlockId transcript,
                  const Meter& meter)
{
    const QString key = materialKeyOf(trace, transcript);
    const QString cards = carriedCards(trace, history, need.through, need.budget * 2 / 3, meter);
    const QString opening = QString("[folded %1: %2 are saved in full. Call restore with id %1, or with an id below.")
                                .arg(key, trace.blocks[transcript].origin.label);
    // Newest first: what does not fit is named in the transcript, or in one that it names.
    QStringList rows;
    Tokens left = need.budget - tokensOf(cards + opening, meter);
    const auto list = [&](const History::Item& item) {
        const QString id = left > 0 ? materialKeyOf(trace, item.original) : QString();
        if (id.isEmpty() || trace.blocks[item.shown].why.rule == Rule::UserDropped)
            return;
        const QString row = u'\n' + id + u' ' + oneLine(titleOf(trace.blocks[item.original]), 100);
        left -= tokensOf(row, meter);
        if (left >= 0)
            rows.prepend(row);
    };
    for (const History::Turn& turn : history.turns | std::views::reverse) {
        if (turn.call && turn.call <= need.through)
            std::ranges::for_each(turn.input | std::views::reverse, list);
    }
    return cards + opening + rows.join(QString()) + "]\n";
}

CompressionJob cardsJob(const Trace& trace, const History& history, const Needs::Shortening& need)
{
    CompressionJob job = jobWithGoal(trace, history);
    job.earlier = cardTexts(trace, history, history.turns).join(u'\n');
    job.sources = {sourceOf(trace.blocks[need.block], materialKeyOf(trace, need.block))};
    job.budget = need.budget;
    return job;
}

Block standIn(const Trace& trace, MaterialId material, const Content& text, Reason why)
{
    const Block& original = trace.blocks[trace.materials[material].block];
    Block block{why.rule == Rule::Truncated ? original.kind
                : why.rule == Rule::Folded  ? BlockKind::Pointer
                                            : BlockKind::Summary,
                text,
                {{}, {}, original.origin.toolCallId, original.origin.toolName, material},
                std::move(why)};
    const QString shown = sourceOf(block).text;
    for (const EvidenceCard& card : cardsIn(shown)) {
        if (card.quoteCheck == QuoteCheck::Found)
            addSpan(block.origin.files, original, card.place);
    }
    if (block.why.rule == Rule::Truncated) {
        block.isError = original.isError;
        // Only numbered lines say where they are from.
        for (const SourceLine& line : linesOf({.text = shown, .files = original.origin.files})) {
            if (original.answersToolCall())
                addSpan(block.origin.files, original, {{}, line.path, line.line, line.line});
        }
    }
    block.origin.label = trace.materials[material].key + u' ' + formOf(block.why.rule, original) + u' ' +
                         oneLine(titleOf(original), 120);
    return block;
}

} // namespace workset
