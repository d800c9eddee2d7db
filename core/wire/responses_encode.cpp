#include "core/wire/dialect.h"
#include "core/wire/images.h"
#include "core/wire/marks.h"

namespace workset::responses {
namespace {

/// The API refuses less.
constexpr Tokens leastOutputLimit = 16;

Json inputBlock(const Part& part, MarkStyle style)
{
    const Content& content = part.content;
    if (content.type() == ContentType::Opaque)
        return objectIn(content.bytes());
    Json block = content.type() == ContentType::Image
                     ? Json::object({{"type", "input_image"}, {"image_url", dataUrlOf(content)}, {"detail", "auto"}})
                     : Json::object({{"type", "input_text"}, {"text", content.bytes()}});
    return withMark(std::move(block), part.mark, Api::Responses, style);
}

/// Opaque content is an item of its own, unless it is a kind of block within a message.
bool isOpaqueItem(const Part& part)
{
    if (part.content.type() != ContentType::Opaque)
        return false;
    const QByteArray type = objectIn(part.content.bytes())["type"].utf8();
    return !type.startsWith("input_") && type != "encrypted_content";
}

void appendInput(Json& items, Role role, const std::vector<Part>& parts, MarkStyle style)
{
    Json blocks;
    const auto endMessage = [&] {
        if (blocks.isNull())
            return;
        Json message = Json::object({{"type", "message"}, {"role", keyOf(role)}});
        message.set("content", std::exchange(blocks, {}));
        items.append(std::move(message));
    };
    for (const Part& part : parts) {
        if (part.type == PartType::ToolResult) {
            const Json output =
                style == MarkStyle::None ? Json(part.content.bytes()) : Json::array({inputBlock(part, style)});
            items.append(
                Json::object({{"type", "function_call_output"}, {"call_id", part.toolCallId}, {"output", output}}));
        } else if (isOpaqueItem(part)) {
            endMessage();
            items.append(objectIn(part.content.bytes()));
        } else {
            blocks.append(inputBlock(part, style));
        }
    }
    endMessage();
}

/// The API checks that a reasoning item and the items it led to come together, by their ids. So ids travel only with
/// reasoning, and reasoning only where it can be read without a stored copy and led to something.
bool canReplayReasoning(const std::vector<Part>& parts)
{
    for (size_t i = 0; i < parts.size(); ++i) {
        if (parts[i].type != PartType::Reasoning)
            continue;
        const Json item = echoedFields(parts[i]);
        const bool isReadable = !item["encrypted_content"].view().empty() || item["content"].size() > 0;
        if (!isReadable || i + 1 == parts.size() || (item.contains("id") && parts[i + 1].echo.isEmpty()))
            return false;
    }
    return true;
}

Json outputItem(const Part& part)
{
    const QByteArray& bytes = part.content.bytes();
    if (part.type == PartType::Reasoning)
        return Json::object({{"type", "reasoning"}, {"summary", Json::array()}});
    if (part.type == PartType::ToolCall) {
        return Json::object(
            {{"type", "function_call"}, {"call_id", part.toolCallId}, {"name", part.toolName}, {"arguments", bytes}});
    }
    if (part.content.type() == ContentType::Opaque)
        return objectIn(bytes);
    const Json text = Json::object({{"type", "output_text"}, {"text", bytes}, {"annotations", Json::array()}});
    return Json::object({{"type", "message"}, {"role", "assistant"}, {"content", Json::array({text})}});
}

void appendOutput(Json& items, const std::vector<Part>& parts)
{
    const bool replays = canReplayReasoning(parts);
    bool keepsIds = false;
    for (const Part& part : parts) {
        if (part.type == PartType::Reasoning && !replays)
            continue;
        keepsIds = keepsIds || part.type == PartType::Reasoning;
        Json echo = echoedFields(part);
        if (!keepsIds)
            echo.remove("id");
        items.append(merged(outputItem(part), echo));
    }
}

} // namespace

Json encode(const PreparedRequest& prepared)
{
    const Request& request = prepared.request;
    Json body = Json::object({{"model", prepared.model}, {"stream", true}, {"store", false}});
    if (prepared.options.encryptsReasoning)
        body.set("include", Json::array({"reasoning.encrypted_content"}));
    if (request.maxOutputTokens > 0)
        body.set("max_output_tokens", std::max(request.maxOutputTokens, leastOutputLimit));
    Json tools;
    // Strict mode, which this API prefers, would make every optional argument a required one.
    for (const ToolDefinition& tool : request.tools)
        tools.append(toolFields(Json::object({{"type", "function"}}), tool, "parameters").set("strict", false));
    if (!tools.isNull())
        body.set("tools", std::move(tools));

    // The system prompt is a message because `instructions` cannot carry a cache mark.
    Json items;
    appendInput(items, Role::System, request.system, prepared.options.marks);
    for (const Message& message : request.messages) {
        if (message.role == Role::Assistant)
            appendOutput(items, message.parts);
        else
            appendInput(items, message.role, message.parts, prepared.options.marks);
    }
    body.set("input", std::move(items));
    return body;
}

} // namespace workset::responses
