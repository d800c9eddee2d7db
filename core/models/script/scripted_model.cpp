#include "core/models/script/scripted_model.h"

#include "core/base/fields.h"

namespace workset {
namespace {

struct ScriptedCall {
    QString name;
    Json arguments = Json::object();
};

struct ScriptedReply {
    QString reasoning;
    QString text;
    std::vector<ScriptedCall> toolCalls;
};

void fields(auto& f, ScriptedCall& call)
{
    f("name", call.name, required);
    f("arguments", call.arguments);
}

void fields(auto& f, ScriptedReply& reply)
{
    f("reasoning", reply.reasoning);
    f("text", reply.text);
    f("tool_calls", reply.toolCalls);
}

Reply replyOf(const ScriptedReply& scripted)
{
    Reply reply;
    if (!scripted.reasoning.isEmpty())
        reply.parts.push_back({PartType::Reasoning, Content::text(scripted.reasoning)});
    if (!scripted.text.isEmpty())
        reply.parts.push_back(textPart(scripted.text));
    // Arguments given as a string are passed on as they are, so that a script can get them wrong.
    for (const auto& [name, arguments] : scripted.toolCalls)
        reply.parts.push_back(toolCallPart(name, arguments.isString() ? arguments.utf8() : arguments.dump()));
    return reply;
}

} // namespace

Part textPart(const QString& text)
{
    return {.content = Content::text(text)};
}

Part toolCallPart(const QString& tool, const QByteArray& arguments)
{
    return {.type = PartType::ToolCall, .content = Content::text(arguments), .toolName = tool};
}

Exchange ScriptedModel::complete(const Request&, const CallObserver&)
{
    if (m_next == m_replies.size())
        return {.fault = ModelFault::Other, .error = Tr::tr("The script has no reply left; it had %1.").arg(m_next)};
    return {m_replies[m_next++]};
}

Result<std::vector<Reply>> parseScript(const Json& json)
{
    if (!json.isArray() || json.size() == 0)
        return Error{Tr::tr("a script is a list of one or more replies, in square brackets")};
    std::vector<Reply> replies;
    for (const Json& item : json.items()) {
        const Result<ScriptedReply> reply =
            fromJson<ScriptedReply>(item.isString() ? Json::object({{"text", item}}) : item);
        if (!reply)
            return Error{Tr::tr("reply %1: %2").arg(QString::number(replies.size() + 1), reply.error().message)};
        replies.push_back(replyOf(*reply));
    }
    return replies;
}

Result<std::vector<Reply>> loadScript(const QString& path)
{
    const Result<Json> json = readJsonFile(path);
    if (!json)
        return json.error();
    Result<std::vector<Reply>> replies = parseScript(*json);
    if (!replies)
        return Error{path + ": " + replies.error().message};
    return replies;
}

} // namespace workset
