#include "core/models/script/scripted_model.h"

#include "core/base/fields.h"

namespace workset {
namespace {

struct ScriptedCall {
    QString name;
    Json arguments = Json::object();
};

struct ScriptedReply {
    QString agent;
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
    f("agent", reply.agent);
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

ScriptedModel::ScriptedModel(std::vector<Reply> replies) : m_total(replies.size())
{
    for (Reply& reply : replies)
        m_left.push_back({std::move(reply)});
}

Exchange ScriptedModel::complete(const Request&, const CallObserver& observer)
{
    const auto next = std::ranges::find_if(
        m_left, [&](const ScriptLine& line) { return line.agent.isEmpty() || line.agent == observer.agent; });
    if (next == m_left.end()) {
        return {.fault = ModelFault::Other,
                .error = m_left.empty() ? Tr::tr("The script has no reply left; it had %1.").arg(m_total)
                                        : Tr::tr("The script has no reply left for %1.").arg(observer.agent)};
    }
    Exchange exchange{std::move(next->reply)};
    m_left.erase(next);
    return exchange;
}

Result<std::vector<ScriptLine>> parseScript(const Json& json)
{
    if (!json.isArray() || json.size() == 0)
        return Error{Tr::tr("a script is a list of one or more replies, in square brackets")};
    std::vector<ScriptLine> replies;
    for (const Json& item : json.items()) {
        const Result<ScriptedReply> reply =
            fromJson<ScriptedReply>(item.isString() ? Json::object({{"text", item}}) : item);
        if (!reply)
            return Error{Tr::tr("reply %1: %2").arg(QString::number(replies.size() + 1), reply.error().message)};
        replies.push_back({replyOf(*reply), reply->agent});
    }
    return replies;
}

Result<std::vector<ScriptLine>> loadScript(const QString& path)
{
    const Result<Json> json = readJsonFile(path);
    if (!json)
        return json.error();
    Result<std::vector<ScriptLine>> replies = parseScript(*json);
    if (!replies)
        return Error{path + ": " + replies.error().message};
    return replies;
}

} // namespace workset
