#pragma once

#include "core/capture/proxy/http_message.h"
#include "core/wire/reply_decoder.h"

namespace workset {

/// Spots the piece of an answer with which a harness takes its call for finished: the last of a stated length, or a
/// stream's closing event. Any other answer is finished only by the end of its HTTP message.
class AnswerEnd {
public:
    AnswerEnd(Api api, const HttpHead& response);

    /// Takes the body's pieces in order.
    bool comesWith(const QByteArray& piece);

private:
    std::optional<qint64> m_length;
    std::unique_ptr<ReplyDecoder> m_stream;
    qint64 m_received = 0;
};

} // namespace workset
