#include "core/compress/relevance.h"

#include "core/compress/facts.h"

#include <QHash>

#include <cmath>
#include <numeric>

namespace workset {
namespace {

QMap<QString, double> weightedStems(std::span<const Passage> passages, const CompressionJob& job)
{
    constexpr double searchWeight = 0.3;
    QMap<QString, double> weights;
    for (const StepTaken& step : job.steps) {
        // The first word is the tool's name, and a file's name says nothing of its sentences.
        QString words = step.action.section(u' ', 1);
        for (const Fact& fact : factsIn(words))
            words.remove(fact.kind == FactKind::Path ? fact.text : QString());
        for (const QString& stem : stemsIn(words))
            weights[stem] = searchWeight;
    }
    for (const QString& stem : stemsIn(job.goal + u' ' + job.constraints.join(u' ')))
        weights[stem] = 1;

    QHash<QString, int> uses;
    for (const Passage& passage : passages) {
        for (const QString& stem : passage.stems)
            ++uses[stem];
    }
    for (auto [stem, weight] : weights.asKeyValueRange())
        weight *= std::log(2 + double(passages.size()) / (1 + uses.value(stem)));
    return weights;
}

double factFactor(const Passage& passage)
{
    QSet<int> kinds;
    for (const Fact& fact : factsIn(passage.text))
        kinds.insert(int(fact.kind));
    const auto has = [&](FactKind kind) { return kinds.contains(int(kind)) ? 1.0 : 0.0; };
    return 1 + 0.5 * has(FactKind::Date) + 0.2 * has(FactKind::Number) + 0.2 * has(FactKind::Negation) +
           0.2 * has(FactKind::Requirement);
}

} // namespace

std::vector<double> relevanceOf(std::span<const Passage> passages, const CompressionJob& job)
{
    constexpr double headingShare = 0.3;
    // Where nothing matches the goal, passages that state facts still come first.
    constexpr double baseScore = 0.1;
    const QMap<QString, double> weights = weightedStems(passages, job);
    std::vector<double> scores;
    Stems heading;
    for (const Passage& passage : passages) {
        if (passage.isHeading || passage.heading.isEmpty())
            heading = passage.isHeading ? passage.stems : Stems();
        double score = baseScore;
        for (const auto [stem, weight] : weights.asKeyValueRange())
            score += passage.stems.contains(stem) ? weight : heading.contains(stem) ? headingShare * weight : 0;
        scores.push_back(passage.isHeading || passage.stems.isEmpty() ? 0 : score * factFactor(passage));
    }
    return scores;
}

std::vector<size_t> bestFirst(std::span<const Passage> passages, std::span<const double> scores)
{
    std::vector<size_t> all(passages.size());
    std::iota(all.begin(), all.end(), 0);
    std::ranges::stable_sort(all, std::greater(), [&](size_t i) { return scores[i]; });
    std::vector<size_t> order;
    QSet<QString> seen;
    for (const size_t i : all) {
        if (scores[i] > 0 && !seen.contains(passages[i].text))
            order.push_back(i);
        seen.insert(passages[i].text);
    }
    return order;
}

} // namespace workset
