#include "core/wire/reply_spelling.h"

namespace workset::spelling {
namespace {

Json geminiUsage(const Reply& reply, bool isLast)
{
    if (!reply.usage)
        return Json::object();
    const Usage& usage = *reply.usage;
    return stated({{"promptTokenCount", usage.input()},
                   {"cachedContentTokenCount", usage.cacheRead},
                   {"candidatesTokenCount", isLast ? Json(usage.output - usage.reasoning.value_or(0)) : Json()},
                   {"thoughtsTokenCount", isLast ? Json(usage.reasoning) : Json()},
                   {"totalTokenCount", usage.input() + (isLast ? usage.output : 0)}});
}

Json geminiChunk(const Reply& reply, const ReplyEnvelope& envelope, std::vector<Json> parts, bool isLast)
{
    Json candidate =
        Json::object({{"content", Json::object({{"role", "model"}, {"parts", Json::array(std::move(parts))}})}});
    if (isLast)
        candidate.set("finishReason", finishWord(reply, {"STOP", "MAX_TOKENS", "SAFETY", "OTHER", "STOP"}));
    return Json::object({{"candidates", Json::array({candidate})},
                         {"usageMetadata", geminiUsage(reply, isLast)},
                         {"modelVersion", envelope.model},
                         {"responseId", envelope.serial}});
}

std::vector<Json> geminiParts(const Reply& reply, const ReplyEnvelope& envelope, bool inPieces)
{
    std::vector<Json> parts;
    Json signature = envelope.signature;
    for (const Part& part : reply.parts) {
        if (part.type == PartType::ToolCall) {
            const Json id = part.toolCallId.isEmpty() ? Json() : Json(part.toolCallId);
            const Json call = stated({{"name", part.toolName}, {"args", argumentsOf(part)}, {"id", id}});
            parts.push_back(stated({{"functionCall", call}, {"thoughtSignature", std::exchange(signature, {})}}));
            continue;
        }
        for (const QByteArray& piece : inPieces ? piecesOf(part) : QByteArrayList{part.content.bytes()})
            parts.push_back(stated({{"text", piece}, {"thought", part.type == PartType::Reasoning ? true : Json()}}));
    }
    return parts;
}

} // namespace

QByteArray geminiStream(const Reply& reply, const ReplyEnvelope& envelope)
{
    QByteArray stream;
    for (const Json& part : geminiParts(reply, envelope, true))
        stream += streamEvent(geminiChunk(reply, envelope, {part}, false));
    return stream + streamEvent(geminiChunk(reply, envelope, {Json::object({{"text", ""}})}, true));
}

Json geminiDocument(const Reply& reply, const ReplyEnvelope& envelope)
{
    return geminiChunk(reply, envelope, geminiParts(reply, envelope, false), true);
}

} // namespace workset::spelling
