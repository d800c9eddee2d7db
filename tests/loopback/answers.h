#pragma once

#include "core/net/http.h"
#include "core/trace/request.h"
#include "core/wire/api.h"

namespace workset::testing {

/// What a loopback server does with one request.
struct Answer {
    enum class Ending { Clean, Cut, Stall };

    /// With zero, not even the head is sent.
    int status = 200;
    HttpHeaders headers;
    QByteArray body;
    /// Bytes a write; zero for all at once.
    qsizetype pieceSize = 0;
    Ending ending = Ending::Clean;

    Answer withHeader(const QByteArray& name, const QByteArray& value) const;
    Answer inPieces(qsizetype size) const;
    /// The body up to the first `marker`, and then a closed connection, silence or a tidy end.
    Answer endingBefore(const QByteArray& marker, Ending how) const;
    /// The events before the one with `marker`, and then an error event.
    Answer failingBefore(const QByteArray& marker, Api api, int status, const QString& message) const;
};

/// `reply` as the API streams it, text and arguments a few characters at a time, with a signature wherever the API has
/// one. Given the request, Anthropic's signatures are bound to it, which `requestProblems` checks.
Answer replyAnswer(Api api, const Reply& reply, const QByteArray& request = {});
/// An error status with a body in the API's shape. `code` is the API's own word for the error, where it matters.
Answer errorAnswer(Api api, int status, const QString& message, const QString& code = {});
Answer jsonAnswer(const QByteArray& json);
/// Accepts the request and says nothing.
Answer silentAnswer();

} // namespace workset::testing
