#include "core/wire/reply_spelling.h"

namespace workset::spelling {
namespace {

Json anthropicOutput(const Usage& usage, Json counts)
{
    counts.set("output_tokens", usage.output);
    if (usage.reasoning)
        counts.set("output_tokens_details", Json::object({{"thinking_tokens", usage.reasoning}}));
    return counts;
}

Json anthropicInput(const Usage& usage)
{
    return stated({{"input_tokens", usage.fresh},
                   {"cache_creation_input_tokens", usage.cacheWrite},
                   {"cache_creation", stated({{"ephemeral_1h_input_tokens", usage.cacheWriteLong}})},
                   {"cache_read_input_tokens", usage.cacheRead},
                   {"output_tokens", 1}});
}

Json anthropicBlock(const Part& part, const QString& signature)
{
    if (part.type == PartType::Reasoning)
        return Json::object({{"type", "thinking"}, {"thinking", part.content.bytes()}, {"signature", signature}});
    if (part.type == PartType::ToolCall) {
        return Json::object(
            {{"type", "tool_use"}, {"id", part.toolCallId}, {"name", part.toolName}, {"input", argumentsOf(part)}});
    }
    return Json::object({{"type", "text"}, {"text", part.content.bytes()}});
}

QByteArray anthropicBlockEvents(const Part& part, int index, const QString& signature)
{
    const auto delta = [&](const char* type, std::string_view key, const Json& text) {
        return streamEvent(Json::object({{"type", "content_block_delta"},
                                         {"index", index},
                                         {"delta", Json::object({{"type", type}, {key, text}})}}));
    };
    Part empty = part;
    empty.content = {};
    QByteArray stream = streamEvent(Json::object(
        {{"type", "content_block_start"}, {"index", index}, {"content_block", anthropicBlock(empty, {})}}));
    for (const QByteArray& piece : piecesOf(part)) {
        stream += part.type == PartType::Reasoning  ? delta("thinking_delta", "thinking", piece)
                  : part.type == PartType::ToolCall ? delta("input_json_delta", "partial_json", piece)
                                                    : delta("text_delta", "text", piece);
    }
    if (part.type == PartType::Reasoning)
        stream += delta("signature_delta", "signature", signature);
    return stream + streamEvent(Json::object({{"type", "content_block_stop"}, {"index", index}}));
}

Json anthropicOpening(const Reply& reply, const ReplyEnvelope& envelope)
{
    return Json::object({{"id", "msg_" + envelope.serial},
                         {"type", "message"},
                         {"role", "assistant"},
                         {"model", envelope.model},
                         {"content", Json::array()},
                         {"stop_reason", Json()},
                         {"stop_sequence", Json()},
                         {"usage", reply.usage ? anthropicInput(*reply.usage) : Json::object()}});
}

QString anthropicStopReason(const Reply& reply)
{
    return finishWord(reply, {"end_turn", "max_tokens", "refusal", "pause_turn", "tool_use"});
}

} // namespace

QByteArray anthropicStream(const Reply& reply, const ReplyEnvelope& envelope)
{
    QByteArray stream =
        streamEvent(Json::object({{"type", "message_start"}, {"message", anthropicOpening(reply, envelope)}})) +
        streamEvent(Json::object({{"type", "ping"}}));
    for (int index = 0; const Part& part : reply.parts)
        stream += anthropicBlockEvents(part, index++, envelope.signature);
    const Json delta = Json::object({{"stop_reason", anthropicStopReason(reply)}, {"stop_sequence", Json()}});
    const Json usage = reply.usage ? anthropicOutput(*reply.usage, {}) : Json::object();
    return stream + streamEvent(Json::object({{"type", "message_delta"}, {"delta", delta}, {"usage", usage}})) +
           streamEvent(Json::object({{"type", "message_stop"}}));
}

Json anthropicDocument(const Reply& reply, const ReplyEnvelope& envelope)
{
    Json content = Json::array();
    for (const Part& part : reply.parts)
        content.append(anthropicBlock(part, envelope.signature));
    Json message = anthropicOpening(reply, envelope);
    if (reply.usage)
        message.set("usage", anthropicOutput(*reply.usage, message["usage"]));
    return message.set("content", content).set("stop_reason", anthropicStopReason(reply));
}

} // namespace workset::spelling
