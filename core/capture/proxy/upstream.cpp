#include "core/capture/proxy/upstream.h"

#include "core/base/tr.h"
#include "core/capture/proxy/routing.h"
#include "core/net/http.h"

#include <QSslConfiguration>
#include <QSslSocket>
#include <QTimer>

namespace workset {
namespace {

/// A proxy that the system or HTTPS_PROXY names, which the harness would have used too.
QNetworkProxy routeTo(const QUrl& url)
{
    if (isLoopback(url))
        return QNetworkProxy::NoProxy;
    return QNetworkProxyFactory::systemProxyForQuery(QNetworkProxyQuery(url)).value(0, QNetworkProxy::NoProxy);
}

QTcpSocket* openSecurely(const QUrl& url, const QNetworkProxy& route)
{
    auto* socket = new QSslSocket;
    if (const QString authorities = qEnvironmentVariable("SSL_CERT_FILE"); !authorities.isEmpty()) {
        QSslConfiguration configuration = socket->sslConfiguration();
        configuration.setCaCertificates(QSslCertificate::fromPath(authorities));
        socket->setSslConfiguration(configuration);
    }
    socket->setProxy(route);
    socket->connectToHostEncrypted(url.host(QUrl::FullyEncoded), quint16(url.port(443)));
    return socket;
}

QTcpSocket* openPlainly(const QUrl& url, const QNetworkProxy& route)
{
    auto* socket = new QTcpSocket;
    socket->setProxy(route);
    socket->connectToHost(url.host(QUrl::FullyEncoded), quint16(url.port(80)));
    return socket;
}

QByteArray forwardedHead(const QUrl& upstream, const HttpHead& request, qsizetype bodyBytes)
{
    HeaderList headers = request.endToEnd({"host", "content-length", "expect"});
    headers.emplace(headers.begin(), "Host", upstream.authority(QUrl::FullyEncoded).toLatin1());
    if (request.isChunked || request.has("content-length"))
        headers.emplace_back("Content-Length", QByteArray::number(bodyBytes));
    return headBytes(request.method + ' ' + upstreamTarget(upstream, request.target) + " HTTP/1.1", headers);
}

} // namespace

QTcpSocket* Upstream::take()
{
    while (!m_idle.isEmpty()) {
        QTcpSocket* socket = m_idle.takeLast();
        if (socket && socket->state() == QAbstractSocket::ConnectedState && socket->bytesAvailable() == 0) {
            delete socket->findChild<QTimer*>("expiry");
            return socket;
        }
    }
    if (!m_route)
        m_route = routeTo(m_url);
    QTcpSocket* socket = m_url.scheme() == "https" ? openSecurely(m_url, *m_route) : openPlainly(m_url, *m_route);
    socket->setReadBufferSize(qint64(1) << 20);
    connect(socket, &QTcpSocket::connected, socket, [socket] {
        socket->setSocketOption(QAbstractSocket::LowDelayOption, 1);
        socket->setSocketOption(QAbstractSocket::KeepAliveOption, 1);
    });
    return socket;
}

void Upstream::giveBack(QTcpSocket* socket)
{
    if (m_url.scheme() != "https")
        return;
    // Many servers close after five idle seconds, and a paid request that meets that close cannot safely be sent again.
    auto* expiry = new QTimer(socket);
    expiry->setObjectName("expiry");
    expiry->callOnTimeout(this, [this, socket] {
        m_idle.removeAll(socket);
        socket->deleteLater();
    });
    expiry->start(std::chrono::seconds(4));
    socket->setParent(this);
    m_idle.append(socket);
}

UpstreamCall::UpstreamCall(Upstream& upstream, const HttpHead& request, const QByteArray& body, AnswerSink& sink)
    : m_upstream(upstream), m_sink(sink), m_socket(upstream.take()),
      m_reads(request.method == "HEAD" ? HttpParser::Reads::ResponseWithoutBody : HttpParser::Reads::Response),
      m_parser(m_reads)
{
    const auto closed = [this] {
        m_hasClosed = true;
        pump();
    };
    m_socket->setParent(this);
    connect(m_socket, &QTcpSocket::readyRead, this, &UpstreamCall::pump);
    // Queued, because the last bytes may be decrypted after the error is announced.
    connect(m_socket, &QTcpSocket::errorOccurred, this, closed, Qt::QueuedConnection);
    if (m_socket->state() == QAbstractSocket::UnconnectedState) {
        QTimer::singleShot(0, this, closed);
        return;
    }
    m_socket->write(forwardedHead(upstream.url(), request, body.size()));
    m_socket->write(body);
}

void UpstreamCall::pump()
{
    if (m_isFinished || m_sink.isFull())
        return;
    while (m_socket->isReadable() && m_socket->bytesAvailable() > 0)
        m_input += m_socket->readAll();
    if (const Result<> relayed = relay(); !relayed)
        return finish(Tr::tr("The upstream's answer is not valid HTTP: %1.").arg(relayed.error().message));
    if (m_hasClosed && m_socket->error() == QAbstractSocket::RemoteHostClosedError)
        m_parser.feedEnd();
    if (m_parser.isDone())
        finish(std::nullopt);
    else if (m_hasClosed)
        finish(describeEnd());
}

Result<> UpstreamCall::relay()
{
    Result<> parsed = m_parser.feed(m_input);
    if (m_parser.isDone() && m_parser.head().status < 200) {
        m_parser = HttpParser(m_reads);
        return m_input.isEmpty() ? Result<>() : relay();
    }
    if (m_parser.hasHead() && !std::exchange(m_hasBegun, true))
        m_sink.begin(m_parser.head());
    if (!m_parser.body().isEmpty())
        m_sink.write(std::exchange(m_parser.body(), {}));
    return parsed;
}

QString UpstreamCall::describeEnd() const
{
    const QString host = m_upstream.url().authority();
    if (m_hasBegun)
        return Tr::tr("The upstream %1 broke off its answer.").arg(host);
    if (m_socket->error() == QAbstractSocket::RemoteHostClosedError)
        return Tr::tr("The upstream %1 closed the connection without answering.").arg(host);
    return Tr::tr("The upstream %1 cannot be reached: %2.").arg(host, m_socket->errorString());
}

void UpstreamCall::finish(const std::optional<QString>& failure)
{
    m_isFinished = true;
    m_socket->disconnect(this);
    deleteLater();
    if (failure)
        return m_sink.fail(*failure);
    if (m_parser.head().keepsAlive && !m_hasClosed && m_input.isEmpty() && m_socket->bytesToWrite() == 0)
        m_upstream.giveBack(m_socket);
    m_sink.end();
}

} // namespace workset
