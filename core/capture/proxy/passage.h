#pragma once

#include "core/capture/proxy/http_message.h"

namespace workset {

/// One request that the proxy has dealt with, as it went over the wire.
struct ProxyPassage {
    HttpHead request;
    QByteArray requestBody;
    QUrl url;
    /// Its status is zero where no answer came.
    HttpHead response;
    /// Kept only for model calls, and only up to just over `maxRecordedBytes`.
    QByteArray responseBody;
    CallTimes times;
    /// A model call or a token count, which belongs in the trace.
    bool isRecorded = false;
    bool isRefused = false;
    /// Why no answer came, or why it was cut short.
    QString failure;
    /// Worth telling the user. May be empty.
    QString problem;
};

} // namespace workset
