#include "core/wire/reply_decoder.h"

#include "core/base/tr.h"
#include "core/wire/usage.h"

namespace workset {

QByteArray ReplyDecoder::feed(QByteArrayView bytes)
{
    if (m_framing == Framing::Unknown) {
        // Gateways send blank lines to keep a slow answer alive.
        const auto* first = std::ranges::find_if(bytes, [](char c) { return uchar(c) > ' '; });
        if (first == bytes.end())
            return {};
        m_framing = *first == '{' || *first == '[' ? Framing::Document : Framing::Events;
        bytes = QByteArrayView(first, bytes.end());
    }
    if (m_framing == Framing::Document)
        m_document += bytes;
    else
        readEvents(m_events.feed(bytes), false);
    return std::exchange(m_newText, {});
}

DecodedReply ReplyDecoder::finish()
{
    if (m_framing == Framing::Document) {
        if (const Result<Json> document = Json::parseMending(m_document); document && !readError(*document))
            readDocument(*document);
    } else {
        readEvents(m_events.finish(), true);
        if (const Result<Json> stray = Json::parse(m_events.strayText()))
            readError(*stray);
    }
    m_result.reply.parts = parts();
    m_result.reply.usage = usageFrom(m_api, m_result.rawUsage);
    if (m_result.state != ReplyState::Whole)
        m_result.reply.finish = Finish::Other;
    return std::move(m_result);
}

void ReplyDecoder::readEvents(const std::vector<SseEvent>& events, bool mayBeCut)
{
    for (const SseEvent& event : events) {
        const QByteArray data = event.data.trimmed();
        if (m_ended || data.isEmpty() || event.name == "ping")
            continue;
        if (data == "[DONE]") {
            if (m_api == Api::Chat && m_result.state == ReplyState::Cut)
                complete(Finish::Complete);
            end();
            continue;
        }
        const Result<Json> json = Json::parseMending(data);
        if (event.name == "error" && (json || !mayBeCut))
            fail(json ? *json : Json(data));
        else if (json && !readError(*json))
            readEvent(*json);
        else if (!json && !mayBeCut) // Skipping it would leave a hole in the reply.
            fail(Tr::tr("an event of the stream is %1").arg(json.error().message));
    }
}

bool ReplyDecoder::readError(const Json& json)
{
    if (json["error"].isNull() && json["type"].view() != "error" && json["object"].view() != "error")
        return false;
    fail(json);
    return true;
}

void ReplyDecoder::recognise(const Json& id, const Json& model)
{
    m_result.state = std::max(m_result.state, ReplyState::Cut);
    if (!id.view().empty())
        m_result.id = id.string();
    if (!model.view().empty())
        m_result.model = model.string();
}

void ReplyDecoder::updateUsage(const Json& usage)
{
    for (const auto& [key, value] : usage.members()) {
        if (!value.isNull())
            m_result.rawUsage.set(key, value);
    }
}

void ReplyDecoder::complete(Finish finish)
{
    m_result.state = ReplyState::Whole;
    m_result.reply.finish = finish;
}

void ReplyDecoder::fail(const Json& error)
{
    m_result.state = ReplyState::Cut;
    m_result.error = errorWithin(error);
    end();
}

} // namespace workset
