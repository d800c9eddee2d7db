#include "core/capture/proxy/scripted_provider.h"

#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/capture/proxy/content_coding.h"
#include "core/wire/reply_writer.h"

namespace workset {
namespace {

Tokens roughTokens(qsizetype bytes)
{
    return (bytes + 3) / 4;
}

std::optional<Json> tokenCountFor(const QString& path, const QByteArray& body)
{
    if (path.endsWith(":countTokens"))
        return Json::object({{"totalTokens", roughTokens(body.size())}});
    if (path.endsWith("/count_tokens") || path.endsWith("/input_tokens"))
        return Json::object({{"input_tokens", roughTokens(body.size())}});
    return std::nullopt;
}

/// With the fields of every API, since their paths are the same.
Json modelEntry(const QString& id)
{
    return Json::object({{"id", id},
                         {"object", "model"},
                         {"type", "model"},
                         {"name", "models/" + id},
                         {"display_name", id},
                         {"owned_by", "workset"},
                         {"created", 0},
                         {"created_at", "1970-01-01T00:00:00Z"}});
}

std::optional<Json> modelsFor(const QString& path)
{
    const Json list = Json::array({modelEntry("script")});
    if (path.endsWith("/models") && path.contains("/v1beta/"))
        return Json::object({{"models", list}});
    if (path.endsWith("/models"))
        return Json::object({{"object", "list"}, {"data", list}, {"models", Json::array()}, {"has_more", false}});
    if (path.contains("/models/"))
        return modelEntry(path.section("/models/", 1));
    return std::nullopt;
}

OwnAnswer spelledAsAsked(Api api, const HttpHead& request, const Reply& reply, const ReplyEnvelope& envelope)
{
    const bool isGeminiStream = pathOf(request).endsWith(":streamGenerateContent");
    if (isGeminiStream ? request.target.contains("alt=sse") : envelope.request["stream"].boolean().value_or(false))
        return {.contentType = "text/event-stream", .body = replyStream(api, reply, envelope)};
    const Json document = replyDocument(api, reply, envelope);
    return {.body = (isGeminiStream ? Json::array({document}) : document).dump()};
}

} // namespace

QString pathOf(const HttpHead& request)
{
    return QString::fromUtf8(QByteArray::fromPercentEncoding(request.target.split('?').first()));
}

OwnAnswer errorAnswerFor(const HttpHead& request, int status, const QString& problem)
{
    const Api api = apiOfPath(pathOf(request)).value_or(Api::Anthropic);
    const QByteArray body = errorDocument(api, status, Tr::tr("Workset proxy: %1").arg(problem)).dump();
    return {.status = status, .body = body, .recordedBody = body, .problem = problem};
}

OwnAnswer ScriptedProvider::answer(const HttpHead& request, const QByteArray& encodedBody)
{
    const QString path = pathOf(request);
    const std::optional<Api> api = apiOfPath(path);
    if (const std::optional<Json> models = modelsFor(path); models && request.method == "GET")
        return {.body = models->dump()};
    if (!api || request.method != "POST") {
        const QString asked = oneLine(QString(QString::fromLatin1(request.method) + u' ' + path), 100);
        return errorAnswerFor(request, 404, Tr::tr("A script has no answer to %1.").arg(asked));
    }
    const Result<QByteArray> bytes = decodeBody(encodedBody, request.tokens("content-encoding"));
    const Result<Json> body = bytes ? Json::parseMending(*bytes) : bytes.error();
    if (!body || !body->isObject()) {
        const QString why = body ? Tr::tr("it is not a JSON object") : body.error().message;
        return errorAnswerFor(request, 400, Tr::tr("The request cannot be read: %1.").arg(why));
    }
    if (const std::optional<Json> count = tokenCountFor(path, *bytes))
        return {.body = count->dump()};
    if (m_next == m_replies.size())
        return errorAnswerFor(request, 400, Tr::tr("The script has no reply left; it had %1.").arg(m_next));
    return nextReply(*api, request, *bytes, *body);
}

OwnAnswer ScriptedProvider::nextReply(Api api, const HttpHead& request, const QByteArray& bytes, const Json& body)
{
    Reply reply = m_replies[m_next++];
    const ReplyEnvelope envelope{.serial = QString::number(digestOf(bytes, m_next).low, 16).rightJustified(16, u'0'),
                                 .model = api == Api::Gemini ? pathOf(request).section(u'/', -1).section(u':', 0, 0)
                                                             : body["model"].string(),
                                 .signature = "c2NyaXB0", // Base64, which some clients decode.
                                 .request = body};
    qsizetype outputBytes = 0;
    for (int index = 0; Part & part : reply.parts) {
        outputBytes += part.content.bytes().size();
        if (part.type == PartType::ToolCall && api != Api::Gemini)
            part.toolCallId =
                QLatin1String(api == Api::Anthropic ? "toolu_" : "call_") + envelope.serial + QString::number(index++);
    }
    const QByteArray withoutUsage = spelledAsAsked(api, request, reply, envelope).body;
    reply.usage = {
        .fresh = roughTokens(bytes.size()), .cacheRead = 0, .output = roughTokens(outputBytes), .reasoning = 0};
    OwnAnswer answer = spelledAsAsked(api, request, reply, envelope);
    answer.recordedBody = withoutUsage;
    return answer;
}

} // namespace workset
