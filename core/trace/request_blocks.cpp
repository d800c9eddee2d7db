#include "core/trace/request_blocks.h"

#include "core/base/json.h"

namespace workset {

Block toolBlock(const ToolDefinition& tool, Reason why)
{
    const Result<Json> schema = Json::parse(tool.schema);
    const Json definition = Json::object(
        {{"name", tool.name}, {"description", tool.description}, {"input_schema", schema ? *schema : Json()}});
    return {.kind = BlockKind::Tools,
            .content = Content::text(definition.dump()),
            .origin = {.label = tool.name, .toolName = tool.name},
            .why = std::move(why)};
}

ToolDefinition toolOf(const Block& block)
{
    const Result<Json> parsed = Json::parse(block.content.bytes());
    const Json definition = parsed ? *parsed : Json();
    return {block.origin.toolName, definition["description"].string(), definition["input_schema"].dump()};
}

Block blockOf(const Part& part, Role role)
{
    const auto kind = [&] {
        switch (part.type) {
        case PartType::Reasoning: return BlockKind::Reasoning;
        case PartType::ToolCall: return BlockKind::ToolCall;
        case PartType::ToolResult: return BlockKind::Result;
        case PartType::Content: break;
        }
        return role == Role::Assistant ? BlockKind::Assistant
               : role == Role::User    ? BlockKind::User
                                       : BlockKind::System;
    };
    return {.kind = kind(),
            .content = part.content,
            .origin = {.toolCallId = part.toolCallId, .toolName = part.toolName},
            .isError = part.isError,
            .echo = part.echo};
}

PartType partTypeOf(const Block& block)
{
    if (block.kind == BlockKind::ToolCall)
        return PartType::ToolCall;
    if (block.kind == BlockKind::Reasoning)
        return PartType::Reasoning;
    return block.answersToolCall() ? PartType::ToolResult : PartType::Content;
}

Content joinSpans(const Trace& trace, std::span<const Slot> spans)
{
    if (spans.size() == 1)
        return trace.blocks[spans.front().block].content;
    QByteArray text;
    for (const Slot& span : spans)
        text += trace.blocks[span.block].content.bytes();
    return Content::text(text);
}

Request requestOf(const Trace& trace, const Call& call, const std::vector<Slot>& window)
{
    Request request{.maxOutputTokens = call.maxOutputTokens, .parameters = call.parameters};
    for (size_t first = 0, end = 0; first < window.size(); first = end) {
        for (end = first + 1; end < window.size() && window[end].opens == Opens::Span;)
            ++end;
        const Slot& slot = window[first];
        const Block& block = trace.blocks[slot.block];
        const auto placed = std::ranges::find(call.marks, qint32(end - 1), &PlacedMark::slot);
        const auto mark = placed != call.marks.end() ? std::optional(placed->mark) : std::nullopt;
        if (block.kind == BlockKind::Tools) {
            request.tools.push_back(toolOf(block));
            request.tools.back().mark = mark;
            continue;
        }
        Part part{partTypeOf(block),
                  joinSpans(trace, std::span(window).subspan(first, end - first)),
                  block.origin.toolCallId,
                  block.origin.toolName,
                  block.isError,
                  block.echo,
                  mark};
        if (slot.role == Role::System && request.messages.empty()) {
            request.system.push_back(std::move(part));
            continue;
        }
        if (slot.opens == Opens::Message || request.messages.empty())
            request.messages.push_back({slot.role});
        request.messages.back().parts.push_back(std::move(part));
    }
    return request;
}

} // namespace workset
