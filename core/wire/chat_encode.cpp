#include "core/wire/dialect.h"
#include "core/wire/images.h"
#include "core/wire/marks.h"

#include <span>

namespace workset::chat {
namespace {

Json blockOf(const Content& content)
{
    if (content.type() == ContentType::Opaque)
        return objectIn(content.bytes());
    if (content.type() == ContentType::Image)
        return Json::object({{"type", "image_url"}, {"image_url", Json::object({{"url", dataUrlOf(content)}})}});
    return Json::object({{"type", "text"}, {"text", content.bytes()}});
}

/// One string where possible, which every server takes. A model that takes marks always gets a list, so that its
/// prefix keeps its shape as the marks move.
Json contentOf(std::span<const Part> parts, MarkStyle style)
{
    const auto isText = [](const Part& part) { return part.content.type() == ContentType::Text; };
    if (style == MarkStyle::None && std::ranges::all_of(parts, isText)) {
        QByteArrayList texts;
        for (const Part& part : parts)
            texts.append(part.content.bytes());
        return texts.join("\n\n");
    }
    Json blocks;
    for (const Part& part : parts)
        blocks.append(withMark(blockOf(part.content), part.mark, Api::Chat, style));
    return blocks;
}

Json assistantMessage(const Message& message, const ModelOptions& options)
{
    std::vector<Part> said;
    Json calls;
    Json reasoning = options.needsReasoningContent ? Json::object({{"reasoning_content", ""}}) : Json();
    for (const Part& part : message.parts) {
        if (part.type == PartType::ToolCall) {
            const Json function = Json::object({{"name", part.toolName}, {"arguments", part.content.bytes()}});
            const Json call = Json::object({{"id", part.toolCallId}, {"type", "function"}, {"function", function}});
            calls.append(merged(call, echoedFields(part)));
        } else if (part.type == PartType::Reasoning) {
            const Json echo = echoedFields(part);
            if (const Json field = echo["field"]; field.isString())
                reasoning.set(field.view(), part.content.bytes());
            reasoning = merged(reasoning, picked(echo, {"reasoning_details"}));
        } else {
            said.push_back(part);
        }
    }
    const Json content = said.empty() ? Json() : contentOf(said, MarkStyle::None);
    Json result = merged(Json::object({{"role", "assistant"}, {"content", content}}), reasoning);
    if (!calls.isNull())
        result.set("tool_calls", std::move(calls));
    return result;
}

void appendUserMessages(Json& messages, std::span<const Part> parts, MarkStyle style)
{
    for (; !parts.empty() && parts.front().type == PartType::ToolResult; parts = parts.subspan(1)) {
        messages.append(Json::object({{"role", "tool"},
                                      {"tool_call_id", parts.front().toolCallId},
                                      {"content", contentOf(parts.first(1), style)}}));
    }
    if (!parts.empty())
        messages.append(Json::object({{"role", "user"}, {"content", contentOf(parts, style)}}));
}

} // namespace

Json encode(const PreparedRequest& prepared)
{
    const Request& request = prepared.request;
    const ModelOptions& options = prepared.options;
    Json body = Json::object(
        {{"model", prepared.model}, {"stream", true}, {"stream_options", Json::object({{"include_usage", true}})}});
    if (request.maxOutputTokens > 0)
        body.set(options.outputLimitField, request.maxOutputTokens);
    Json tools;
    for (const ToolDefinition& tool : request.tools)
        tools.append(Json::object({{"type", "function"}, {"function", toolFields({}, tool, "parameters")}}));
    if (!tools.isNull() && options.toolsExcludeReasoning)
        body.set("reasoning_effort", "none");
    if (!tools.isNull())
        body.set("tools", std::move(tools));

    Json messages;
    if (!request.system.empty())
        messages.append(Json::object({{"role", "system"}, {"content", contentOf(request.system, options.marks)}}));
    for (const Message& message : request.messages) {
        if (message.role == Role::Assistant)
            messages.append(assistantMessage(message, options));
        else
            appendUserMessages(messages, message.parts, options.marks);
    }
    body.set("messages", std::move(messages));
    return body;
}

} // namespace workset::chat
