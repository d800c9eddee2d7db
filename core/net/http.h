#pragma once

#include "core/base/units.h"

#include <QList>
#include <QUrl>

#include <functional>
#include <stop_token>

namespace workset {

using HttpHeaders = QList<std::pair<QByteArray, QByteArray>>;

struct HttpRequest {
    QByteArray method = "GET";
    QUrl url;
    HttpHeaders headers;
    QByteArray body;
};

/// Both waits measure silence, not the length of the whole transfer.
struct HttpLimits {
    /// Until the body begins. A local model may read a long prompt for minutes.
    Millis firstByteWait = 600'000;
    /// From then on. Reasoning models fall silent after their first event.
    Millis silenceWait = 300'000;
    qint64 maxBodyBytes = 128'000'000;
};

enum class HttpFault { None, Cancelled, Refused, UnknownHost, Tls, Stalled, Cut, TooLarge, Other };

struct HttpResponse {
    /// Zero where no answer began.
    int status = 0;
    HttpHeaders headers;
    /// What was not handed to a sink.
    QByteArray body;
    /// A fault of the transfer. An error status that arrives whole is none. Qt does not always notice that a chunked
    /// body was cut, so a stream is whole only if its own last event came.
    HttpFault fault = HttpFault::None;
    /// The network layer's own words for the fault.
    QString detail;
    std::optional<Millis> timeToFirstByte;

    bool hasSuccessStatus() const { return status >= 200 && status < 300; }
    /// Empty where absent. Case does not matter.
    QByteArray header(QByteArrayView name) const;
};

/// Takes the body of a successful answer as it arrives. Returning false ends the transfer, with no fault.
using HttpSink = std::function<bool(QByteArrayView bytes)>;

/// Sends one request and blocks in a local event loop, so call it from a worker thread. It follows no redirect, keeps
/// no cookie and uses no proxy for a loopback address. `stop` ends it at once.
HttpResponse sendHttp(const HttpRequest& request, const HttpLimits& limits, const std::stop_token& stop,
                      const HttpSink& sink = {});

/// Judges the text of the URL alone: "localhost" or a loopback address.
bool isLoopback(const QUrl& url);

} // namespace workset
