#pragma once

#include "core/capture/transcript/transcriber.h"

#include <QUrl>

namespace workset {

using HeaderList = std::vector<std::pair<QByteArray, QByteArray>>;

/// One HTTP request and its answer, both without their transfer and content encodings.
struct HttpExchange {
    QByteArray method = "POST";
    /// The upstream's. It and the headers may hold credentials; none of those is kept.
    QUrl url;
    HeaderList requestHeaders;
    QByteArray requestBody;
    /// Zero where no answer came.
    int status = 0;
    HeaderList responseHeaders;
    QByteArray responseBody;
    /// Why no answer came, or why it was cut short.
    QString failure;
    CallTimes times;
    /// Where it was found, for warnings: "entry 12". May be empty.
    QString place;
};

/// The API whose model call or token count this path is.
std::optional<Api> apiOfPath(const QString& path);

/// The trace of HTTP traffic that is still going on. Exchanges that are no model calls are ignored.
class LiveTraffic {
public:
    explicit LiveTraffic(ProfileLibrary profiles);
    ~LiveTraffic();

    /// In the order of their ending.
    void add(const HttpExchange& exchange);
    void warn(const QString& problem);
    const Trace& trace() const;
    /// Changes when a later call has shown an earlier one's role to be another. The trace then does not extend the
    /// one before: `TraceWriter::save` copes with that, but an `Analyzer` must start afresh.
    int revision() const;

private:
    struct State;
    std::unique_ptr<State> m_state;
};

} // namespace workset
