#include "core/net/http.h"

#include "core/base/tr.h"

#include <QElapsedTimer>
#include <QEventLoop>
#include <QHostAddress>
#include <QNetworkAccessManager>
#include <QNetworkProxy>
#include <QNetworkReply>
#include <QTimer>

namespace workset {
namespace {

QNetworkRequest networkRequest(const HttpRequest& request)
{
    QNetworkRequest result(request.url);
    result.setAttribute(QNetworkRequest::RedirectPolicyAttribute, QNetworkRequest::ManualRedirectPolicy);
    // Each request has a connection of its own, so HTTP/2 would gain nothing.
    result.setAttribute(QNetworkRequest::Http2AllowedAttribute, false);
    result.setRawHeader("User-Agent", "Workset/" WORKSET_VERSION);
    // A compressed stream may be held back until a block is full.
    result.setRawHeader("Accept-Encoding", "identity");
    for (const auto& [name, value] : request.headers)
        result.setRawHeader(name, value);
    return result;
}

HttpFault transferFault(QNetworkReply::NetworkError error, int status)
{
    switch (error) {
    case QNetworkReply::NoError: return HttpFault::None;
    case QNetworkReply::ConnectionRefusedError: return HttpFault::Refused;
    case QNetworkReply::HostNotFoundError: return HttpFault::UnknownHost;
    case QNetworkReply::SslHandshakeFailedError: return HttpFault::Tls;
    case QNetworkReply::RemoteHostClosedError: return HttpFault::Cut;
    default: break;
    }
    // Qt reports an error status as an error too.
    if (status >= 300)
        return HttpFault::None;
    return status == 0 ? HttpFault::Other : HttpFault::Cut;
}

class Transfer {
public:
    Transfer(const HttpLimits& limits, const HttpSink& sink) : m_limits(limits), m_sink(sink) {}

    HttpResponse run(const HttpRequest& request, const std::stop_token& stop)
    {
        QNetworkAccessManager manager;
        if (isLoopback(request.url))
            manager.setProxy(QNetworkProxy::NoProxy);
        m_clock.start();
        m_reply = request.method == "GET"
                      ? manager.get(networkRequest(request))
                      : manager.sendCustomRequest(networkRequest(request), request.method, request.body);
        QObject::connect(m_reply, &QNetworkReply::metaDataChanged, &m_loop, [this] { readHead(); });
        QObject::connect(m_reply, &QNetworkReply::readyRead, &m_loop, [this] { readBody(); });
        QObject::connect(m_reply, &QNetworkReply::finished, &m_loop, [this] { finish(); });
        QObject::connect(&m_silence, &QTimer::timeout, &m_loop, [this] { end(HttpFault::Stalled); });
        m_silence.start(std::chrono::milliseconds(m_limits.firstByteWait));

        const std::stop_callback onStop(stop, [this] {
            QMetaObject::invokeMethod(
                &m_loop, [this] { end(HttpFault::Cancelled); }, Qt::QueuedConnection);
        });
        m_loop.exec();
        // The loop also returns when its thread is told to quit.
        end(HttpFault::Cancelled);
        m_reply->abort();
        return std::move(m_response);
    }

private:
    void readHead()
    {
        m_response.status = m_reply->attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
        m_response.headers = m_reply->rawHeaderPairs();
    }

    void readBody()
    {
        if (m_ended || m_reply->bytesAvailable() == 0)
            return;
        const QByteArray bytes = m_reply->readAll();
        if (!m_response.timeToFirstByte)
            m_response.timeToFirstByte = m_clock.elapsed();
        m_received += bytes.size();
        if (m_received > m_limits.maxBodyBytes)
            return end(HttpFault::TooLarge);
        if (!m_sink || !m_response.hasSuccessStatus())
            m_response.body += bytes;
        else if (!m_sink(bytes))
            return end(HttpFault::None);
        m_silence.start(std::chrono::milliseconds(m_limits.silenceWait));
    }

    void finish()
    {
        if (m_ended)
            return;
        readHead();
        readBody();
        const HttpFault fault = transferFault(m_reply->error(), m_response.status);
        if (fault != HttpFault::None)
            m_response.detail = m_reply->errorString();
        end(fault);
    }

    void end(HttpFault fault)
    {
        if (std::exchange(m_ended, true))
            return;
        m_response.fault = fault;
        m_loop.quit();
    }

    const HttpLimits& m_limits;
    const HttpSink& m_sink;
    QEventLoop m_loop;
    QTimer m_silence;
    QElapsedTimer m_clock;
    QNetworkReply* m_reply = nullptr;
    HttpResponse m_response;
    qint64 m_received = 0;
    bool m_ended = false;
};

} // namespace

QByteArray HttpResponse::header(QByteArrayView name) const
{
    for (const auto& [key, value] : headers) {
        if (key.compare(name, Qt::CaseInsensitive) == 0)
            return value;
    }
    return {};
}

HttpResponse sendHttp(const HttpRequest& request, const HttpLimits& limits, const std::stop_token& stop,
                      const HttpSink& sink)
{
    if (stop.stop_requested())
        return {.fault = HttpFault::Cancelled};
    // Qt would also open files and resources.
    if (request.url.scheme() != "http" && request.url.scheme() != "https")
        return {.fault = HttpFault::Other, .detail = Tr::tr("the address is neither http nor https")};
    return Transfer(limits, sink).run(request, stop);
}

bool isLoopback(const QUrl& url)
{
    return url.host() == "localhost" || QHostAddress(url.host()).isLoopback();
}

} // namespace workset
