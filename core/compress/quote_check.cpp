#include "core/compress/cards.h"

#include <QRegularExpression>

namespace workset {
namespace {

QString comparableText(QString text)
{
    static const QRegularExpression ignored(R"([\s\x{a0}\x{3000}*`"'“”‘’「」])");
    static const QRegularExpression dashes(R"([–—‑])");
    return text.remove(ignored).replace(dashes, "-").toCaseFolded();
}

/// A source as one run of comparable text, with the line that each part of it came from.
struct QuotableSource {
    QString id;
    QString text;
    std::vector<SourceLine> lines;
    std::vector<qsizetype> starts;

    explicit QuotableSource(const SourceText& source) : id(source.id), lines(linesOf(source))
    {
        for (size_t i = 0; i < lines.size(); ++i) {
            // No quote runs across lines that were not shown.
            if (i > 0 && (lines[i].path != lines[i - 1].path || lines[i].line != lines[i - 1].line + 1))
                text += u'\n';
            starts.push_back(text.size());
            text += comparableText(lines[i].text);
        }
    }

    const SourceLine& lineAt(qsizetype offset) const
    {
        return lines[size_t(std::ranges::upper_bound(starts, offset) - starts.begin()) - 1];
    }
};

bool standsAt(const SourcePlace& found, const SourcePlace& stated)
{
    const bool samePath =
        stated.path.isEmpty() || found.path.isEmpty() || (u'/' + found.path).endsWith(u'/' + stated.path);
    return (stated.source.isEmpty() || stated.source == found.source) && samePath &&
           stated.firstLine <= found.lastLine && found.firstLine <= stated.lastLine;
}

void checkQuote(EvidenceCard& card, const std::vector<QuotableSource>& sources)
{
    card.quoteCheck = QuoteCheck::NotFound;
    card.foundAt = {};
    const QString quote = comparableText(card.quote);
    if (quote.isEmpty())
        return;
    for (const QuotableSource& source : sources) {
        for (qsizetype at = source.text.indexOf(quote); at >= 0; at = source.text.indexOf(quote, at + quote.size())) {
            const SourceLine& first = source.lineAt(at);
            const SourcePlace found{source.id, first.path, first.line, source.lineAt(at + quote.size() - 1).line};
            if (standsAt(found, card.place)) {
                card = {card.claim, card.quote, found, card.limits, QuoteCheck::Found, {}, card.isChecked};
                return;
            }
            if (std::exchange(card.quoteCheck, QuoteCheck::Elsewhere) == QuoteCheck::NotFound)
                card.foundAt = found;
        }
    }
}

} // namespace

void checkQuotes(std::vector<EvidenceCard>& cards, std::span<const SourceText> sources)
{
    const std::vector<QuotableSource> quotable(sources.begin(), sources.end());
    for (EvidenceCard& card : cards)
        checkQuote(card, quotable);
}

} // namespace workset
