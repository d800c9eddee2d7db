#include "core/wire/dialect.h"
#include "core/wire/images.h"

namespace workset::gemini {
namespace {

/// A request may spell each field in camel case or with underscores.
Json field(const Json& object, std::string_view camelCase)
{
    if (object.contains(camelCase))
        return object[camelCase];
    std::string underscored;
    for (const char c : camelCase)
        underscored += c >= 'A' && c <= 'Z' ? std::string{'_', char(c - 'A' + 'a')} : std::string{c};
    return object[underscored];
}

Part readResult(const Json& result)
{
    const Json response = result["response"];
    const bool isError = response.contains("error");
    const Json text = response[isError ? "error" : "output"];
    return {.type = PartType::ToolResult,
            .content = Content::text(response.size() == 1 && text.isString() ? text.utf8() : response.dump()),
            .toolCallId = result["id"].string(),
            .toolName = result["name"].string(),
            .isError = isError};
}

Part readPart(const Json& json)
{
    Part part;
    const Json data = field(json, "inlineData");
    if (const Json call = field(json, "functionCall"); call.isObject()) {
        part = {.type = PartType::ToolCall,
                .content = Content::text(call["args"].isNull() ? "{}" : call["args"].dump()),
                .toolCallId = call["id"].string(),
                .toolName = call["name"].string()};
    } else if (const Json result = field(json, "functionResponse"); result.isObject()) {
        part = readResult(result);
    } else if (const QString type = field(data, "mimeType").string(); type.startsWith("image/")) {
        part.content = imageFromBase64(data["data"].utf8(), type);
    } else if (json["text"].isString()) {
        part = textPart(json["text"]);
        part.type = json["thought"].boolean().value_or(false) ? PartType::Reasoning : PartType::Content;
    } else {
        return opaquePart(Api::Gemini, json);
    }
    if (const Json signature = field(json, "thoughtSignature"); signature.isString())
        part.echo = makeEcho(Api::Gemini, Json::object({{"thoughtSignature", signature}}));
    else if (part.type == PartType::Reasoning)
        part.echo = makeEcho(Api::Gemini, Json::object());
    return part;
}

Finish finishOf(const QString& reason)
{
    static const QStringList refusals{"SAFETY", "RECITATION",  "BLOCKLIST", "PROHIBITED_CONTENT",
                                      "SPII",   "IMAGE_SAFETY"};
    if (reason == "STOP")
        return Finish::Complete;
    if (reason == "MAX_TOKENS" || reason == "CONTINUATION")
        return Finish::OutputLimit;
    return refusals.contains(reason) ? Finish::Refused : Finish::Other;
}

class Decoder : public ReplyDecoder {
public:
    Decoder() : ReplyDecoder(Api::Gemini) {}

private:
    struct Piece {
        Json json;
        /// The text of a run of unsigned parts. A signed part is never joined to another.
        std::optional<QByteArray> run;
    };

    void readEvent(const Json& chunk) override
    {
        if (!chunk.contains("candidates") && !chunk.contains("usageMetadata") && !chunk.contains("promptFeedback"))
            return;
        recognise(chunk["responseId"], chunk["modelVersion"]);
        updateUsage(chunk["usageMetadata"]);
        const Json candidate = chunk["candidates"].at(0);
        for (const Json& part : candidate["content"]["parts"].items())
            add(part);
        if (chunk["promptFeedback"]["blockReason"].isString())
            complete(Finish::Refused);
        else if (const QString reason = candidate["finishReason"].string(); !reason.isEmpty())
            complete(finishOf(reason));
    }

    /// Without `alt=sse`, a stream is a list of chunks.
    void readDocument(const Json& document) override
    {
        for (const Json& chunk : document.isArray() ? document.items() : std::vector{document}) {
            if (chunk.contains("error"))
                return fail(chunk);
            readEvent(chunk);
        }
        // One whole document cannot have been cut short.
        if (const Json candidate = document["candidates"].at(0);
            candidate.isObject() && !candidate.contains("finishReason"))
            complete(Finish::Complete);
    }

    void add(const Json& part)
    {
        const auto isThought = [](const Json& json) { return json["thought"].boolean().value_or(false); };
        const QByteArray text = part["text"].utf8();
        if (!isThought(part))
            show(text);
        if (!part["text"].isString() || part.contains("thoughtSignature"))
            m_pieces.push_back({part});
        else if (!m_pieces.empty() && m_pieces.back().run && isThought(m_pieces.back().json) == isThought(part))
            *m_pieces.back().run += text;
        else if (!text.isEmpty())
            m_pieces.push_back({part, text});
    }

    std::vector<Part> parts() const override
    {
        std::vector<Part> parts;
        for (const Piece& piece : m_pieces) {
            parts.push_back(readPart(piece.json));
            if (piece.run)
                parts.back().content = Content::text(*piece.run);
        }
        return parts;
    }

    std::vector<Piece> m_pieces;
};

void readTools(Request& request, const Json& group)
{
    for (const auto& [key, value] : group.members()) {
        if (!value.isArray())
            request.tools.push_back({.name = QString::fromUtf8(QByteArrayView(key)), .schema = value.dump()});
        for (const Json& declaration : value.items()) {
            request.tools.push_back(toolFrom(declaration, "parameters"));
            if (const Json schema = field(declaration, "parametersJsonSchema"); !schema.isNull())
                request.tools.back().schema = schema.dump();
        }
    }
}

} // namespace

DecodedRequest decodeRequest(const Json& body)
{
    Request request;
    for (const Json& group : body["tools"].items())
        readTools(request, group);
    const Json system = field(body, "systemInstruction");
    request.system = partsFrom(system.isString() ? system : system["parts"], readPart);
    for (const Json& content : body["contents"].items())
        request.messages.push_back({roleFrom(content["role"]), partsFrom(content["parts"], readPart)});
    request.maxOutputTokens = field(field(body, "generationConfig"), "maxOutputTokens").integer().value_or(0);
    request.parameters = parametersFrom(body, {"toolConfig", "tool_config", "cachedContent", "cached_content"});
    return {.request = std::move(request)};
}

std::unique_ptr<ReplyDecoder> replyDecoder()
{
    return std::make_unique<Decoder>();
}

} // namespace workset::gemini
