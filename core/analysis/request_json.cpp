#include "core/analysis/request_json.h"

#include "core/trace/request_blocks.h"

namespace workset {
namespace {

Json partJson(const Part& part)
{
    static const std::array types{"text", "reasoning", "tool_call", "tool_result"};
    Json json = Json::object({{"type", types.at(size_t(part.type))}});
    if (!part.toolCallId.isEmpty())
        json.set("id", part.toolCallId).set("tool", part.toolName);
    if (part.content.type() == ContentType::Text)
        json.set(part.type == PartType::ToolCall ? "arguments" : "text", part.content.bytes());
    else
        json.set("content", keyOf(part.content.type())).set("bytes", part.content.bytes().size());
    if (part.isError)
        json.set("is_error", true);
    if (part.mark)
        json.set("cache_mark", true);
    return json;
}

Json partsJson(const std::vector<Part>& parts)
{
    Json json = Json::array();
    for (const Part& part : parts)
        json.append(partJson(part));
    return json;
}

} // namespace

Json requestJson(const Trace& trace, CallId call)
{
    const Request request = requestOf(trace, trace.calls[call], trace.windowOf(call));
    Json tools = Json::array();
    for (const ToolDefinition& tool : request.tools) {
        const Result<Json> parsed = Json::parse(toolBlock(tool).content.bytes());
        Json definition = parsed ? *parsed : Json();
        tools.append(tool.mark ? definition.set("cache_mark", true) : definition);
    }
    Json messages = Json::array();
    for (const Message& message : request.messages)
        messages.append(Json::object({{"role", keyOf(message.role)}, {"content", partsJson(message.parts)}}));
    return Json::object({{"model", trace.calls[call].model},
                         {"max_output_tokens", request.maxOutputTokens},
                         {"tools", tools},
                         {"system", partsJson(request.system)},
                         {"messages", messages}});
}

} // namespace workset
