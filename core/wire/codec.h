#pragma once

#include "core/wire/echo.h"
#include "core/wire/reply_decoder.h"
#include "core/wire/usage.h"

namespace workset {

struct EncodedRequest {
    /// The same request always gives the same bytes. They ask for a streamed reply.
    QByteArray body;
    QString model;
    PromptDigest prompt;

    /// Makes the reply to this request fit to join the history: gives an id to each tool call that has none, and seals
    /// the echoes. Without the seal, reasoning and signatures are not sent back.
    void adopt(Reply& reply) const;
};

struct DecodedRequest {
    /// Its parameters are only those that bear on the prompt cache.
    Request request;
    /// Empty for Gemini, which names the model in the URL.
    QString model;
    /// Tools that are declared but stay outside the prompt until the model loads them.
    std::vector<ToolDefinition> deferredTools;
    /// The stored reply that this request continues, in which case it holds only what is new.
    QString previousReplyId;
};

/// One API's wire format, in both directions.
class Codec {
public:
    explicit constexpr Codec(Api api) : m_api(api) {}

    /// Takes any history, from whichever API, model or person, and makes a valid request of it (see prepare.h).
    /// Each parameter becomes a top-level field: an object is merged into a field of that name, null removes one, and
    /// none replaces the model or the prompt.
    EncodedRequest encode(const Request& request, const QString& model) const;

    /// Reads any client's request. What has no neutral form is kept as opaque content.
    Result<DecodedRequest> decodeRequest(const Json& body) const;

    std::unique_ptr<ReplyDecoder> replyDecoder() const;
    /// A body that has arrived already, streamed or not.
    DecodedReply decodeReply(QByteArrayView body) const;

private:
    Api m_api;
};

constexpr Codec codecFor(Api api)
{
    return Codec(api);
}

} // namespace workset
