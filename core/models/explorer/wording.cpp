#include "core/models/explorer/wording.h"

#include "core/base/text.h"
#include "core/models/explorer/lexicon.h"

namespace workset::explorer {
namespace {

constexpr const char* englishBrief = "Rank the places in the workspace that best fit this question.";
constexpr const char* chineseBrief = "请为工作区中最符合下面问题的位置排序。";

QString citation(const Lead& lead)
{
    return lead.path + u':' + QString::number(lead.line);
}

} // namespace

Wording::Wording(const Question& question) : m_isChinese(hasChinese(question.text.section(u'\n', 0, 0))) {}

QString Wording::pick(const char* english, const char* chinese) const
{
    return QString::fromUtf8(m_isChinese ? chinese : english);
}

QString Wording::listOf(const QStringList& items) const
{
    return u'`' + items.join(pick("`, `", "`、`")) + u'`';
}

QString Wording::restoringToo(bool restores) const
{
    return restores
               ? pick(", and restore the list of other files with its main clue.", "，并取回含有主要线索的文件列表。")
               : pick(".", "。");
}

QString Wording::lookingAtNames() const
{
    return pick("File names are the cheapest evidence, so I start there.", "文件名是最便宜的线索，先从这里查起。");
}

QString Wording::counting(bool asksIndex, bool counts) const
{
    QStringList sentences;
    if (asksIndex)
        sentences += pick("I ask the index what fits the question.", "先向索引查询与问题相符的内容。");
    if (counts) {
        sentences += pick("I count each clue by file, since a rare clue says more than a common one.",
                          "按文件统计每条线索：越少见的线索越有用。");
    }
    return sentences.join(pick(" ", ""));
}

QString Wording::following() const
{
    return pick("I cannot search, so I follow what the best files import.",
                "无法搜索，所以顺着最相关文件的导入往下读。");
}

QString Wording::widening() const
{
    return pick("The source has no hits, so I try tests, documents and data too.",
                "源码中没有命中，再查测试、文档和数据。");
}

QString Wording::delegating(qint64 files) const
{
    return pick("The hits spread over at least %1 files, so a subagent sifts them in its own window.",
                "命中分散在至少 %1 个文件中，交给子 Agent 在它自己的窗口里筛选。")
        .arg(files);
}

QString Wording::delegatingAtOnce(qint64 files) const
{
    return pick("With %1 files and this many clues, a subagent does the search in its own window.",
                "工作区有 %1 个文件，线索也多，交给子 Agent 在它自己的窗口里搜索。")
        .arg(files);
}

QString Wording::scored(const std::vector<Lead>& leads) const
{
    QStringList items;
    for (const Lead& lead : leads)
        items += QString("`%1` (%2)").arg(lead.path, QString::number(lead.score, 'f', 1));
    return items.join(pick(", ", "、"));
}

QString Wording::inspecting(const std::vector<Lead>& leads) const
{
    return pick("I look closer at the best scores: %1.", "细看得分最高的文件：%1。").arg(scored(leads));
}

QString Wording::reading(bool restoresToo) const
{
    return pick("I read a few lines around each place where clues meet", "在线索汇集的地方各读几行") +
           restoringToo(restoresToo);
}

QString Wording::confirming(bool restoresToo) const
{
    return pick("I read the subagent's best place for myself", "亲自读一下子 Agent 找到的最佳位置") +
           restoringToo(restoresToo);
}

QString Wording::restoring() const
{
    return pick("What I need next has left the window, so I restore it.", "接下来要用的内容已移出窗口，先把它取回。");
}

QString Wording::briefOpening() const
{
    return pick(englishBrief, chineseBrief);
}

QString Wording::studying(const std::vector<Lead>& waiting) const
{
    const QString text = pick("I read the documents that fit best.", "阅读最相关的文档。");
    return waiting.empty() ? text : text + pick(" Still to read: %1.", "还要读：%1。").arg(scored(waiting));
}

QString Wording::readingOn() const
{
    return pick("An exception may follow a hit, so I read around the best.",
                "命中处之后可能有例外，所以读一下前后文。");
}

QString Wording::soFar(const std::vector<Statement>& statements) const
{
    QString text = statements.empty() ? QString() : pick(" So far:", "目前找到：");
    for (const Statement& statement : statements)
        text += "\n- " + statementText(statement);
    return text;
}

QString Wording::rechecking(const Memory& memory) const
{
    if (memory.changed.isEmpty())
        return pick("My notes answer this, so I only check their best place.", "笔记里已有答案，只核对最重要的一处。");
    return pick("My notes on %1 are stale, so I look there again.", "关于 %1 的笔记已过时，重新查看。")
        .arg(listOf(memory.changed));
}

QString Wording::remembering() const
{
    return pick("I note what I found, for the next run.", "把结果记入笔记，供下次使用。");
}

QString Wording::lookingForDefinitions() const
{
    return "问题里的词在代码中没有命中，看看代码定义了哪些名称，以便换个问法。";
}

QString Wording::suggesting(const Suggestions& suggestions) const
{
    QString text;
    if (!suggestions.kindred.isEmpty())
        text += QString("\n按问题中的单字联想到的标识符（未必相关）：%1。").arg(listOf(suggestions.kindred));
    if (!suggestions.others.isEmpty())
        text += QString("\n工作区中定义的一些标识符：%1。").arg(listOf(suggestions.others));
    return text + "\n代码里的名称多为英文。请在问题中加上英文单词、标识符或报错原文，再问一次。";
}

QString Wording::sinceNotes(const Memory& memory) const
{
    if (memory.findings.empty())
        return {};
    QString text = pick("I started from my notes of an earlier run.", "本次从之前的笔记开始。");
    if (!memory.changed.isEmpty())
        text += pick(" Changed since, and read again: %1.", "此后已改动并重新读过：%1。").arg(listOf(memory.changed));
    if (!memory.gone.isEmpty())
        text += pick(" Gone since: %1.", "此后已不存在：%1。").arg(listOf(memory.gone));
    return text + pick(" The notes cannot tell of changes to other files.\n\n", "其他文件是否改动，笔记无从得知。\n\n");
}

QString Wording::nothingFound(const Clues& clues) const
{
    QStringList searched;
    for (const Clue& clue : clues.terms)
        searched += clue.text;
    for (const PathMention& mention : firstOf(clues.paths, 5))
        searched += mention.path;
    searched.removeDuplicates();
    if (searched.isEmpty()) {
        return pick("I found no place: the question has no word, name or path that I can search for.",
                    "没有找到：问题中没有可供搜索的词、名称或路径。");
    }
    return pick("I found no matching line in what I could see. I looked for %1.",
                "在能看到的内容中没有找到匹配的行。查找过：%1。")
        .arg(listOf(searched));
}

QString Wording::testify(const Testimony& testimony, const Clues& clues) const
{
    if (testimony.statements.empty())
        return nothingFound(clues);
    QString text;
    for (const auto& [first, second] : testimony.conflicts)
        text +=
            pick("The sources seem to disagree: %1 against %2.\n", "来源似乎不一致：%1 与 %2。\n").arg(first, second);
    if (text.isEmpty())
        text = pick("The documents say:\n", "文档中写道：\n");
    int rank = 0;
    for (const Statement& statement : testimony.statements) {
        text += QString("\n%1. %2:%3\n   \"%4\"")
                    .arg(QString::number(++rank), statement.path, QString::number(statement.line), statement.quote);
        if (statement.page > 0)
            text += pick(" (page %1)", "（第 %1 页）").arg(statement.page);
        if (!statement.limit.isEmpty())
            text += pick("\n   It goes on: \"%1\"", "\n   接着写道：\"%1\"").arg(statement.limit);
    }
    return text + pick("\n\nA heuristic chose these quotations by matching words. It is not an LLM, and does not judge "
                       "which source is right.",
                       "\n\n这些引文由启发式方法按词语匹配选出。它不是大语言模型，也不判断哪个来源正确。");
}

QString Wording::answer(const Findings& findings, const Clues& clues, bool isReport) const
{
    if (findings.places.empty())
        return nothingFound(clues);
    QString text;
    if (!isReport) {
        text = pick("The likeliest place is %1", "最可能的位置是 %1").arg(citation(findings.places.front()));
        if (!findings.cluesThere.isEmpty())
            text += pick(", with %1 on that line or near it", "，这一行及附近有 %1").arg(listOf(findings.cluesThere));
        text += pick(".", "。");
        if (!findings.alsoIn.isEmpty()) {
            text += pick(" Other files with `%1` include %2.", "含有 `%1` 的文件还有 %2。")
                        .arg(findings.mainClue, listOf(findings.alsoIn));
        }
        text += "\n\n";
    }
    int rank = 0;
    for (const Lead& place : findings.places)
        text += QString("%1. %2\n   %3\n")
                    .arg(QString::number(++rank), citation(place), oneLine(place.quote, longestShownQuote));
    if (isReport)
        return text +
               pick("Gaps: a heuristic's ranking, by matching words.", "不足：以上是按词语匹配得出的启发式排序。");
    return text + pick("\nThis is a heuristic's ranking, not an LLM's judgement: it matches words and does not "
                       "understand the code.",
                       "\n这是启发式排序，不是大语言模型的判断：它只匹配词语，并不理解代码。");
}

std::vector<Statement> statementsOf(const std::vector<Lead>& places)
{
    std::vector<Statement> statements;
    for (const Lead& place : places)
        statements.push_back({place.path, place.line, oneLine(place.quote, longestShownQuote)});
    return statements;
}

bool isBriefOpening(const QString& line)
{
    return line == QString::fromUtf8(englishBrief) || line == QString::fromUtf8(chineseBrief);
}

std::vector<Lead> leadsInRemark(const QString& remark)
{
    static const QRegularExpression scored(R"(`(.+?)` \((\d+\.\d)\))");
    std::vector<Lead> leads;
    for (const QRegularExpressionMatch& match : scored.globalMatch(remark))
        leads.push_back({match.captured(1), match.captured(2).toDouble()});
    return leads;
}

std::vector<Lead> leadsInReport(const QString& report)
{
    static const QRegularExpression cited(R"((?m)^\d+\. (.+):(\d+)\n   (.*)|([\w./@-]+\.\w+):(\d+)[`*: -]*(.*))");
    std::vector<Lead> leads;
    for (const QRegularExpressionMatch& match : cited.globalMatch(report)) {
        const int first = match.hasCaptured(1) ? 1 : 4;
        const Lead lead{match.captured(first), 0, match.captured(first + 1).toInt(), match.captured(first + 2)};
        if (lead.line > 0 && std::ranges::find(leads, lead.path, &Lead::path) == leads.end())
            leads.push_back(lead);
    }
    return leads;
}

} // namespace workset::explorer
