#include "tests/loopback/samples.h"

namespace workset::testing::sample {

Part text(const QByteArray& text, std::optional<CacheMark> mark)
{
    return {.content = Content::text(text), .mark = mark};
}

Part reasoning(const QByteArray& text)
{
    return {.type = PartType::Reasoning, .content = Content::text(text)};
}

Part call(const QString& id, const QString& tool, const QByteArray& arguments)
{
    return {.type = PartType::ToolCall, .content = Content::text(arguments), .toolCallId = id, .toolName = tool};
}

Part result(const QString& id, const QByteArray& text, std::optional<CacheMark> mark)
{
    return {.type = PartType::ToolResult, .content = Content::text(text), .toolCallId = id, .mark = mark};
}

Request question()
{
    return {.tools = {{"read", "Reads a file.", R"({"type":"object","properties":{"path":{"type":"string"}}})"},
                      {"grep", "Searches.", R"({"type":"object","properties":{"pattern":{"type":"string"}}})"}},
            .system = {text("You find bugs.")},
            .messages = {{Role::User, {text("Why does login fail?")}}},
            .maxOutputTokens = 500};
}

Reply busyReply()
{
    return {.parts = {reasoning("Start at the routes."), text("Je vais vérifier 登录 😀 first."),
                      call("c1", "read", R"({"path":"src/登录.ts"})"), call("c2", "grep", R"({"pattern":"a\"b"})")},
            .usage = Usage{.fresh = 86, .cacheRead = 17'817, .output = 159, .reasoning = 40}};
}

QString model(Api api)
{
    static const QStringList models{"claude-opus-5-6", "gpt-6.2-sol", "deepseek-v4-pro", "gemini-3.8-flash"};
    return models.at(int(api));
}

Reply withoutEchoes(Reply reply)
{
    for (Part& part : reply.parts)
        part.echo = {};
    return reply;
}

void appendTurn(Request& request, const Reply& reply)
{
    request.messages.push_back({Role::Assistant, reply.parts});
    Message results{.role = Role::User};
    for (const Part& part : reply.parts) {
        if (part.type == PartType::ToolCall) {
            results.parts.push_back(result(part.toolCallId, "Output of " + part.toolName.toUtf8()));
            results.parts.back().toolName = part.toolName;
        }
    }
    if (!results.parts.empty())
        request.messages.push_back(std::move(results));
}

} // namespace workset::testing::sample
