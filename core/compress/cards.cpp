#include "core/compress/cards.h"

#include "core/base/text.h"

#include <QRegularExpression>

#include <ranges>

namespace workset {
namespace {

constexpr QLatin1StringView checkedStatus("checked by the user");

QString uncheckedStatus(WrittenBy by)
{
    return (by == WrittenBy::Model ? QString("model-extracted") : keyOf(by)) + ", unchecked";
}

QString cardText(const EvidenceCard& card, qsizetype number, WrittenBy by)
{
    constexpr qsizetype longestField = 1500;
    const auto field = [](const QString& name, const QString& value) {
        return value.isEmpty() ? QString() : name + ": " + oneLine(value, longestField) + u'\n';
    };
    const QString foundAt = card.quoteCheck == QuoteCheck::Elsewhere ? ", at " + placeText(card.foundAt) : QString();
    return QString("Card %1 (%2)\n").arg(number).arg(card.isChecked ? checkedStatus : uncheckedStatus(by)) +
           field("Claim", card.claim == card.quote ? QString() : card.claim) +
           field("Quote", u'"' + card.quote + u'"') +
           field("Location", placeText(card.place) + " (" + keyOf(card.quoteCheck) + foundAt + u')') +
           field("Limits", card.limits);
}

QString cardsBody(std::span<const EvidenceCard> cards, size_t leftOut, std::vector<EvidenceCard> all, WrittenBy by)
{
    constexpr size_t mostConflicts = 5;
    QString body =
        cards.empty() && leftOut == 0 ? "Nothing in these sources was found to bear on the goal.\n" : QString();
    for (size_t i = 0; i < cards.size(); ++i)
        body += cardText(cards[i], qsizetype(i) + 1, by);
    if (leftOut > 0)
        body += QString("Further cards that did not fit: %1.\n").arg(leftOut);

    const size_t earlier = all.size();
    all.insert(all.end(), cards.begin(), cards.end());
    std::vector<ValueConflict> conflicts = conflictsAmong(all);
    std::erase_if(conflicts, [&](const ValueConflict& conflict) { return conflict.second.passage < earlier; });
    for (const ValueConflict& conflict : conflicts | std::views::take(mostConflicts))
        body += "Possible conflict: " + conflictText(conflict) + u'\n';
    return body;
}

void readLocation(const QString& text, EvidenceCard& card)
{
    static const QRegularExpression form(R"(^(.*?) ?\((quote [a-zA-Z ]+)(?:, at (.*))?\)$)");
    const QRegularExpressionMatch match = form.match(text);
    card.place = parsePlace(match.captured(1));
    card.quoteCheck = fromKey<QuoteCheck>(match.captured(2).toStdString()).value_or(QuoteCheck::NotChecked);
    card.foundAt = parsePlace(match.captured(3));
}

const QRegularExpression& cardHeading()
{
    static const QRegularExpression heading(R"(^Card \d+ \((.*)\)$)", QRegularExpression::MultilineOption);
    return heading;
}

} // namespace

Request cardsRequest(const CompressionJob& job)
{
    return requestFor(job, "cards");
}

std::vector<ValueConflict> conflictsAmong(std::span<const EvidenceCard> cards)
{
    std::vector<Passage> passages;
    for (const EvidenceCard& card : cards)
        passages.push_back({.text = card.quote, .place = card.place});
    return conflictsAmong(passages);
}

QString cardsText(const CompressionJob& job, std::vector<EvidenceCard> cards, WrittenBy by, const Meter& meter)
{
    checkQuotes(cards, job.sources);
    const std::vector<EvidenceCard> earlier = cardsIn(job.earlier);
    size_t count = 0;
    for (Tokens size = 0; count < cards.size() && size < job.budget; ++count)
        size += tokensOf(cardText(cards[count], 1, by), meter);
    for (;; --count) {
        const QString body = cardsBody(std::span(cards).first(count), cards.size() - count, earlier, by);
        const QString text = wrapCompressed({cardsTag, by, sourceIdsOf(job), body});
        if (count == 0 || tokensOf(text, meter) <= job.budget)
            return text;
    }
}

std::vector<EvidenceCard> cardsIn(const QString& blockText)
{
    std::vector<EvidenceCard> cards;
    if (!blockText.startsWith(u'<' + cardsTag))
        return cards;
    for (const QString& line : blockText.split(u'\n')) {
        const QString value = line.section(": ", 1);
        if (const QRegularExpressionMatch match = cardHeading().match(line); match.hasMatch())
            cards.push_back({.isChecked = match.captured(1) == checkedStatus});
        else if (cards.empty())
            continue;
        else if (line.startsWith("Claim: "))
            cards.back().claim = value;
        else if (line.startsWith("Quote: "))
            cards.back().quote = value.mid(1, value.size() - 2);
        else if (line.startsWith("Location: "))
            readLocation(value, cards.back());
        else if (line.startsWith("Limits: "))
            cards.back().limits = value;
    }
    for (EvidenceCard& card : cards)
        card.claim = card.claim.isEmpty() ? card.quote : card.claim;
    return cards;
}

QString withCardChecked(const QString& blockText, int card, bool isChecked)
{
    const std::optional<CompressedText> parts = unwrapCompressed(blockText);
    if (!parts)
        return blockText;
    for (const QRegularExpressionMatch& match : cardHeading().globalMatch(blockText)) {
        if (card-- == 0)
            return QString(blockText).replace(match.capturedStart(1), match.capturedLength(1),
                                              isChecked ? checkedStatus : uncheckedStatus(parts->by));
    }
    return blockText;
}

} // namespace workset
