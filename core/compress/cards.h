#pragma once

#include "core/compress/conflicts.h"
#include "core/compress/job.h"

// Evidence cards. With a real model:
//     cardsText(job, parseCards(replyTextOf(send(cardsRequest(job)))), WrittenBy::Model, meter)
// and offline, or where the reply holds no card:
//     cardsText(job, extractCards(job), WrittenBy::Extraction, meter)
namespace workset {

constexpr QLatin1StringView cardsTag("evidence-cards");

/// Whether the quote stands where the card says. `Elsewhere` is in the sources, but not there.
enum class QuoteCheck : quint8 { NotChecked, Found, Elsewhere, NotFound };
constexpr auto keysOf(QuoteCheck)
{
    return keyList("quote not checked", "quote found there", "quote found elsewhere", "quote NOT found");
}

struct EvidenceCard {
    /// The quote itself on an extractive card.
    QString claim;
    QString quote;
    SourcePlace place;
    /// Exceptions and conditions. May be empty.
    QString limits;
    QuoteCheck quoteCheck = QuoteCheck::NotChecked;
    /// Where the quote does stand, if elsewhere.
    SourcePlace foundAt;
    /// Only the user sets this.
    bool isChecked = false;

    bool operator==(const EvidenceCard&) const = default;
};

Request cardsRequest(const CompressionJob& job);
/// Takes labelled lines with or without Markdown, or JSON. Whatever the reply says, no card comes back checked.
std::vector<EvidenceCard> parseCards(const QString& reply);
/// The sentences that bear most on the goal, best first, each with the exceptions that stand near it.
std::vector<EvidenceCard> extractCards(const CompressionJob& job);

/// Sets `quoteCheck` and `foundAt`. Spacing, line breaks, emphasis and the style of quotation marks do not count.
void checkQuotes(std::vector<EvidenceCard>& cards, std::span<const SourceText> sources);
/// A side's `passage` is the position of its card.
std::vector<ValueConflict> conflictsAmong(std::span<const EvidenceCard> cards);

/// The block's text. It checks the quotes, keeps the first cards that fit the budget and lists their conflicts.
QString cardsText(const CompressionJob& job, std::vector<EvidenceCard> cards, WrittenBy by, const Meter& meter);
/// The cards in one or more such texts; none in any other text.
std::vector<EvidenceCard> cardsIn(const QString& blockText);
/// The block's text with the user's mark set or cleared on one card, counted from 0.
QString withCardChecked(const QString& blockText, int card, bool isChecked);

} // namespace workset
