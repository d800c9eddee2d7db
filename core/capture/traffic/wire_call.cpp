#include "core/capture/traffic/wire_call.h"

#include "core/base/text.h"

#include <QHash>
#include <QRegularExpression>

namespace workset {
namespace {

QString headerIn(const HeaderList& headers, std::initializer_list<const char*> names)
{
    for (const char* wanted : names) {
        for (const auto& [name, value] : headers) {
            if (name.compare(wanted, Qt::CaseInsensitive) == 0)
                return oneLine(QByteArrayView(value), 4000);
        }
    }
    return {};
}

void readHarness(CallHints& hints, const QString& userAgent, const Request& request)
{
    static const std::vector<std::pair<QRegularExpression, QString>> userAgents{
        {QRegularExpression(R"(^claude-(?:cli|code)/(\S+))"), "Claude Code"},
        {QRegularExpression(R"(^codex[\w-]*/(\S+))"), "Codex"},
        {QRegularExpression(R"(^GeminiCLI[\w-]*/([^/\s]+))"), "Gemini CLI"},
        {QRegularExpression(R"(^opencode/(\S+))"), "OpenCode"}};
    for (const auto& [pattern, name] : userAgents) {
        if (const QRegularExpressionMatch match = pattern.match(userAgent); match.hasMatch()) {
            hints.harness = name;
            hints.version = match.captured(1).left(40);
        }
    }
    if (!request.system.empty() && request.system.front().content.bytes().startsWith("You are Cline"))
        hints.harness = "Cline";
}

QString schemaIn(const Json& body)
{
    for (const Json& schema :
         {body["output_config"]["format"]["schema"], body["output_format"]["schema"], body["text"]["format"]["schema"],
          body["response_format"]["json_schema"]["schema"], body["generationConfig"]["responseJsonSchema"],
          body["generationConfig"]["responseSchema"]}) {
        QString names;
        for (const auto& [name, value] : schema["properties"].members())
            names += QString::fromUtf8(QByteArrayView(name)).toLower() + u' ';
        if (!names.isEmpty())
            return names;
    }
    return {};
}

void readCodexHints(CallHints& hints, const HeaderList& headers)
{
    const Result<Json> parsed = Json::parse(headerIn(headers, {"x-codex-turn-metadata"}).toUtf8());
    const Json metadata = parsed ? *parsed : Json();
    const QString kind = metadata["request_kind"].string();
    const QString subagent = headerIn(headers, {"x-openai-subagent"});
    if (kind == "compaction" || subagent == "compact")
        hints.purpose = CallPurpose::Compaction;
    else if (!kind.isEmpty() && kind != "turn")
        hints.purpose = CallPurpose::Other;
    if (!subagent.isEmpty() && subagent != "compact") {
        hints.role = CallRole::Subagent;
        hints.subagent = headerIn(headers, {"thread-id", "conversation_id"});
        hints.subagentName = metadata["agent_name"].string().section(u'/', -1);
    } else if (kind == "turn") {
        hints.role = CallRole::Main;
    }
}

CallHints hintsIn(const Json& body, const QUrl& url, const HeaderList& headers, const Request& request)
{
    CallHints hints{.session = headerIn(headers, {"x-claude-code-session-id", "x-opencode-parent-session-id",
                                                  "x-opencode-session-id", "session-id", "session_id", "x-session-id"}),
                    .subagent = headerIn(headers, {"x-claude-code-agent-id"}),
                    .schema = schemaIn(body)};
    if (!headerIn(headers, {"x-opencode-parent-session-id"}).isEmpty())
        hints.subagent = headerIn(headers, {"x-opencode-session-id", "x-session-id"});
    const bool saysSubagent =
        !request.system.empty() && request.system.front().content.bytes().left(400).contains("cc_is_subagent=true");
    if (!hints.subagent.isEmpty() || saysSubagent)
        hints.role = CallRole::Subagent;
    readCodexHints(hints, headers);
    const Json input = body["input"];
    if (url.path().endsWith("/compact") || input.at(input.size() - 1)["type"].view() == "compaction_trigger")
        hints.purpose = CallPurpose::Compaction;
    readHarness(hints, headerIn(headers, {"user-agent"}), request);
    return hints;
}

/// Gemini pairs tool calls and results by their order. The ids given here are the same each time a call is sent.
class MissingIds {
public:
    void fill(std::vector<Part>& parts)
    {
        for (Part& part : parts) {
            if (!part.toolCallId.isEmpty())
                continue;
            if (part.type == PartType::ToolCall) {
                const QString stem = part.toolName + u'-' + QString::number(part.content.digest().low % 1'000'000);
                part.toolCallId = stem + u'-' + QString::number(++m_uses[stem]);
                m_open[part.toolName].append(part.toolCallId);
            } else if (part.type == PartType::ToolResult) {
                QStringList& open = m_open[part.toolName];
                part.toolCallId = open.isEmpty() ? part.toolName + "-unasked" : open.takeFirst();
            }
        }
    }

private:
    QHash<QString, int> m_uses;
    QHash<QString, QStringList> m_open;
};

bool hasBlockOfType(const Json& messages, std::initializer_list<std::string_view> types)
{
    for (const Json& message : messages.items()) {
        for (const Json& block : message["content"].items()) {
            if (std::ranges::count(types, block["type"].view()) > 0 || block.contains("cache_control"))
                return true;
        }
    }
    return false;
}

} // namespace

std::optional<Api> apiOfPath(const QString& path)
{
    static const std::array<std::pair<QRegularExpression, Api>, 4> endings{
        {{QRegularExpression(R"(/chat/completions/?$)"), Api::Chat},
         {QRegularExpression(R"((?<!/threads)(?:^|/v\d\w*|/anthropic)/messages(?:/count_tokens)?/?$)"), Api::Anthropic},
         {QRegularExpression(R"(/responses(?:/compact|/input_tokens)?/?$)"), Api::Responses},
         {QRegularExpression(R"(:(?:streamGenerateContent|generateContent|countTokens)$)"), Api::Gemini}}};
    for (const auto& [ending, api] : endings) {
        if (path.contains(ending))
            return api;
    }
    return std::nullopt;
}

std::optional<Api> apiOfBody(const Json& body)
{
    if (body["contents"].isArray())
        return Api::Gemini;
    if (body.contains("model") && (body["input"].isArray() || body["input"].isString()))
        return Api::Responses;
    const Json messages = body["messages"];
    if (!messages.at(0).contains("role"))
        return std::nullopt;
    const auto isChats = [](const Json& message) {
        return message.contains("tool_calls") || message["role"].view() == "tool";
    };
    const std::string_view opening = messages.at(0)["role"].view();
    if (body["tools"].at(0).contains("function") || std::ranges::any_of(messages.items(), isChats) ||
        opening == "system" || opening == "developer")
        return Api::Chat;
    const bool isAnthropic = body.contains("system") || body.contains("tools") ||
                             body["model"].view().starts_with("claude") ||
                             hasBlockOfType(messages, {"tool_use", "tool_result", "thinking"});
    return isAnthropic ? Api::Anthropic : Api::Chat;
}

Result<WireCall> readRequest(Api api, const Json& envelope, const QUrl& url, const HeaderList& headers)
{
    // Gemini's subscription service wraps the request.
    const Json body = api == Api::Gemini && envelope["request"].isObject() ? envelope["request"] : envelope;
    Result<DecodedRequest> decoded = codecFor(api).decodeRequest(body);
    if (!decoded)
        return decoded.error();
    WireCall wire{*std::move(decoded), api == Api::Responses && !body["instructions"].view().empty()};
    wire.hints = hintsIn(body, url, headers, wire.asked.request);
    static const QRegularExpression modelInPath(R"(/models/([^/:]+):)");
    static const QRegularExpression modelsFolder("^models/");
    const QString named = envelope["model"].string().remove(modelsFolder);
    wire.call = {.model = oneLine(named.isEmpty() ? modelInPath.match(url.path()).captured(1) : named, 200),
                 // A gateway's key may be part of the path.
                 .endpoint =
                     url.toString(QUrl::RemoveUserInfo | QUrl::RemovePath | QUrl::RemoveQuery | QUrl::RemoveFragment),
                 .parameters = wire.asked.request.parameters,
                 .maxOutputTokens = wire.asked.request.maxOutputTokens};
    return wire;
}

void fillMissingIds(WireCall& wire)
{
    MissingIds ids;
    for (Message& message : wire.asked.request.messages)
        ids.fill(message.parts);
    ids.fill(wire.call.reply);
}

void adoptReply(WireCall& wire, Api api, const DecodedReply& reply)
{
    wire.replyId = reply.id;
    wire.call.reply = reply.reply.parts;
    wire.call.finish = reply.reply.finish;
    wire.call.usage = billedUsageFrom(api, reply.rawUsage);
    if (wire.call.model.isEmpty())
        wire.call.model = oneLine(reply.model, 200);
}

} // namespace workset
