#include "core/capture/proxy/client_connection.h"

#include "core/base/tr.h"
#include "core/capture/proxy/content_coding.h"
#include "core/capture/proxy/routing.h"

#include <QDateTime>

namespace workset {
namespace {

constexpr qsizetype maxRequestBytes = 1'000'000'000;
constexpr qint64 maxUnsentBytes = 4'000'000;
/// Enough to leave a closing event unfinished, also with the framing of chunks or of compression after it.
constexpr qsizetype heldBackBytes = 32;
/// A disk that hangs must not stop the harness.
constexpr std::chrono::seconds longestHold(5);

QByteArray reasonPhrase(int status)
{
    switch (status) {
    case 200: return "OK";
    case 403: return "Forbidden";
    case 404: return "Not Found";
    case 413: return "Content Too Large";
    case 426: return "Upgrade Required";
    case 502: return "Bad Gateway";
    default: return "Bad Request";
    }
}

} // namespace

ClientConnection::ClientConnection(qintptr descriptor, ProxyServer& server) : m_server(server)
{
    connect(&m_socket, &QTcpSocket::readyRead, this, &ClientConnection::read);
    connect(&m_socket, &QTcpSocket::disconnected, this, &QObject::deleteLater);
    const auto pump = [this] {
        if (m_call)
            m_call->pump();
    };
    // Queued, because a flush announces this while the call is still writing.
    connect(&m_socket, &QTcpSocket::bytesWritten, this, pump, Qt::QueuedConnection);
    connect(&server, &ProxyServer::caughtUp, this, [this](qint64 passages) {
        if (m_serial && *m_serial <= passages)
            release();
    });
    m_patience.callOnTimeout(this, &ClientConnection::release);
    if (!m_socket.setSocketDescriptor(descriptor))
        deleteLater();
    m_socket.setSocketOption(QAbstractSocket::LowDelayOption, 1);
}

ClientConnection::~ClientConnection()
{
    const bool isHungUp = m_socket.state() != QAbstractSocket::ConnectedState;
    m_socket.disconnect(this);
    delete m_call;
    if (m_heldBack) {
        send(*std::exchange(m_heldBack, std::nullopt));
        m_socket.flush();
    }
    if (!m_passage || m_serial)
        return;
    m_passage->failure = isHungUp ? Tr::tr("The harness hung up before the answer was complete.")
                                  : Tr::tr("Recording stopped before the answer was complete.");
    m_passage->times.ended = QDateTime::currentMSecsSinceEpoch();
    m_server.pass(*m_passage);
}

void ClientConnection::read()
{
    if (m_passage || m_closesAfterAnswer || !m_socket.isReadable())
        return;
    // Into the same buffer each time: fresh memory for each megabyte costs more than the copy.
    const qsizetype kept = m_input.size();
    m_input.resize(kept + m_socket.bytesAvailable());
    m_socket.read(m_input.data() + kept, m_input.size() - kept);
    // Some clients end a body with a line break too many.
    while (!m_parser.hasHead() && m_parser.head().method.isEmpty() && m_input.startsWith("\r\n"))
        m_input.remove(0, 2);
    const HttpHead& head = m_parser.head();
    if (head.method.isEmpty() && m_input.startsWith("\x16\x03"))
        return refuse(400, {Tr::tr("It used HTTPS. The proxy's address starts with http://.")});
    if (const Result<> parsed = m_parser.feed(m_input); !parsed)
        return refuse(400, {Tr::tr("It is not valid HTTP/1: %1.").arg(parsed.error().message)});
    if (std::max<qint64>(m_parser.body().size(), head.value("content-length").toLongLong()) > maxRequestBytes)
        return refuse(413, {Tr::tr("It is larger than %1.").arg(formatBytes(maxRequestBytes))});
    const bool awaitsInvitation = m_parser.hasHead() && !m_isInvited && head.tokens("expect").contains("100-continue");
    // A client that is refused while it still sends would see a reset in place of the reason.
    if (!m_parser.isDone() && !awaitsInvitation)
        return;
    if (const std::optional<Error> refusal = refusalOf(head))
        return refuse(403, *refusal);
    if (m_parser.isDone())
        return serve();
    m_isInvited = true;
    m_socket.write("HTTP/1.1 100 Continue\r\n\r\n");
}

void ClientConnection::open()
{
    m_passage = ProxyPassage{.request = m_parser.head(),
                             .requestBody = std::move(m_parser.body()),
                             .times = {.started = QDateTime::currentMSecsSinceEpoch()}};
    m_closesAfterAnswer = !m_parser.isDone() || !m_parser.head().keepsAlive || m_parser.head().isHttp10;
    m_parser = HttpParser(HttpParser::Reads::Request);
    m_isInvited = false;
    emit m_server.arrived();
}

void ClientConnection::serve()
{
    open();
    const HttpHead& request = m_passage->request;
    if (request.tokens("upgrade").contains("websocket")) {
        OwnAnswer answer = errorAnswerFor(request, 426, Tr::tr("WebSockets are not recorded. Use HTTP."));
        answer.problem = Tr::tr("A WebSocket was declined, so that the harness falls back to HTTP.");
        return give(answer);
    }
    Upstream* upstream = m_server.upstream();
    if (!upstream) {
        const OwnAnswer answer = m_server.script()->answer(request, m_passage->requestBody);
        m_passage->url = QUrl::fromEncoded(proxyAddress(m_server.serverPort()).toLatin1() + request.target);
        m_passage->isRecorded = request.method == "POST" && apiOfPath(pathOf(request)) && answer.recordedBody;
        return give(answer);
    }
    const QByteArray origin = upstream->url().toEncoded(QUrl::RemovePath | QUrl::RemoveQuery);
    m_passage->url = QUrl::fromEncoded(origin + upstreamTarget(upstream->url(), request.target));
    m_passage->isRecorded = request.method == "POST" && apiOfPath(m_passage->url.path());
    m_call = new UpstreamCall(*upstream, request, m_passage->requestBody, *this);
}

void ClientConnection::refuse(int status, const Error& why)
{
    open();
    m_passage->isRefused = true;
    m_closesAfterAnswer = true;
    give(errorAnswerFor(m_passage->request, status, Tr::tr("A request was refused. %1").arg(why.message)));
}

void ClientConnection::give(const OwnAnswer& answer)
{
    begin({.status = answer.status,
           .reason = reasonPhrase(answer.status),
           .headers = {{"Content-Type", answer.contentType},
                       {"Content-Length", QByteArray::number(answer.body.size())}}});
    m_passage->times.firstByte = QDateTime::currentMSecsSinceEpoch();
    m_passage->responseBody = answer.recordedBody.value_or(QByteArray());
    m_passage->problem = answer.problem;
    if (m_passage->request.method != "HEAD")
        sendLast(answer.body);
    end();
}

void ClientConnection::begin(const HttpHead& head)
{
    const HttpHead& request = m_passage->request;
    const bool hasBody = request.method != "HEAD" && head.status != 204 && head.status != 304;
    m_passage->response = head;
    if (const std::optional<Api> api = apiOfPath(m_passage->url.path()); api && m_passage->isRecorded)
        m_answerEnd.emplace(*api, head);
    m_sendsChunks = hasBody && head.isChunked && !request.isHttp10;
    // A body that ends with its connection is relayed as one: chunks would vouch for an end that may be a cut.
    m_closesAfterAnswer |= hasBody && !m_sendsChunks && !head.has("content-length");
    HeaderList headers = head.endToEnd();
    if (m_sendsChunks)
        headers.emplace_back("Transfer-Encoding", "chunked");
    if (m_closesAfterAnswer)
        headers.emplace_back("Connection", "close");
    m_socket.write(headBytes("HTTP/1.1 " + QByteArray::number(head.status) + ' ' + head.reason, headers));
}

void ClientConnection::write(const QByteArray& bytes)
{
    if (!m_passage->times.firstByte)
        m_passage->times.firstByte = QDateTime::currentMSecsSinceEpoch();
    if (m_answerEnd && m_passage->responseBody.size() <= maxRecordedBytes)
        m_passage->responseBody += bytes;
    if (m_answerEnd && m_answerEnd->comesWith(bytes))
        sendLast(bytes);
    else
        send(framed(bytes));
}

void ClientConnection::end()
{
    handOver();
    if (m_sendsChunks)
        send(framed({}));
    conclude();
}

void ClientConnection::fail(const QString& why)
{
    m_passage->failure = why;
    if (m_passage->response.status == 0)
        return give(errorAnswerFor(m_passage->request, 502, why));
    m_passage->problem = why;
    m_closesAfterAnswer = true;
    handOver();
    conclude();
}

bool ClientConnection::isFull() const
{
    return m_socket.bytesToWrite() + (m_heldBack ? m_heldBack->size() : 0) > maxUnsentBytes;
}

QByteArray ClientConnection::framed(const QByteArray& piece) const
{
    return m_sendsChunks ? QByteArray::number(piece.size(), 16) + "\r\n" + piece + "\r\n" : piece;
}

void ClientConnection::send(const QByteArray& bytes)
{
    if (m_heldBack)
        *m_heldBack += bytes;
    else if (m_socket.state() == QAbstractSocket::ConnectedState)
        m_socket.write(bytes);
}

void ClientConnection::sendLast(const QByteArray& piece)
{
    const QByteArray bytes = framed(piece);
    const qsizetype held = std::min(bytes.size(), heldBackBytes);
    send(bytes.chopped(held));
    handOver();
    send(bytes.last(held));
}

void ClientConnection::handOver()
{
    if (m_serial)
        return;
    // The harness goes first: recording wakes another thread, which may take this one's core.
    m_socket.flush();
    m_answerEnd.reset();
    m_passage->times.ended = QDateTime::currentMSecsSinceEpoch();
    m_serial = m_server.pass(*m_passage);
    if (m_passage->isRecorded) {
        m_heldBack.emplace();
        m_patience.start(longestHold);
    }
}

void ClientConnection::release()
{
    if (!m_heldBack)
        return;
    m_patience.stop();
    send(*std::exchange(m_heldBack, std::nullopt));
    if (m_isAnswered)
        conclude();
}

void ClientConnection::conclude()
{
    m_call = nullptr;
    m_isAnswered = m_heldBack.has_value();
    if (m_heldBack)
        return;
    m_socket.flush();
    m_passage.reset();
    m_serial.reset();
    if (m_closesAfterAnswer)
        m_socket.disconnectFromHost();
    else
        QMetaObject::invokeMethod(this, &ClientConnection::read, Qt::QueuedConnection);
}

} // namespace workset
