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

CallId recordRequest(Recorder& recorder, Call call, const Request& request)
{
    const std::vector<Slot> before = call.parent ? recorder.trace().windowOf(call.parent) : std::vector<Slot>();
    std::vector<Slot> window;
    const auto place = [&](Block block, Role role, Opens opens, const std::optional<CacheMark>& mark) {
        const size_t index = window.size();
        const bool carried = index < before.size() && recorder.trace().blocks[before[index].block] == block;
        window.push_back({carried ? before[index].block : recorder.add(std::move(block)), role, opens});
        if (mark)
            call.marks.push_back({qint32(index), *mark});
    };
    const auto placeParts = [&](const std::vector<Part>& parts, Role role) {
        for (const Part& part : parts)
            place(blockOf(part, role), role, &part == parts.data() ? Opens::Message : Opens::Part, part.mark);
    };
    for (const ToolDefinition& tool : request.tools)
        place(toolBlock(tool), Role::System, Opens::Part, tool.mark);
    placeParts(request.system, Role::System);
    for (const Message& message : request.messages)
        placeParts(message.parts, message.role);
    call.parameters = request.parameters;
    call.maxOutputTokens = request.maxOutputTokens;
    return recorder.add(std::move(call), window);
}

} // namespace workset
