#include "core/wire/codec.h"

#include "core/base/tr.h"
#include "core/wire/context_management.h"
#include "core/wire/dialect.h"

#include <QHash>

namespace workset {
namespace {

struct Dialect {
    Json (*encode)(const PreparedRequest&);
    DecodedRequest (*decodeRequest)(const Json&);
    std::unique_ptr<ReplyDecoder> (*replyDecoder)();
    std::string_view historyField;
};

const Dialect& dialectOf(Api api)
{
    static constexpr std::array<Dialect, keyCount<Api>> dialects{{
        {anthropic::encode, anthropic::decodeRequest, anthropic::replyDecoder, "messages"},
        {responses::encode, responses::decodeRequest, responses::replyDecoder, "input"},
        {chat::encode, chat::decodeRequest, chat::replyDecoder, "messages"},
        {gemini::encode, gemini::decodeRequest, gemini::replyDecoder, "contents"},
    }};
    return dialects.at(size_t(api));
}

void applyParameters(Json& body, const Request& request, Api api)
{
    static const QStringList reserved{"model",    "stream", "tools",        "system",           "messages",
                                      "contents", "input",  "instructions", "systemInstruction"};
    // Refused in a request without tools, such as one for a summary.
    static const QStringList aboutTools{"tool_choice", "parallel_tool_calls", "toolConfig"};
    for (const Parameter& parameter : request.parameters) {
        if (reserved.contains(parameter.name) || (request.tools.empty() && aboutTools.contains(parameter.name)))
            continue;
        const std::string name = parameter.name.toStdString();
        const Result<Json> parsed = Json::parse(parameter.value.toUtf8());
        const Json value = parsed ? *parsed : Json(parameter.value);
        if (parameter.name == providerContextName) {
            if (const Json management = contextManagementFor(api, value); !management.isNull())
                body.set("context_management", management);
        } else if (value.isNull()) {
            body.remove(name);
        } else {
            body.set(name, value.isObject() && body[name].isObject() ? merged(body[name], value) : value);
        }
    }
}

/// Most APIs name the tool only in the call.
void nameResults(Request& request)
{
    QHash<QString, QString> names;
    for (Message& message : request.messages) {
        for (Part& part : message.parts) {
            if (part.type == PartType::ToolCall)
                names.insert(part.toolCallId, part.toolName);
            else if (part.type == PartType::ToolResult && part.toolName.isEmpty())
                part.toolName = names.value(part.toolCallId);
        }
    }
}

} // namespace

void EncodedRequest::adopt(Reply& reply) const
{
    int index = 0;
    for (Part& part : reply.parts) {
        if (part.type == PartType::ToolCall && part.toolCallId.isEmpty())
            part.toolCallId = QString::fromLatin1("call_" + prompt.hex().first(12) + '_' + QByteArray::number(index++));
    }
    sealEchoes(reply.parts, model, prompt);
}

EncodedRequest Codec::encode(const Request& request, const QString& model) const
{
    PreparedRequest prepared = prepareRequest(request, m_api, model);
    if (m_api == Api::Anthropic)
        anthropic::dropImpossibleThinking(prepared.request);
    Json body = dialectOf(m_api).encode(prepared);
    applyParameters(body, prepared.request, m_api);
    return {body.dump(), model, prepared.digest};
}

Result<DecodedRequest> Codec::decodeRequest(const Json& body) const
{
    const Dialect& dialect = dialectOf(m_api);
    const Json history = body[dialect.historyField];
    if (!history.isArray() && !(m_api == Api::Responses && history.isString())) {
        return Error{Tr::tr("not a request of the %1 API: it has no list \"%2\"")
                         .arg(keyOf(m_api), QString::fromLatin1(QByteArrayView(dialect.historyField)))};
    }
    DecodedRequest decoded = dialect.decodeRequest(body);
    decoded.model = body["model"].string();
    nameResults(decoded.request);
    return decoded;
}

std::unique_ptr<ReplyDecoder> Codec::replyDecoder() const
{
    return dialectOf(m_api).replyDecoder();
}

DecodedReply Codec::decodeReply(QByteArrayView body) const
{
    const std::unique_ptr<ReplyDecoder> decoder = replyDecoder();
    // In slices, so that the events of a long stream are not all held at once.
    constexpr qsizetype sliceBytes = 65'536;
    for (qsizetype at = 0; at < body.size() && !decoder->hasEnded(); at += sliceBytes)
        decoder->feed(body.sliced(at, std::min(sliceBytes, body.size() - at)));
    return decoder->finish();
}

} // namespace workset
