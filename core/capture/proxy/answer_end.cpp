#include "core/capture/proxy/answer_end.h"

#include "core/capture/proxy/content_coding.h"
#include "core/wire/codec.h"

namespace workset {

AnswerEnd::AnswerEnd(Api api, const HttpHead& response)
{
    if (!response.isChunked && response.has("content-length"))
        m_length = response.value("content-length").toLongLong();
    else if (!response.has("content-encoding"))
        m_stream = codecFor(api).replyDecoder();
}

bool AnswerEnd::comesWith(const QByteArray& piece)
{
    m_received += piece.size();
    if (!m_stream || m_received > maxRecordedBytes)
        return m_received == m_length;
    m_stream->feed(piece);
    return m_stream->hasEnded();
}

} // namespace workset
