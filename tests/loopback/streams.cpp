#include "tests/loopback/streams.h"

#include "tests/loopback/rules.h"

#include <QJsonDocument>
#include <QMap>

namespace workset::testing {
namespace {

QString wholeText(const Part& part)
{
    return QString::fromUtf8(part.content.bytes());
}

QStringList piecesOf(const Part& part)
{
    constexpr qsizetype length = 8;
    const QList<uint> characters = wholeText(part).toUcs4();
    QStringList pieces;
    for (qsizetype at = 0; at < characters.size(); at += length) {
        const QList<uint> piece = characters.mid(at, length);
        const std::u32string text(piece.begin(), piece.end());
        pieces.append(QString::fromStdU32String(text));
    }
    return pieces;
}

/// The API's word for how the reply ended; `words` are in the order of `Finish`, and then that for tool calls.
QString finishWord(const Reply& reply, const QStringList& words)
{
    const bool callsTools = std::ranges::count(reply.parts, PartType::ToolCall, &Part::type) > 0;
    return reply.finish == Finish::Complete && callsTools ? words.last() : words.at(int(reply.finish));
}

/// Unreported counts are left out, since `QJsonObject` does not store an undefined value.
QJsonValue reported(std::optional<Tokens> count)
{
    return count ? QJsonValue(*count) : QJsonValue(QJsonValue::Undefined);
}

QJsonObject counts(std::initializer_list<std::pair<QString, QJsonValue>> members)
{
    QJsonObject object;
    for (const auto& [key, value] : members)
        object.insert(key, value);
    return object;
}

QJsonValue openAiUsage(const Reply& reply, const QString& input, const QString& output)
{
    if (!reply.usage)
        return {};
    const Usage& usage = *reply.usage;
    const QJsonObject details =
        counts({{"cached_tokens", reported(usage.cacheRead)},
                {"cache_write_tokens", reported(usage.cacheWrite)},
                {"cache_write_tokens_details", counts({{"ttl_12h_tokens", reported(usage.cacheWriteLong)}})}});
    return counts({{input, usage.input()},
                   {input + "_details", details},
                   {output, usage.output},
                   {output + "_details", counts({{"reasoning_tokens", reported(usage.reasoning)}})}});
}

QByteArray anthropicBlock(const Part& part, int index, const QString& signature)
{
    QJsonObject start{{"type", "text"}, {"text", ""}};
    std::pair<QString, QString> delta{"text_delta", "text"};
    if (part.type == PartType::Reasoning) {
        start = {{"type", "thinking"}, {"thinking", ""}, {"signature", ""}};
        delta = {"thinking_delta", "thinking"};
    } else if (part.type == PartType::ToolCall) {
        start = {{"type", "tool_use"}, {"id", part.toolCallId}, {"name", part.toolName}, {"input", QJsonObject()}};
        delta = {"input_json_delta", "partial_json"};
    }
    const auto deltaEvent = [&](const QString& type, const QString& key, const QString& text) {
        return streamEvent(
            {{"type", "content_block_delta"}, {"index", index}, {"delta", QJsonObject{{"type", type}, {key, text}}}});
    };
    QByteArray stream = streamEvent({{"type", "content_block_start"}, {"index", index}, {"content_block", start}});
    for (const QString& piece : piecesOf(part))
        stream += deltaEvent(delta.first, delta.second, piece);
    if (part.type == PartType::Reasoning)
        stream += deltaEvent("signature_delta", "signature", signature);
    return stream + streamEvent({{"type", "content_block_stop"}, {"index", index}});
}

QByteArray anthropicStream(const Reply& reply, const QByteArray& requestBody)
{
    const QJsonObject request = QJsonDocument::fromJson(requestBody).object();
    const QString signature =
        request.isEmpty() ? "signed" : boundSignature(request, request["messages"].toArray().size());
    QJsonObject before;
    QJsonObject after;
    if (const std::optional<Usage>& usage = reply.usage) {
        before = counts({{"input_tokens", usage->fresh},
                         {"cache_creation_input_tokens", reported(usage->cacheWrite)},
                         {"cache_creation", counts({{"ephemeral_1h_input_tokens", reported(usage->cacheWriteLong)}})},
                         {"cache_read_input_tokens", reported(usage->cacheRead)},
                         {"output_tokens", 1}});
        after = counts({{"output_tokens", usage->output},
                        {"output_tokens_details", counts({{"thinking_tokens", reported(usage->reasoning)}})}});
    }
    const QJsonObject message{
        {"id", "msg_1"}, {"type", "message"}, {"role", "assistant"}, {"content", QJsonArray()}, {"usage", before}};
    QByteArray stream =
        streamEvent({{"type", "message_start"}, {"message", message}}) + streamEvent({{"type", "ping"}});
    for (int index = 0; const Part& part : reply.parts)
        stream += anthropicBlock(part, index++, signature);
    const QString reason = finishWord(reply, {"end_turn", "max_tokens", "refusal", "pause_turn", "tool_use"});
    stream +=
        streamEvent({{"type", "message_delta"}, {"delta", QJsonObject{{"stop_reason", reason}}}, {"usage", after}});
    return stream + streamEvent({{"type", "message_stop"}});
}

QByteArray chatStream(const Reply& reply)
{
    const auto chunk = [](const QJsonObject& delta, const QJsonValue& reason = {}) {
        const QJsonObject choice{{"index", 0}, {"delta", delta}, {"finish_reason", reason}};
        return streamEvent({{"id", "chatcmpl-1"}, {"choices", QJsonArray{choice}}});
    };
    QByteArray stream = ": keep-alive\n\n" + chunk({{"role", "assistant"}});
    int index = 0;
    for (const Part& part : reply.parts) {
        if (part.type != PartType::ToolCall) {
            const QString field =
                QString::fromLatin1(part.type == PartType::Reasoning ? "reasoning_content" : "content");
            for (const QString& piece : piecesOf(part))
                stream += chunk({{field, piece}});
            continue;
        }
        const QJsonObject head{{"index", index},
                               {"id", part.toolCallId},
                               {"type", "function"},
                               {"function", QJsonObject{{"name", part.toolName}, {"arguments", ""}}}};
        stream += chunk({{"tool_calls", QJsonArray{head}}});
        for (const QString& piece : piecesOf(part)) {
            const QJsonObject more{{"index", index}, {"function", QJsonObject{{"arguments", piece}}}};
            stream += chunk({{"tool_calls", QJsonArray{more}}});
        }
        ++index;
    }
    stream += chunk({}, finishWord(reply, {"stop", "length", "content_filter", "other", "tool_calls"}));
    stream +=
        streamEvent({{"choices", QJsonArray()}, {"usage", openAiUsage(reply, "prompt_tokens", "completion_tokens")}});
    return stream + "data: [DONE]\n\n";
}

QJsonObject responsesItem(const Part& part, const QString& id, const QString& text)
{
    if (part.type == PartType::Reasoning) {
        const QJsonObject summary{{"type", "summary_text"}, {"text", text}};
        return {{"type", "reasoning"},
                {"id", "rs_" + id},
                {"summary", QJsonArray{summary}},
                {"encrypted_content", text.isEmpty() ? "unfinished" : "signed"}};
    }
    if (part.type == PartType::ToolCall) {
        return {{"type", "function_call"},
                {"id", "fc_" + id},
                {"call_id", part.toolCallId},
                {"name", part.toolName},
                {"arguments", text}};
    }
    const QJsonObject content{{"type", "output_text"}, {"text", text}};
    return {{"type", "message"},
            {"id", "msg_" + id},
            {"role", "assistant"},
            {"phase", "commentary"},
            {"content", QJsonArray{content}}};
}

QByteArray responsesStream(const Reply& reply, const QByteArray& request)
{
    static const QMap<PartType, QString> deltas{{PartType::Content, "response.output_text.delta"},
                                                {PartType::Reasoning, "response.reasoning_summary_text.delta"},
                                                {PartType::ToolCall, "response.function_call_arguments.delta"}};
    QJsonObject response{{"id", "resp_1"}, {"status", "in_progress"}, {"error", QJsonValue()}};
    QByteArray stream = streamEvent({{"type", "response.created"}, {"response", response}});
    QJsonArray output;
    for (const Part& part : reply.parts) {
        const qint64 index = output.size();
        const QString id = QString::number(digestOf(request, quint64(index)).low, 16);
        const auto itemEvent = [&](const QString& type, const QJsonValue& item) {
            return streamEvent({{"type", type}, {"output_index", index}, {"item", item}});
        };
        stream += itemEvent("response.output_item.added", responsesItem(part, id, ""));
        for (const QString& piece : piecesOf(part))
            stream += streamEvent({{"type", deltas[part.type]}, {"output_index", index}, {"delta", piece}});
        output.append(responsesItem(part, id, wholeText(part)));
        stream += itemEvent("response.output_item.done", output.last());
    }
    const QString reason = finishWord(reply, {"", "max_output_tokens", "content_filter", "steered", ""});
    const QString status = QString::fromLatin1(reason.isEmpty() ? "completed" : "incomplete");
    response["status"] = status;
    response["incomplete_details"] = reason.isEmpty() ? QJsonValue() : QJsonObject{{"reason", reason}};
    response["output"] = output;
    response["usage"] = openAiUsage(reply, "input_tokens", "output_tokens");
    return stream + streamEvent({{"type", "response." + status}, {"response", response}});
}

QByteArray geminiStream(const Reply& reply)
{
    const Usage usage = reply.usage.value_or(Usage());
    const auto chunk = [&](const QJsonObject& part, const QString& reason = {}) {
        QJsonObject candidate{{"content", QJsonObject{{"role", "model"}, {"parts", QJsonArray{part}}}}};
        QJsonObject metadata =
            counts({{"promptTokenCount", usage.input()}, {"cachedContentTokenCount", reported(usage.cacheRead)}});
        if (!reason.isEmpty()) {
            candidate["finishReason"] = reason;
            metadata["candidatesTokenCount"] = usage.output - usage.reasoning.value_or(0);
            metadata.insert("thoughtsTokenCount", reported(usage.reasoning));
        }
        return streamEvent(
            {{"candidates", QJsonArray{candidate}}, {"usageMetadata", reply.usage ? metadata : QJsonObject()}});
    };
    QByteArray stream;
    bool isSigned = false;
    for (const Part& part : reply.parts) {
        if (part.type != PartType::ToolCall) {
            for (const QString& piece : piecesOf(part))
                stream += chunk({{"text", piece}, {"thought", part.type == PartType::Reasoning}});
            continue;
        }
        QJsonObject call{{"name", part.toolName}, {"args", QJsonDocument::fromJson(part.content.bytes()).object()}};
        if (!part.toolCallId.isEmpty())
            call["id"] = part.toolCallId;
        QJsonObject json{{"functionCall", call}};
        if (!std::exchange(isSigned, true))
            json["thoughtSignature"] = "signed";
        stream += chunk(json);
    }
    return stream + chunk({{"text", ""}}, finishWord(reply, {"STOP", "MAX_TOKENS", "SAFETY", "OTHER", "STOP"}));
}

} // namespace

QByteArray streamOf(Api api, const Reply& reply, const QByteArray& request)
{
    switch (api) {
    case Api::Anthropic: return anthropicStream(reply, request);
    case Api::Responses: return responsesStream(reply, request);
    case Api::Chat: return chatStream(reply);
    case Api::Gemini: return geminiStream(reply);
    }
    return {};
}

QByteArray streamEvent(const QJsonObject& data)
{
    const QByteArray name = data["type"].toString().toUtf8();
    const QByteArray head = name.isEmpty() ? QByteArray() : "event: " + name + '\n';
    return head + "data: " + QJsonDocument(data).toJson(QJsonDocument::Compact) + "\n\n";
}

} // namespace workset::testing
