#pragma once

#include "core/retrieval/index/terms.h"

#include <span>

namespace workset {

/// Each text's BM25 score for the query: 0 where they share no term, and otherwise above 0.
std::vector<double> bm25Scores(std::span<const TermBag* const> texts, const TermBag& query);

/// The positions of at most `most` scores above 0, best first. Ties keep their order.
std::vector<size_t> highestScores(std::span<const double> scores, size_t most = SIZE_MAX);

/// Ranks a list of texts in memory.
class Bm25 {
public:
    Bm25() = default;
    explicit Bm25(const QStringList& texts);

    void add(QByteArrayView utf8) { m_texts.push_back(termBagOf(utf8)); }
    /// One for each text, in their order.
    std::vector<double> scores(const QString& query) const;

private:
    std::vector<TermBag> m_texts;
};

} // namespace workset
