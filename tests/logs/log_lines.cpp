#include "tests/logs/log_lines.h"

#include <QDateTime>
#include <QTimeZone>

namespace workset::testing {

Json jsonOf(QByteArray text)
{
    return must(Json::parse(text.replace('\'', '"')));
}

Millis secondOfLog(int second)
{
    return QDateTime(QDate(2026, 1, 1), QTime(0, 0), QTimeZone::utc()).addSecs(second).toMSecsSinceEpoch();
}

QByteArray linesOf(const std::vector<Json>& records)
{
    QByteArray lines;
    int second = 0;
    for (Json record : records) {
        const QDateTime time = QDateTime::fromMSecsSinceEpoch(secondOfLog(second++), QTimeZone::utc());
        if (!record.contains("timestamp"))
            record.set("timestamp", time.toString(Qt::ISODateWithMs));
        lines += record.dump() + '\n';
    }
    return lines;
}

SessionLog logOf(const std::vector<Json>& records)
{
    const ScratchFolder folder;
    return must(readLog(folder.write("meaningless.bin", linesOf(records))));
}

QString textOf(const std::vector<Part>& parts)
{
    QStringList texts;
    for (const Part& part : parts) {
        const QString text = part.content.type() == ContentType::Text ? QString::fromUtf8(part.content.bytes()) : "?";
        texts.append(part.type == PartType::ToolCall     ? part.toolName + u'(' + part.toolCallId + u')'
                     : part.type == PartType::ToolResult ? part.toolCallId + u'=' + text
                                                         : text);
    }
    return texts.join(" + ");
}

Request requestOf(const SessionLog& log, const LoggedCall& call)
{
    Request request{.maxOutputTokens = call.maxOutputTokens, .parameters = call.parameters};
    if (call.prompt) {
        request.tools = log.prompts[call.prompt].tools;
        request.system = log.prompts[call.prompt].system;
    }
    std::vector<const LoggedMessage*> path;
    for (LoggedMessageId id = call.lastMessage; id; id = log.messages[id].previous)
        path.insert(path.begin(), &log.messages[id]);
    for (const LoggedMessage* logged : path) {
        if (!logged->joinsPrevious)
            request.messages.push_back({.role = logged->message.role});
        std::ranges::copy(logged->message.parts, std::back_inserter(request.messages.back().parts));
    }
    std::vector<std::optional<CacheMark>*> places;
    for (ToolDefinition& tool : request.tools)
        places.push_back(&tool.mark);
    for (Part& part : request.system)
        places.push_back(&part.mark);
    for (Message& message : request.messages) {
        for (Part& part : message.parts)
            places.push_back(&part.mark);
    }
    for (const LoggedMark& mark : call.marks.value_or(std::vector<LoggedMark>()))
        *places.at(size_t(mark.item)) = mark.mark;
    return request;
}

QString windowOf(const SessionLog& log, const LoggedCall& call)
{
    const Request request = requestOf(log, call);
    QStringList texts;
    for (const Message& message : request.messages)
        texts.append(textOf(message.parts));
    return texts.join(" | ");
}

QStringList eventsOf(const SessionLog& log, EventKind kind)
{
    QStringList texts;
    for (const LoggedEvent& event : log.events) {
        if (event.kind == kind)
            texts.append(describe(event.why));
    }
    return texts;
}

Tokens tokensOf(const SessionLog& log)
{
    Tokens sum = 0;
    for (const LoggedCall& call : log.calls)
        sum += call.usage.own ? call.usage.own->input() + call.usage.own->output : 0;
    return sum;
}

namespace claude {

Json row(const char* type, const QByteArray& uuid, const QByteArray& parent)
{
    return Json::object({{"parentUuid", parent.isEmpty() ? Json() : Json(parent)},
                         {"type", type},
                         {"uuid", uuid},
                         {"sessionId", "s1"},
                         {"version", "2.1.0"},
                         {"cwd", "/shop"}});
}

Json user(const QByteArray& uuid, const QByteArray& parent, Json content)
{
    return row("user", uuid, parent).set("message", Json::object({{"role", "user"}, {"content", std::move(content)}}));
}

Json result(const QByteArray& uuid, const QByteArray& parent, const char* toolCallId, const char* text)
{
    return user(uuid, parent,
                Json::array({Json::object({{"type", "tool_result"}, {"tool_use_id", toolCallId}, {"content", text}})}));
}

Json reply(const QByteArray& uuid, const QByteArray& parent, const QByteArray& id, Json content, const Json& usage)
{
    if (content.isString())
        content = Json::object({{"type", "text"}, {"text", content}});
    const Json message =
        Json::object({{"id", id},
                      {"model", "claude-test"},
                      {"content", Json::array({content})},
                      {"usage", usage.isNull() ? jsonOf("{'input_tokens':100,'output_tokens':10}") : usage}});
    return row("assistant", uuid, parent).set("message", message);
}

Json toolUse(const char* id, const char* name, const Json& input)
{
    return Json::object({{"type", "tool_use"}, {"id", id}, {"name", name}, {"input", input}});
}

} // namespace claude

} // namespace workset::testing
