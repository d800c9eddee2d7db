#include "core/wire/dialect.h"
#include "core/wire/marks.h"

namespace workset::anthropic {
namespace {

/// The API has no default of its own.
constexpr Tokens defaultOutputLimit = 8'192;

Json contentBlock(const Content& content)
{
    if (content.type() == ContentType::Opaque)
        return objectIn(content.bytes());
    if (content.type() == ContentType::Text)
        return Json::object({{"type", "text"}, {"text", content.bytes()}});
    const Json source =
        Json::object({{"type", "base64"}, {"media_type", content.format()}, {"data", content.bytes().toBase64()}});
    return Json::object({{"type", "image"}, {"source", source}});
}

Json blockOf(const Part& part)
{
    const QByteArray& bytes = part.content.bytes();
    switch (part.type) {
    case PartType::Content: break;
    case PartType::Reasoning: {
        const Json echo = echoedFields(part);
        if (echo.contains("data"))
            return merged(Json::object({{"type", "redacted_thinking"}}), echo);
        return merged(Json::object({{"type", "thinking"}, {"thinking", bytes}}), echo);
    }
    case PartType::ToolCall:
        return Json::object(
            {{"type", "tool_use"}, {"id", part.toolCallId}, {"name", part.toolName}, {"input", objectIn(bytes)}});
    case PartType::ToolResult: {
        Json block = Json::object({{"type", "tool_result"}, {"tool_use_id", part.toolCallId}, {"content", bytes}});
        if (part.isError)
            block.set("is_error", true);
        return block;
    }
    }
    return contentBlock(part.content);
}

Json marked(Json block, const std::optional<CacheMark>& mark)
{
    return withMark(std::move(block), mark, Api::Anthropic, MarkStyle::CacheControl);
}

Json blocksOf(const std::vector<Part>& parts)
{
    Json blocks = Json::array();
    for (const Part& part : parts)
        blocks.append(marked(blockOf(part), part.mark));
    return blocks;
}

} // namespace

void dropImpossibleThinking(Request& prepared)
{
    const std::vector<Message>& messages = prepared.messages;
    size_t opening = messages.size() - 1;
    while (messages[opening].parts.front().type == PartType::ToolResult)
        opening -= 2;
    if (opening + 1 == messages.size() || messages[opening + 1].parts.front().type == PartType::Reasoning)
        return;
    std::erase_if(prepared.parameters, [](const Parameter& parameter) {
        return parameter.name == "thinking" && objectIn(parameter.value.toUtf8())["type"].string() == "enabled";
    });
}

Json encode(const PreparedRequest& prepared)
{
    const Request& request = prepared.request;
    Json body =
        Json::object({{"model", prepared.model},
                      {"max_tokens", request.maxOutputTokens > 0 ? request.maxOutputTokens : defaultOutputLimit},
                      {"stream", true}});
    Json tools;
    for (const ToolDefinition& tool : request.tools)
        tools.append(marked(toolFields({}, tool, "input_schema"), tool.mark));
    if (!tools.isNull())
        body.set("tools", std::move(tools));
    if (!request.system.empty())
        body.set("system", blocksOf(request.system));
    Json messages;
    for (const Message& message : request.messages) {
        Json entry = Json::object({{"role", keyOf(message.role)}});
        entry.set("content", blocksOf(message.parts));
        messages.append(std::move(entry));
    }
    body.set("messages", std::move(messages));
    return body;
}

} // namespace workset::anthropic
