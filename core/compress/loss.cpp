#include "core/compress/loss.h"

#include "core/compress/relevance.h"

#include <QRegularExpression>

#include <numeric>
#include <set>

namespace workset {
namespace {

using FactKey = std::pair<FactKind, QString>;

bool coversSentence(FactKind kind)
{
    return kind == FactKind::Negation || kind == FactKind::Requirement;
}

/// The shorter text, indexed.
class SurvivingText {
public:
    explicit SurvivingText(const QString& text)
    {
        // The numbers and words of Workset's own labels are not the sources'.
        static const QRegularExpression labels(
            R"(^Card \d+ \(.*|^Further cards .*|^\[truncated: .*|\(quote [^()]*\)$|\bS-\d+|(?<!\s\d|\s\d\d):\d+(?:-\d+)?(?=[\])]| \(quote)|)"
            R"(\blines \d+-\d+(?: of \d+)?)",
            QRegularExpression::MultilineOption);
        static const QRegularExpression field(R"(^(?:Claim|Quote|Location|Limits): "?)",
                                              QRegularExpression::MultilineOption);
        const std::optional<CompressedText> parts = unwrapCompressed(text);
        const SourceText source{.text = QString(parts ? parts->body : text).remove(labels).replace(field, "- ")};
        const std::vector<Passage> passages = passagesOf({&source, 1});
        for (size_t i = 0; i < passages.size(); ++i) {
            m_text += passages[i].text.toLower() + u' ';
            for (const Fact& fact : factsIn(passages[i].text))
                add(fact, passages[i], i);
        }
    }

    bool keeps(const Fact& fact, const Passage& passage) const
    {
        if (coversSentence(fact.kind))
            return restates(fact.kind, passage) || m_text.contains(passage.text.toLower());
        return m_values.contains({fact.kind, fact.value}) ||
               (fact.kind == FactKind::Quote && m_text.contains(fact.value));
    }

private:
    void add(const Fact& fact, const Passage& passage, size_t index)
    {
        if (!coversSentence(fact.kind)) {
            m_values.insert({fact.kind, fact.value});
            // "3 May 2025" keeps a source's "3 May" too.
            if (fact.kind == FactKind::Date)
                m_values.insert({fact.kind, u'-' + fact.value.section(u'-', 1)});
            return;
        }
        for (const QString& stem : passage.stems)
            m_sentences[{fact.kind, stem}].push_back(index);
    }

    /// Whether one sentence of the same kind has most of the passage's words.
    bool restates(FactKind kind, const Passage& passage) const
    {
        constexpr double leastShare = 0.7;
        QHash<size_t, int> shared;
        for (const QString& stem : passage.stems) {
            const auto found = m_sentences.find({kind, stem});
            if (found == m_sentences.end())
                continue;
            for (const size_t sentence : found->second) {
                if (++shared[sentence] >= leastShare * double(passage.stems.size()))
                    return true;
            }
        }
        return false;
    }

    QString m_text;
    std::set<FactKey> m_values;
    std::map<FactKey, std::vector<size_t>> m_sentences;
};

/// An exception bears on the goal as much as the rule before it, whose words it seldom repeats.
std::vector<double> stakesOf(const std::vector<Passage>& passages, const QString& goal)
{
    std::vector<double> scores = relevanceOf(passages, {.goal = goal});
    double rule = 0;
    bool inException = false;
    for (size_t i = 0; i < passages.size(); ++i) {
        rule = std::max(scores[i], i > 0 && passages[i].section == passages[i - 1].section ? 0.9 * rule : 0);
        inException = statesException(passages[i].text) || (inException && !passages[i].opensParagraph);
        scores[i] += inException ? rule : 0;
    }
    return scores;
}

} // namespace

CompressionLoss lossBetween(std::span<const SourceText> before, const QString& after, const QString& goal)
{
    const SurvivingText surviving(after);
    const std::vector<Passage> passages = passagesOf(before);
    const std::vector<double> stakes = stakesOf(passages, goal);
    std::vector<size_t> order(passages.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(), [&](size_t index) { return stakes[index]; });

    CompressionLoss loss;
    std::set<FactKey> seen;
    for (const size_t index : order) {
        const Passage& passage = passages[index];
        for (const Fact& fact : factsIn(passage.text)) {
            if (!seen.insert({fact.kind, coversSentence(fact.kind) ? passage.text : fact.value}).second)
                continue;
            ++loss.before.at(size_t(fact.kind));
            if (!surviving.keeps(fact, passage))
                loss.lost.push_back({fact.kind, fact.text, passage});
        }
    }
    std::ranges::stable_sort(loss.lost, {}, &LostFact::kind);
    return loss;
}

} // namespace workset
