#pragma once

#include "core/base/json.h"
#include "core/trace/request.h"
#include "core/wire/api.h"

// The provider's side of the wire, for standing in for one. It spells every field apart from the decoders, so each
// checks the other.
namespace workset {

/// What a provider puts around a reply.
struct ReplyEnvelope {
    /// Makes the ids of the reply and of its items.
    QString serial;
    QString model;
    /// Stands wherever the API signs or encrypts reasoning.
    QString signature = "signed";
    /// What was asked, where known: it decides how a call to a tool is spelled, and whether a stream states usage.
    Json request;
};

/// Server-sent events, with text and arguments a few characters at a time.
QByteArray replyStream(Api api, const Reply& reply, const ReplyEnvelope& envelope);
/// The answer to a request that did not ask for a stream.
Json replyDocument(Api api, const Reply& reply, const ReplyEnvelope& envelope);
/// `code` is the API's own word for the error, where it matters.
Json errorDocument(Api api, int status, const QString& message, const QString& code = {});
/// One event, named after its "type" if it has one.
QByteArray streamEvent(const Json& data);

} // namespace workset
