#include "core/wire/reply_spelling.h"

#include <string>

namespace workset::spelling {
namespace {

Json openAiUsage(const Reply& reply, const std::string& input, const std::string& output)
{
    if (!reply.usage)
        return {};
    const Usage& usage = *reply.usage;
    const Json details = stated({{"cached_tokens", usage.cacheRead},
                                 {"cache_write_tokens", usage.cacheWrite},
                                 {"cache_write_tokens_details", stated({{"ttl_12h_tokens", usage.cacheWriteLong}})}});
    return stated({{input, usage.input()},
                   {input + "_details", details},
                   {output, usage.output},
                   {output + "_details", stated({{"reasoning_tokens", usage.reasoning}})},
                   {"total_tokens", usage.input() + usage.output}});
}

Json chatFrame(const ReplyEnvelope& envelope, const char* object, std::vector<Json> choices)
{
    return Json::object({{"id", "chatcmpl-" + envelope.serial},
                         {"object", object},
                         {"created", 0},
                         {"model", envelope.model},
                         {"choices", Json::array(std::move(choices))}});
}

Json chatToolCall(const Part& part, const QByteArray& arguments)
{
    return Json::object({{"id", part.toolCallId},
                         {"type", "function"},
                         {"function", Json::object({{"name", part.toolName}, {"arguments", arguments}})}});
}

std::string_view chatTextField(const Part& part)
{
    return part.type == PartType::Reasoning ? "reasoning_content" : "content";
}

QString chatFinishReason(const Reply& reply)
{
    return finishWord(reply, {"stop", "length", "content_filter", "other", "tool_calls"});
}

/// The declaration of a tool, with the name of the namespace that holds it, if one does.
Json declaredTool(const Json& list, const QString& name)
{
    for (const Json& entry : list.items()) {
        if (!entry.contains("tools") && !entry.contains("call_id") && entry["name"].string() == name)
            return entry;
        if (Json inner = declaredTool(entry["tools"], name); !inner.isNull())
            return entry["type"].view() == "namespace" ? inner.set("namespace", entry["name"]) : inner;
    }
    return {};
}

Json responsesCall(const Part& part, const QString& id, const QByteArray& text, const Json& request)
{
    Json tool = declaredTool(request["tools"], part.toolName);
    if (tool.isNull())
        tool = declaredTool(request["input"], part.toolName);
    const bool isFreeform = tool["type"].view() == "custom";
    return stated({{"type", isFreeform ? "custom_tool_call" : "function_call"},
                   {"id", isFreeform ? "ctc_" + id : "fc_" + id},
                   {"call_id", part.toolCallId},
                   {"name", part.toolName},
                   {"namespace", tool["namespace"]},
                   {isFreeform ? "input" : "arguments", text}});
}

Json responsesText(const Part& part, const QByteArray& text)
{
    if (part.type == PartType::Reasoning)
        return Json::object({{"type", "summary_text"}, {"text", text}});
    return Json::object({{"type", "output_text"}, {"text", text}, {"annotations", Json::array()}});
}

Json responsesItem(const Reply& reply, size_t index, const ReplyEnvelope& envelope, bool isDone)
{
    const Part& part = reply.parts[index];
    const QString id = envelope.serial + QString::number(index);
    if (part.type == PartType::ToolCall)
        return responsesCall(part, id, isDone ? part.content.bytes() : QByteArray(), envelope.request);
    const Json texts = isDone ? Json::array({responsesText(part, part.content.bytes())}) : Json::array();
    if (part.type == PartType::Reasoning) {
        return Json::object({{"type", "reasoning"},
                             {"id", "rs_" + id},
                             {"summary", texts},
                             {"encrypted_content", isDone ? envelope.signature : "unfinished"}});
    }
    return Json::object({{"type", "message"},
                         {"id", "msg_" + id},
                         {"status", isDone ? "completed" : "in_progress"},
                         {"role", "assistant"},
                         {"phase", callsTools(reply) ? "commentary" : "final_answer"},
                         {"content", texts}});
}

/// The events between an item's opening and its end.
std::vector<Json> responsesDeltas(const Part& part, const Json& item)
{
    const bool isCall = part.type == PartType::ToolCall;
    const bool isReasoning = part.type == PartType::Reasoning;
    const QByteArray stem = isReasoning              ? "response.reasoning_summary_text"
                            : !isCall                ? "response.output_text"
                            : item.contains("input") ? "response.custom_tool_call_input"
                                                     : "response.function_call_arguments";
    const QByteArray frame = isReasoning ? "response.reasoning_summary_part" : "response.content_part";
    std::vector<Json> events;
    const auto add = [&](const QByteArray& type, std::string_view key, const Json& value) {
        events.push_back(stated({{"type", type},
                                 {"item_id", item["id"]},
                                 {isReasoning ? "summary_index" : "content_index", isCall ? Json() : Json(0)},
                                 {key, value}}));
    };
    if (!isCall)
        add(frame + ".added", "part", responsesText(part, {}));
    for (const QByteArray& piece : piecesOf(part))
        add(stem + ".delta", "delta", piece);
    add(stem + ".done", !isCall ? "text" : item.contains("input") ? "input" : "arguments", part.content.bytes());
    if (!isCall)
        add(frame + ".done", "part", responsesText(part, part.content.bytes()));
    return events;
}

Json responsesOpening(const ReplyEnvelope& envelope)
{
    return Json::object({{"id", "resp_" + envelope.serial},
                         {"object", "response"},
                         {"created_at", 0},
                         {"model", envelope.model},
                         {"status", "in_progress"},
                         {"error", Json()},
                         {"output", Json::array()}});
}

} // namespace

QByteArray chatStream(const Reply& reply, const ReplyEnvelope& envelope)
{
    const auto chunk = [&](const Json& delta, const Json& reason = {}) {
        const Json choice = Json::object({{"index", 0}, {"delta", delta}, {"finish_reason", reason}});
        return streamEvent(chatFrame(envelope, "chat.completion.chunk", {choice}));
    };
    int index = 0;
    const auto callChunk = [&](Json call) {
        return chunk(Json::object({{"tool_calls", Json::array({call.set("index", index)})}}));
    };
    QByteArray stream = ": keep-alive\n\n" + chunk(Json::object({{"role", "assistant"}}));
    for (const Part& part : reply.parts) {
        const bool isCall = part.type == PartType::ToolCall;
        if (isCall)
            stream += callChunk(chatToolCall(part, {}));
        for (const QByteArray& piece : piecesOf(part)) {
            stream += isCall ? callChunk(Json::object({{"function", Json::object({{"arguments", piece}})}}))
                             : chunk(Json::object({{chatTextField(part), piece}}));
        }
        index += isCall ? 1 : 0;
    }
    stream += chunk(Json::object(), chatFinishReason(reply));
    // A client that did not ask for usage expects a choice in every chunk.
    if (envelope.request.isNull() || envelope.request["stream_options"]["include_usage"].boolean().value_or(false)) {
        stream += streamEvent(chatFrame(envelope, "chat.completion.chunk", {})
                                  .set("usage", openAiUsage(reply, "prompt_tokens", "completion_tokens")));
    }
    return stream + "data: [DONE]\n\n";
}

Json chatDocument(const Reply& reply, const ReplyEnvelope& envelope)
{
    Json message = Json::object({{"role", "assistant"}, {"content", Json()}});
    for (const Part& part : reply.parts) {
        if (part.type == PartType::ToolCall)
            message.set("tool_calls", message["tool_calls"].append(chatToolCall(part, part.content.bytes())));
        else
            message.set(chatTextField(part), message[chatTextField(part)].utf8() + part.content.bytes());
    }
    const Json choice = Json::object({{"index", 0}, {"message", message}, {"finish_reason", chatFinishReason(reply)}});
    return chatFrame(envelope, "chat.completion", {choice})
        .set("usage", openAiUsage(reply, "prompt_tokens", "completion_tokens"));
}

QByteArray responsesStream(const Reply& reply, const ReplyEnvelope& envelope)
{
    QByteArray stream;
    int sequence = 0;
    const auto send = [&](Json event) { stream += streamEvent(event.set("sequence_number", sequence++)); };
    const Json response = responsesDocument(reply, envelope);
    send(Json::object({{"type", "response.created"}, {"response", responsesOpening(envelope)}}));
    for (size_t index = 0; index < reply.parts.size(); ++index) {
        const Json item = response["output"].at(qsizetype(index));
        send(Json::object({{"type", "response.output_item.added"},
                           {"output_index", index},
                           {"item", responsesItem(reply, index, envelope, false)}}));
        for (Json& event : responsesDeltas(reply.parts[index], item))
            send(event.set("output_index", index));
        send(Json::object({{"type", "response.output_item.done"}, {"output_index", index}, {"item", item}}));
    }
    send(Json::object({{"type", "response." + response["status"].utf8()}, {"response", response}}));
    return stream;
}

Json responsesDocument(const Reply& reply, const ReplyEnvelope& envelope)
{
    Json output = Json::array();
    for (size_t index = 0; index < reply.parts.size(); ++index)
        output.append(responsesItem(reply, index, envelope, true));
    const QString reason = finishWord(reply, {"", "max_output_tokens", "content_filter", "steered", ""});
    return responsesOpening(envelope)
        .set("status", reason.isEmpty() ? "completed" : "incomplete")
        .set("incomplete_details", reason.isEmpty() ? Json() : Json::object({{"reason", reason}}))
        .set("output", output)
        .set("usage", openAiUsage(reply, "input_tokens", "output_tokens"));
}

} // namespace workset::spelling
