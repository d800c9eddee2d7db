#include "core/retrieval/index/bm25.h"

#include <algorithm>
#include <bitset>
#include <cmath>

namespace workset {

std::vector<double> bm25Scores(std::span<const TermBag* const> texts, const TermBag& query)
{
    constexpr double k1 = 1.2;
    constexpr double b = 0.75;
    // How soon a term that the query repeats stops gaining weight.
    constexpr double k3 = 7;

    struct Match {
        size_t text;
        size_t asked;
        double count;
    };
    // One pass over all terms takes milliseconds behind this sieve, so no inverted index needs keeping in step.
    std::bitset<1 << 16> sieve;
    for (const TermCount& asked : query)
        sieve.set(quint16(asked.term));
    std::vector<Match> matches;
    std::vector<double> lengths(texts.size());
    std::vector<double> holders(query.size());
    double totalLength = 0;
    for (size_t text = 0; text < texts.size(); ++text) {
        for (const auto [term, count] : *texts[text]) {
            lengths[text] += count;
            if (!sieve[quint16(term)])
                continue;
            const auto asked = std::ranges::lower_bound(query, term, {}, &TermCount::term);
            if (asked != query.end() && asked->term == term) {
                matches.push_back({text, size_t(asked - query.begin()), double(count)});
                ++holders[matches.back().asked];
            }
        }
        totalLength += lengths[text];
    }

    const auto total = double(texts.size());
    std::vector<double> weights;
    for (size_t i = 0; i < query.size(); ++i) {
        const double rarity = std::log(1 + (total - holders[i] + 0.5) / (holders[i] + 0.5));
        weights.push_back(rarity * (k3 + 1) * query[i].count / (k3 + query[i].count));
    }
    std::vector<double> scores(texts.size());
    for (const auto& [text, asked, count] : matches)
        scores[text] +=
            weights[asked] * count * (k1 + 1) / (count + k1 * (1 - b + b * lengths[text] * total / totalLength));
    return scores;
}

std::vector<size_t> highestScores(std::span<const double> scores, size_t most)
{
    std::vector<size_t> order;
    for (size_t i = 0; i < scores.size(); ++i) {
        if (scores[i] > 0)
            order.push_back(i);
    }
    const auto end = order.begin() + qsizetype(std::min(most, order.size()));
    std::ranges::partial_sort(order, end, {}, [&](size_t i) { return std::pair(-scores[i], i); });
    order.erase(end, order.end());
    return order;
}

Bm25::Bm25(const QStringList& texts)
{
    for (const QString& text : texts)
        add(text.toUtf8());
}

std::vector<double> Bm25::scores(const QString& query) const
{
    std::vector<const TermBag*> texts;
    for (const TermBag& text : m_texts)
        texts.push_back(&text);
    return bm25Scores(texts, termBagOf(query.toUtf8()));
}

} // namespace workset
