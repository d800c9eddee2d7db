#include "core/wire/dialect.h"

namespace workset::gemini {
namespace {

/// Stands in for the signature of a call that this model did not make.
constexpr auto skipSignature = "skip_thought_signature_validator";

Json partOf(const Part& part)
{
    const QByteArray& bytes = part.content.bytes();
    const auto function = [&](std::string_view key, Json value) {
        return Json::object({{"id", part.toolCallId}, {"name", part.toolName}, {key, std::move(value)}});
    };
    switch (part.type) {
    case PartType::Content: break;
    case PartType::Reasoning: return Json::object({{"text", bytes}, {"thought", true}});
    case PartType::ToolCall: return Json::object({{"functionCall", function("args", objectIn(bytes))}});
    case PartType::ToolResult:
        return Json::object(
            {{"functionResponse", function("response", Json::object({{part.isError ? "error" : "output", bytes}}))}});
    }
    if (part.content.type() == ContentType::Opaque)
        return objectIn(bytes);
    if (part.content.type() == ContentType::Text)
        return Json::object({{"text", bytes}});
    return Json::object(
        {{"inlineData", Json::object({{"mimeType", part.content.format()}, {"data", bytes.toBase64()}})}});
}

Json partsOf(const std::vector<Part>& parts, bool needsSignature)
{
    Json result;
    for (const Part& part : parts) {
        Json json = merged(partOf(part), echoedFields(part));
        if (part.type == PartType::ToolCall && std::exchange(needsSignature, false) &&
            !json.contains("thoughtSignature"))
            json.set("thoughtSignature", skipSignature);
        result.append(std::move(json));
    }
    return result;
}

/// `parametersJsonSchema` takes JSON Schema, where `parameters` takes only a subset of OpenAPI.
Json declarationOf(ToolDefinition tool, const ModelOptions& options)
{
    Json schema = objectIn(tool.schema);
    for (const std::string_view key : options.refusedSchemaKeys)
        schema.remove(key);
    tool.schema = schema.dump();
    return toolFields({}, tool, "parametersJsonSchema");
}

} // namespace

Json encode(const PreparedRequest& prepared)
{
    const Request& request = prepared.request;
    Json body;
    if (request.maxOutputTokens > 0)
        body.set("generationConfig", Json::object({{"maxOutputTokens", request.maxOutputTokens}}));
    Json declarations;
    for (const ToolDefinition& tool : request.tools)
        declarations.append(declarationOf(tool, prepared.options));
    if (!declarations.isNull())
        body.set("tools", Json::array({Json::object({{"functionDeclarations", declarations}})}));
    if (!request.system.empty())
        body.set("systemInstruction", Json::object({{"parts", partsOf(request.system, false)}}));
    Json contents;
    for (const Message& message : request.messages) {
        Json content = Json::object({{"role", message.role == Role::Assistant ? "model" : "user"}});
        content.set("parts", partsOf(message.parts, prepared.options.needsSignatures));
        contents.append(std::move(content));
    }
    body.set("contents", std::move(contents));
    return body;
}

} // namespace workset::gemini
