#include "core/compress/summary.h"

#include "core/base/text.h"
#include "core/compress/conflicts.h"
#include "core/compress/relevance.h"
#include "core/compress/truncation.h"

#include <QRegularExpression>

#include <ranges>
#include <set>

namespace workset {
namespace {

constexpr QLatin1StringView findingsTitle("Findings, copied from the sources:");
constexpr QLatin1StringView conflictsTitle("Open questions, where sources may conflict:");
constexpr QLatin1StringView failuresTitle("Failed attempts:");
constexpr QLatin1StringView stepsTitle("Done:");

QStringList summarySources(const CompressionJob& job)
{
    QStringList ids = unwrapCompressed(job.earlier).value_or(CompressedText()).sources + sourceIdsOf(job);
    ids.removeDuplicates();
    return ids;
}

Tokens roomInSummary(const CompressionJob& job, WrittenBy by, const Meter& meter)
{
    return job.budget - tokensOf(wrapCompressed({summaryTag, by, summarySources(job)}), meter) - 1;
}

/// An earlier summary, taken apart so that its findings compete with the new ones.
struct EarlierSummary {
    std::vector<Passage> findings;
    QStringList failures;
    QStringList steps;
};

EarlierSummary readEarlier(const QString& text)
{
    static const QRegularExpression cited(R"(^(?:- )?(.+?)(?: \[([^\[\]]+)\])?$)");
    const std::optional<CompressedText> parts = unwrapCompressed(text);
    const bool isOurs = parts && parts->by == WrittenBy::Extraction;
    EarlierSummary earlier;
    QString title;
    for (const QString& line : (parts ? parts->body : text).split(u'\n', Qt::SkipEmptyParts)) {
        const QRegularExpressionMatch match = cited.match(line);
        if (isOurs && !line.startsWith("- "))
            title = line;
        else if (title == failuresTitle)
            earlier.failures += line.mid(2);
        else if (title == stepsTitle)
            earlier.steps += line.mid(2);
        else if (title != conflictsTitle)
            earlier.findings.push_back({.text = match.captured(1),
                                        .place = parsePlace(match.captured(2)),
                                        .stems = stemsIn(match.captured(1))});
    }
    return earlier;
}

/// Names of files, perhaps with sizes or counts of hits, and none of their lines.
bool isListing(const SourceText& source)
{
    if (source.label.startsWith("list ") || source.label.startsWith("glob "))
        return true;
    QSet<QString> names;
    for (const FileSpan& span : source.files) {
        if (span.firstLine > 0)
            return false;
        names.insert(span.path.section(u'/', -1));
    }
    // A subagent's report names files too, but in sentences.
    const QStringList rows = source.text.split(u'\n', Qt::SkipEmptyParts);
    const qsizetype named = std::ranges::count_if(
        rows, [&](const QString& row) { return names.contains(row.section(u'\t', 0, 0).section(u'/', -1)); });
    return named > 0 && 3 * named >= rows.size();
}

QString findingLine(const Passage& passage)
{
    const bool hasPlace = !passage.place.source.isEmpty() || !passage.place.path.isEmpty();
    return passage.text + (hasPlace ? " [" + placeText(passage.place) + u']' : QString());
}

QString titledList(const QString& title, const QStringList& items)
{
    return items.isEmpty() ? QString() : title + "\n- " + items.join("\n- ") + u'\n';
}

/// Spends a budget line by line.
struct LineBudget {
    const Meter& meter;
    Tokens left = 0;

    bool take(const QString& line)
    {
        const Tokens size = tokensOf("- " + line + u'\n', meter);
        if (size > left)
            return false;
        left -= size;
        return true;
    }

    /// The newest items that fit in `most`, under their title.
    QString takeNewest(const QString& title, QStringList items, Tokens most)
    {
        items.removeDuplicates();
        LineBudget share{meter, std::min(most, left) - tokensOf(title + u'\n', meter)};
        QStringList kept;
        while (!items.isEmpty() && share.take(items.last()))
            kept.prepend(items.takeLast());
        const QString text = titledList(title, kept);
        left -= tokensOf(text, meter);
        return text;
    }
};

QString findingsText(const std::vector<Passage>& passages, const CompressionJob& job, LineBudget& budget)
{
    constexpr size_t mostConflicts = 3;
    constexpr int mostMisses = 20;
    const std::vector<double> scores = relevanceOf(passages, job);
    const std::vector<size_t> order = bestFirst(passages, scores);
    if (order.empty() || !budget.take(findingsTitle))
        return {};

    std::set<size_t> chosen;
    QStringList conflicts;
    const std::vector<ValueConflict> found = conflictsAmong(passages);
    for (const auto& conflict : found | std::views::take(mostConflicts)) {
        const QStringList lines{conflicts.isEmpty() ? conflictsTitle : QString(), conflictText(conflict),
                                findingLine(passages[conflict.first.passage]),
                                findingLine(passages[conflict.second.passage])};
        const double score = std::max(scores[conflict.first.passage], scores[conflict.second.passage]);
        if (score >= scores[order.front()] / 3 && budget.take(lines.join("\n- "))) {
            conflicts += conflictText(conflict);
            chosen.insert({conflict.first.passage, conflict.second.passage});
        }
    }
    int misses = 0;
    for (auto next = order.begin(); next != order.end() && misses < mostMisses; ++next) {
        if (chosen.contains(*next) || budget.take(findingLine(passages[*next])))
            chosen.insert(*next);
        else
            ++misses;
    }
    QStringList lines;
    for (const size_t index : chosen)
        lines += findingLine(passages[index]);
    return titledList(findingsTitle, lines) + titledList(conflictsTitle, conflicts);
}

} // namespace

Request summaryRequest(const CompressionJob& job)
{
    return requestFor(job, "summarise");
}

QString extractSummary(const CompressionJob& job, const Meter& meter)
{
    EarlierSummary earlier = readEarlier(job.earlier);
    for (const StepTaken& step : job.steps) {
        const QString outcome = step.outcome.isEmpty() ? QString() : ": " + oneLine(step.outcome, 100);
        (step.failed ? earlier.failures : earlier.steps) += oneLine(step.action, 100) + outcome;
    }
    std::vector<Passage> passages = std::move(earlier.findings);
    std::vector<SourceText> sources = job.sources;
    std::erase_if(sources, isListing);
    std::ranges::move(passagesOf(sources), std::back_inserter(passages));

    const Tokens room = roomInSummary(job, WrittenBy::Extraction, meter);
    LineBudget budget{meter, room};
    QString head;
    if (const QString goal = "Goal: " + oneLine(job.goal, std::max<Tokens>(40, room / 2)); budget.take(goal))
        head = goal + u'\n';
    for (const QString& constraint : job.constraints) {
        if (const QString line = "Constraint: " + oneLine(constraint, 300); budget.take(line))
            head += line + u'\n';
    }
    const QString failures = budget.takeNewest(failuresTitle, earlier.failures, room / 5);
    const QString steps = budget.takeNewest(stepsTitle, earlier.steps, room / 6);
    return head + findingsText(passages, job, budget) + failures + steps;
}

QString summaryText(const CompressionJob& job, const QString& body, WrittenBy by, const Meter& meter)
{
    const QString fitted = truncateText(body.trimmed(), roomInSummary(job, by, meter), meter);
    return wrapCompressed({summaryTag, by, summarySources(job), fitted});
}

} // namespace workset
