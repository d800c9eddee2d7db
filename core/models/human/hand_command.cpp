#include "core/models/human/hand_command.h"

#include "core/base/tr.h"
#include "core/models/script/scripted_model.h"

#include <QProcess>
#include <QRegularExpression>

namespace workset {
namespace {

constexpr int linesAround = 10;

/// "a.ts:40" and "a.ts:10-30" become path, offset and limit.
void expandPlace(Json& arguments)
{
    static const QRegularExpression place(R"(^(.+):(\d{1,9})(?:-(\d{1,9}))?$)");
    const QRegularExpressionMatch match = place.match(arguments["path"].string());
    if (!match.hasMatch())
        return;
    const int line = match.captured(2).toInt();
    const bool isRange = match.hasCaptured(3);
    const int first = isRange ? line : std::max(1, line - linesAround);
    const int last = isRange ? match.captured(3).toInt() : line + linesAround;
    arguments.set("path", match.captured(1)).set("offset", first).set("limit", last - first + 1);
}

Json typedValue(const QString& text, const Json& property)
{
    const Result<Json> parsed = Json::parse(text.toUtf8());
    return property["type"].view() != "string" && parsed ? *parsed : Json(text);
}

/// The task is taken as typed, up to a closing "sources=".
Json delegationFor(const QString& text)
{
    const QString marker(" sources=");
    if (!text.contains(marker))
        return Json::object({{"task", text}});
    return Json::object({{"task", text.section(marker, 0, -2)}, {"sources", text.section(marker, -1).remove(u'"')}});
}

/// The line is the command, as typed, unless it starts with "keys=". There, \n stands for Enter.
Json shellInputFor(QString text)
{
    static const QRegularExpression wait(R"(^seconds=(\d{1,9})(?: +|$))");
    Json arguments = Json::object();
    if (const QRegularExpressionMatch match = wait.match(text); match.hasMatch()) {
        arguments.set("seconds", match.captured(1).toInt());
        text.remove(0, match.capturedLength());
    }
    if (const QString keys("keys="); text.startsWith(keys))
        return arguments.set("keys", text.mid(keys.size()).replace("\\n", "\n"));
    return text.isEmpty() ? arguments : arguments.set("command", text);
}

Result<Json> argumentsFor(const ToolDefinition& tool, const QString& rest)
{
    static const QHash<QString, QByteArray> flags{{"-i", "ignore_case"}, {"-F", "literal"}, {"-l", "files_only"}};
    const Result<Json> schema = Json::parse(tool.schema);
    const Json properties = schema ? (*schema)["properties"] : Json();
    const std::vector<Json::Member> ordered = properties.members();
    Json arguments = Json::object();
    if (tool.name == "explore" && !rest.isEmpty())
        return delegationFor(rest);
    if (tool.name == "shell")
        return shellInputFor(rest);
    if (ordered.size() == 1 && !rest.isEmpty())
        return arguments.set(ordered.front().first, QProcess::splitCommand(rest).join(u' '));

    auto next = ordered.begin();
    for (const QString& word : QProcess::splitCommand(rest)) {
        const std::string flag = flags.value(word).toStdString();
        const std::string name = word.section(u'=', 0, 0).toStdString();
        if (properties.contains(flag)) {
            arguments.set(flag, true);
        } else if (word.contains(u'=') && properties.contains(name)) {
            arguments.set(name, typedValue(word.section(u'=', 1), properties[name]));
        } else if (!ordered.empty() && ordered.front().first == "query") {
            arguments.set("query", (arguments["query"].string() + u' ' + word).trimmed());
        } else {
            next = std::find_if(next, ordered.end(),
                                [&](const Json::Member& member) { return !arguments.contains(member.first); });
            if (next == ordered.end())
                return Error{
                    Tr::tr("%1 has no use for “%2”. Put text with spaces in double quotes.").arg(tool.name, word)};
            arguments.set(next->first, typedValue(word, next->second));
        }
    }
    if (tool.name == "read")
        expandPlace(arguments);
    return arguments;
}

} // namespace

Result<Reply> parseHandCommand(const QString& line, const std::vector<ToolDefinition>& tools)
{
    const QString first = line.trimmed().section(u' ', 0, 0);
    const QString verb = first == "$" ? QString("shell") : first;
    const QString rest = line.trimmed().section(u' ', 1).trimmed();
    if (verb == "answer") {
        if (rest.isEmpty())
            return Error{Tr::tr("Write your answer after “answer”, with the place as path:line.")};
        return Reply{{textPart(rest)}};
    }
    const auto tool = std::ranges::find(tools, verb, &ToolDefinition::name);
    if (tool == tools.end()) {
        QStringList names;
        for (const ToolDefinition& offered : tools)
            names.append(offered.name);
        return Error{Tr::tr("Start with one of: %1, answer.").arg(names.join(", "))};
    }
    const Result<Json> arguments = argumentsFor(*tool, rest);
    if (!arguments)
        return arguments.error();
    return Reply{{toolCallPart(verb, arguments->dump())}};
}

QString readCommandFor(const FileSpan& place, const QStringList& tools)
{
    if (!tools.contains("read") && tools.contains("shell")) {
        const bool isRange = place.lastLine > place.firstLine;
        const int first = isRange ? place.firstLine : std::max(1, place.firstLine - linesAround);
        const int last = isRange ? place.lastLine : place.firstLine + linesAround;
        const QString numbered = "$ nl -ba -- '" + QString(place.path).replace(u'\'', R"('\'')") + u'\'';
        return place.firstLine > 0 ? numbered + QString(" | sed -n %1,%2p").arg(first).arg(last) : numbered;
    }
    QString subject = place.path;
    if (place.firstLine > 0)
        subject += u':' + QString::number(place.firstLine);
    if (place.lastLine > place.firstLine)
        subject += u'-' + QString::number(place.lastLine);
    static const QRegularExpression plain(R"(^[^\s"=]+$)");
    return plain.match(subject).hasMatch() ? "read " + subject
                                           : "read path=\"" + subject.replace(u'"', R"(""")") + u'"';
}

} // namespace workset
