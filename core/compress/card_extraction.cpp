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
        quoted.insert(index);
        QStringList limits;
        for (const size_t limit : limitsOf(passages, index)) {
            if (!shown.contains(limit) && !quoted.contains(limit))
                limits += passages[limit].text;
            shown.insert(limit);
        }
        cards.push_back({passages[index].text, passages[index].text, passages[index].place, limits.join(u' ')});
    }
    return cards;
}

} // namespace workset
