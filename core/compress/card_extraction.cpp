#include "core/compress/cards.h"
#include "core/compress/facts.h"
#include "core/compress/relevance.h"

namespace workset {
namespace {

/// The exceptions that follow a passage in its own paragraph or the next. Each takes along the rest of its paragraph,
/// which says what holds instead.
std::vector<size_t> limitsOf(const std::vector<Passage>& passages, size_t index)
{
    constexpr size_t reach = 8;
    constexpr size_t most = 3;
    std::vector<size_t> limits;
    size_t paragraphs = 0;
    bool continues = statesException(passages[index].text);
    for (size_t i = index + 1; i < passages.size() && i <= index + reach && limits.size() < most; ++i) {
        paragraphs += passages[i].opensParagraph;
        if (passages[i].section != passages[index].section || passages[i].isCode || paragraphs > 1 + limits.size())
            break;
        continues = statesException(passages[i].text) || (continues && !passages[i].opensParagraph);
        if (continues)
            limits.push_back(i);
    }
    return limits;
}

/// Puts the other side of a conflict straight after the first, so that no budget keeps one value alone.
std::vector<size_t> withRivals(const std::vector<size_t>& order, const std::vector<Passage>& passages)
{
    const std::vector<ValueConflict> conflicts = conflictsAmong(passages);
    std::vector<size_t> result;
    for (const size_t index : order) {
        result.push_back(index);
        for (const ValueConflict& conflict : conflicts) {
            if (conflict.first.passage == index || conflict.second.passage == index)
                result.push_back(conflict.first.passage + conflict.second.passage - index);
        }
    }
    return result;
}

/// The end of what a passage leads in to: a list, a table's rows, or else the next paragraph.
size_t endOfFollowers(const std::vector<Passage>& passages, size_t lead)
{
    size_t end = lead + 1;
    for (; passages[lead].leadsIn && end < passages.size(); ++end) {
        const Passage& first = passages[lead + 1];
        const Passage& next = passages[end];
        const bool isRow = next.text.startsWith(u'|');
        const bool goesOn =
            end == lead + 1 || !next.opensParagraph ||
            (first.isItem && next.isItem && isRow == first.text.startsWith(u'|') && !(isRow && next.leadsIn));
        if (next.section != passages[lead].section || !goesOn)
            break;
    }
    return end;
}

/// The passage that leads in to this one, if any does.
std::optional<size_t> leadOf(const std::vector<Passage>& passages, size_t index)
{
    for (size_t i = index; i > 0 && passages[i].isItem; --i) {
        if (passages[i - 1].leadsIn)
            return endOfFollowers(passages, i - 1) > index ? std::optional(i - 1) : std::nullopt;
    }
    return std::nullopt;
}

/// A passage with as much of what it leads in to as suits a card.
struct Quotation {
    QString text;
    size_t last = 0;
    bool isCut = false;
};

Quotation quotationAt(const std::vector<Passage>& passages, size_t index, const CompressionJob& job)
{
    constexpr qsizetype longest = 400;
    const Passage& lead = passages[index];
    const size_t end = endOfFollowers(passages, index);
    Quotation quotation{lead.text, index};
    for (qsizetype size = 0; quotation.last + 1 < end && size < longest;)
        size += passages[++quotation.last].text.size();
    quotation.isCut = lead.leadsIn && (quotation.last + 1 < end || quotation.last == index);
    if (quotation.last == index)
        return quotation;
    // The source's own lines, with their bullets and rules, so that the quote can be checked.
    for (const SourceLine& line : linesOf(job.sources[lead.source])) {
        if (line.row > lead.lastRow && line.row <= passages[quotation.last].lastRow && !line.text.isEmpty())
            quotation.text += u' ' + line.text;
    }
    quotation.text.truncate(std::min(quotation.text.size(), lead.text.size() + 2 * longest));
    return quotation;
}

} // namespace

std::vector<EvidenceCard> extractCards(const CompressionJob& job)
{
    constexpr size_t mostCards = 40;
    constexpr double leastShareOfBest = 0.3;
    const std::vector<Passage> passages = passagesOf(job.sources);
    const std::vector<double> scores = relevanceOf(passages, job);
    std::vector<size_t> order = bestFirst(passages, scores);
    const double least = order.empty() ? 0 : leastShareOfBest * scores[order.front()];
    std::erase_if(order, [&](size_t index) { return scores[index] < least; });
    order.resize(std::min(order.size(), mostCards));

    std::vector<EvidenceCard> cards;
    QSet<size_t> quoted;
    QSet<size_t> shown;
    for (const size_t index : withRivals(order, passages)) {
        if (quoted.contains(index) || (shown.contains(index) && statesException(passages[index].text)))
            continue;
        const Quotation quote = quotationAt(passages, index, job);
        for (size_t i = index; i <= quote.last; ++i)
            quoted.insert(i);
        QStringList limits = quote.isCut ? QStringList("The source goes on.") : QStringList();
        for (const size_t limit : limitsOf(passages, quote.last)) {
            const Quotation exception = quotationAt(passages, limit, job);
            if (!shown.contains(limit) && !quoted.contains(limit))
                limits += exception.text;
            for (size_t i = limit; i <= exception.last; ++i)
                shown.insert(i);
        }
        SourcePlace place = passages[index].place;
        place.lastLine = passages[quote.last].place.lastLine;
        const std::optional<size_t> lead = leadOf(passages, index);
        const QString claim = lead ? passages[*lead].text + u' ' + quote.text : quote.text;
        cards.push_back({claim, quote.text, place, limits.join(u' ')});
    }
    return cards;
}

} // namespace workset
