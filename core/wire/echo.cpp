#include "core/wire/echo.h"

namespace workset {
namespace {

Json echoJson(const Part& part)
{
    if (part.echo.isEmpty())
        return {};
    const Result<Json> json = Json::parse(part.echo.bytes());
    return json ? *json : Json();
}

QByteArray replyDigest(const std::vector<Part>& reply)
{
    PromptDigest digest;
    for (const Part& part : reply) {
        // Whoever keeps the history may leave out blank text and number the calls afresh.
        if (!isBlankText(part))
            digest.add(Role::Assistant, {.type = part.type, .content = part.content, .toolName = part.toolName});
    }
    return digest.hex();
}

} // namespace

Content makeEcho(Api api, const Json& fields)
{
    return Content::opaque(Json::object({{"fields", fields}}).dump(), keyOf(api));
}

Json echoedFields(const Part& part)
{
    return echoJson(part)["fields"];
}

void PromptDigest::add(const ToolDefinition& tool)
{
    mix(tool.name.toUtf8());
    mix(tool.description.toUtf8());
    mix(tool.schema);
}

void PromptDigest::add(Role role, const Part& part)
{
    const Digest content = part.content.digest();
    const Digest echo = part.echo.digest();
    mix(Json::array({int(role), int(part.type), part.isError, part.toolCallId, part.toolName, content.high, content.low,
                     echo.high, echo.low})
            .dump());
}

QByteArray PromptDigest::hex() const
{
    const auto half = [](quint64 value) { return QByteArray::number(value, 16).rightJustified(16, '0'); };
    return half(m_digest.high) + half(m_digest.low);
}

void PromptDigest::mix(QByteArrayView bytes)
{
    m_digest = digestOf(bytes, m_digest.high ^ m_digest.low);
}

void sealEchoes(std::vector<Part>& reply, const QString& model, const PromptDigest& prompt)
{
    const QByteArray digest = replyDigest(reply);
    for (Part& part : reply) {
        if (part.echo.isEmpty())
            continue;
        Json echo = echoJson(part);
        echo.set("model", model).set("reply", digest).set("prompt", prompt.hex());
        part.echo = Content::opaque(echo.dump(), part.echo.format());
    }
}

bool hasIntactSeals(const std::vector<Part>& reply, Api api, const QString& model,
                    const std::optional<PromptDigest>& prompt)
{
    const QByteArray digest = replyDigest(reply);
    return std::ranges::all_of(reply, [&](const Part& part) {
        if (part.echo.isEmpty())
            return part.type != PartType::Reasoning;
        const Json echo = echoJson(part);
        return part.echo.format() == keyOf(api) && echo["model"].string() == model && echo["reply"].utf8() == digest &&
               (!prompt || echo["prompt"].utf8() == prompt->hex());
    });
}

bool isBlankText(const Part& part)
{
    if (part.type != PartType::Content || part.content.type() != ContentType::Text)
        return false;
    // Enough to settle nearly every text without converting all of it.
    const QByteArray& bytes = part.content.bytes();
    if (std::ranges::any_of(bytes, [](char c) { return c > ' ' && c <= '~'; }))
        return false;
    return std::ranges::all_of(QString::fromUtf8(bytes), [](QChar c) { return c.isSpace() || c < u' '; });
}

} // namespace workset
