#include "core/models/explorer/memory.h"

#include "core/base/text.h"
#include "core/models/explorer/wording.h"
#include "core/notes/staleness.h"
#include "core/workspace/formats.h"

namespace workset::explorer {
namespace {

constexpr QLatin1StringView alsoReadLead("Also read: ");

/// Long reports often start alike, so a cut one ends in a checksum.
QString goalOf(const Question& question)
{
    constexpr qsizetype longestGoal = 300;
    const QString goal = oneLine(question.text, longestGoal).replace(u'<', u'‹').replace(u'#', u'＃');
    if (question.text.size() < longestGoal)
        return goal;
    return goal + QString(" (%1)").arg(qChecksum(question.text.simplified().toUtf8()));
}

Memory memoryIn(const QString& text)
{
    Memory memory{parseProgress(withoutStaleMarks(text))};
    memory.findings = statementsIn(memory.progress.done.join(u'\n'));
    for (const QString& item : memory.progress.done) {
        if (item.startsWith(alsoReadLead))
            memory.alsoRead += item.sliced(alsoReadLead.size());
    }
    for (const StaleMark& mark : staleMarksIn(text)) {
        if (QStringList& paths = mark.isGone ? memory.gone : memory.changed; !paths.contains(mark.path))
            paths += mark.path;
    }
    return memory;
}

/// The progress file as it stands: the last one written in this run, or else the stored one.
QString presentProgress(const Conversation& conversation)
{
    QString text = withoutStaleMarks(conversation.storedProgress);
    for (const PastCall& call : conversation.calls) {
        if (call.tool == "notes" && call.arguments["path"].string() == progressPath &&
            call.arguments["file_text"].isString())
            text = call.arguments["file_text"].string();
    }
    return text;
}

/// Named after its goal. The checksum keeps apart different findings on one question.
QString earlierPathFor(const QString& progress)
{
    static const QRegularExpression gap(R"([^\p{L}\p{N}]+)");
    QStringList words = parseProgress(progress).goal.toLower().left(40).split(gap, Qt::SkipEmptyParts);
    words += QString::number(qChecksum(progress.toUtf8()), 16);
    return "earlier/" + words.join(u'-') + ".md";
}

} // namespace

bool Memory::isOfDocuments() const
{
    return !findings.empty() && std::ranges::all_of(findings, isProseName, &Statement::path);
}

Memory recalledMemory(const Conversation& conversation)
{
    const Memory memory = memoryIn(conversation.storedProgress);
    return memory.progress.goal == goalOf(conversation.question) ? memory : Memory();
}

std::optional<Memory> writtenMemory(const Conversation& conversation)
{
    const std::vector<const PastCall*> calls = callsOf(Stage::Remember, conversation);
    return calls.empty() ? std::nullopt : std::optional(memoryIn(calls.back()->arguments["file_text"].string()));
}

std::optional<Reply> remember(const std::vector<Statement>& findings, const QStringList& filesRead,
                              const Memory& earlier, const Conversation& conversation)
{
    constexpr qsizetype mostFiles = 12;
    TaskProgress progress = earlier.progress;
    progress.goal = goalOf(conversation.question);
    progress.done.clear();
    QStringList others = earlier.alsoRead + filesRead;
    for (const Statement& finding : earlier.findings)
        others += finding.path;
    for (const Statement& finding : findings) {
        progress.done += statementText(finding);
        others.removeAll(finding.path);
    }
    others.removeIf([&](const QString& path) { return earlier.gone.contains(path); });
    others.removeDuplicates();
    for (const QString& path : others.mid(0, mostFiles))
        progress.done += alsoReadLead + path;
    if (findings.empty() || conversation.isSubagent || (progress == earlier.progress && !earlier.isStale()))
        return std::nullopt;

    Step step(Stage::Remember, conversation);
    if (const QString present = presentProgress(conversation);
        !present.trimmed().isEmpty() && parseProgress(present).goal != progress.goal) {
        step.call("notes",
                  Json::object({{"command", "rename"}, {"path", progressPath}, {"new_path", earlierPathFor(present)}}));
    } else if (earlier.isStale()) {
        // A line that is merely copied keeps its stale mark, and these have all been checked.
        step.call("notes", Json::object({{"command", "delete"}, {"path", progressPath}}));
    }
    step.call("notes",
              Json::object({{"command", "create"}, {"path", progressPath}, {"file_text", progressText(progress)}}));
    return step.reply(Wording(conversation.question).remembering());
}

QString statementText(const Statement& statement)
{
    constexpr qsizetype longestQuote = 500;
    QString text = statement.path + u':' + QString::number(statement.line);
    if (statement.page > 0)
        text += QString(" (page %1)").arg(statement.page);
    text += " \"" + oneLine(statement.quote, longestQuote) + u'"';
    return statement.limit.isEmpty() ? text : text + " Limit: \"" + oneLine(statement.limit, longestQuote) + u'"';
}

std::vector<Statement> statementsIn(const QString& text)
{
    static const QRegularExpression form(R"re(^(?:- )?(.+?):(\d+)(?: \(page (\d+)\))? "(.*?)"(?: Limit: "(.*)")?$)re",
                                         QRegularExpression::MultilineOption);
    std::vector<Statement> statements;
    for (const QRegularExpressionMatch& match : form.globalMatch(text)) {
        statements.push_back({match.captured(1), match.captured(2).toInt(), match.captured(4), match.captured(5),
                              match.captured(3).toInt()});
    }
    return statements;
}

} // namespace workset::explorer
