#include "core/models/explorer/statements.h"

#include "core/compress/cards.h"
#include "core/compress/facts.h"
#include "core/compress/relevance.h"
#include "core/workspace/formats.h"

namespace workset::explorer {
namespace {

constexpr size_t mostStatements = 4;
constexpr double leastShareOfBest = 0.7;

/// The page that a line of a PDF is on, if every line since that page's mark is in view.
int pageAbove(const std::map<int, QString>& lines, int line)
{
    for (auto row = lines.find(line); row != lines.end(); row = lines.find(--line)) {
        if (row->second.startsWith("[page "))
            return row->second.sliced(6).chopped(1).toInt();
    }
    return 0;
}

/// A line of a page or a PDF is a paragraph already. As a list item, it is not joined to its neighbours.
QString asMarkdown(const QString& path, const QString& line)
{
    if (!isHtmlName(path) && !path.endsWith(".pdf", Qt::CaseInsensitive))
        return line;
    if (line.startsWith("[page "))
        return {};
    return line.startsWith(u'#') || line.startsWith("- ") ? line : "- " + line;
}

/// One file at a time, so that no document crowds the others out before all are compared.
std::vector<Statement> statementsInView(const QString& goal, const Evidence& evidence)
{
    std::vector<Statement> statements;
    for (const auto& [path, file] : evidence.files) {
        SourceText source{.files = {{path}}};
        for (const auto& [number, text] : file.lines)
            source.text += QString::number(number) + u'\t' + asMarkdown(path, text) + u'\n';
        for (const EvidenceCard& card : extractCards({.goal = goal, .sources = {source}})) {
            const int line = card.place.firstLine;
            statements.push_back({path, line, card.quote, card.limits, pageAbove(file.lines, line)});
        }
    }
    return statements;
}

std::vector<Passage> asPassages(const std::vector<Statement>& statements)
{
    std::vector<Passage> passages;
    for (const Statement& statement : statements) {
        passages.push_back({.text = statement.quote,
                            .place = {{}, statement.path, statement.line, statement.line},
                            .stems = stemsIn(statement.quote)});
    }
    return passages;
}

std::optional<FactKind> kindAskedFor(const QString& question)
{
    constexpr auto anyCase = QRegularExpression::CaseInsensitiveOption;
    static const QRegularExpression date(R"(^when\b|\b(?:date|deadline|by when|what year)\b|什么时候|何时|日期|哪天)",
                                         anyCase);
    static const QRegularExpression number(R"(\bhow (?:many|much|long|large|big|often|fast)\b|多少|多久|几)", anyCase);
    if (question.contains(date))
        return FactKind::Date;
    return question.contains(number) ? std::optional(FactKind::Number) : std::nullopt;
}

/// Zero for a passage that shares too few words with the goal to be about it.
std::vector<double> scoresOf(const std::vector<Passage>& passages, const QString& goal)
{
    const Stems wanted = stemsIn(goal);
    const std::optional<FactKind> kind = kindAskedFor(goal);
    std::vector<double> scores = relevanceOf(passages, {.goal = goal});
    for (size_t i = 0; i < passages.size(); ++i) {
        if ((passages[i].stems & wanted).size() < (wanted.size() > 3 ? 2 : 1))
            scores[i] = 0;
        else if (kind && std::ranges::count(factsIn(passages[i].text), *kind, &Fact::kind) > 0)
            scores[i] *= 1.5;
    }
    return scores;
}

/// A summary or a list of hits shows an exception apart from its rule, and one copy of a rule may lack its limit.
QString limitNear(const Statement& rule, const std::vector<Statement>& all)
{
    constexpr int reach = 6;
    for (const Statement& other : all) {
        if (other.path == rule.path && other.quote == rule.quote && !other.limit.isEmpty())
            return other.limit;
    }
    for (const Statement& other : all) {
        const bool follows = other.path == rule.path && other.line > rule.line && other.line <= rule.line + reach;
        if (follows && statesException(other.quote))
            return (other.quote + u' ' + other.limit).trimmed();
    }
    return {};
}

} // namespace

std::vector<Statement> chooseStatements(const Question& question, const Clues& clues, const Evidence& evidence)
{
    QString goal = question.text;
    for (const Clue& clue : clues.terms)
        goal += u' ' + clue.text;
    std::vector<Statement> all = statementsInView(goal, evidence);
    all.insert(all.end(), evidence.quoted.begin(), evidence.quoted.end());
    const std::vector<Passage> passages = asPassages(all);
    const std::vector<double> scores = scoresOf(passages, goal);
    const std::vector<size_t> order = bestFirst(passages, scores);
    const std::vector<ValueConflict> conflicts = conflictsAmong(passages);

    std::vector<Statement> chosen;
    const auto choose = [&](size_t index) {
        const auto says = [&](const Statement& earlier) {
            return earlier.quote == all[index].quote || earlier.limit.contains(all[index].quote);
        };
        if (std::ranges::none_of(chosen, says))
            chosen.emplace_back(all[index]).limit = limitNear(all[index], all);
    };
    for (const size_t index : order) {
        if (chosen.size() >= mostStatements || scores[index] < leastShareOfBest * scores[order.front()])
            break;
        choose(index);
        // One side of a disagreement is never given alone.
        for (const auto& [first, second] : conflicts) {
            const bool isFirst = all[first.passage].quote == all[index].quote;
            if (chosen.size() < 2 * mostStatements && (isFirst || all[second.passage].quote == all[index].quote))
                choose(isFirst ? second.passage : first.passage);
        }
    }
    return chosen;
}

Testimony testimonyOf(std::vector<Statement> statements)
{
    Testimony testimony{std::move(statements)};
    const auto cited = [](const ValueConflict::Side& side) { return side.value + " (" + placeText(side.place) + u')'; };
    for (const ValueConflict& conflict : conflictsAmong(asPassages(testimony.statements)))
        testimony.conflicts.emplace_back(cited(conflict.first), cited(conflict.second));
    return testimony;
}

} // namespace workset::explorer
