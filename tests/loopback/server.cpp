#include "tests/loopback/server.h"

#include "tests/loopback/validator.h"

#include <QNetworkProxy>
#include <QTcpServer>
#include <QTcpSocket>
#include <QTimer>

namespace workset::testing {
namespace {

std::optional<ReceivedRequest> wholeRequest(const QByteArray& bytes)
{
    const qsizetype headEnd = bytes.indexOf("\r\n\r\n");
    if (headEnd < 0)
        return std::nullopt;
    QByteArrayList lines = bytes.first(headEnd).split('\n');
    const QByteArrayList words = lines.takeFirst().split(' ');
    ReceivedRequest request{.method = words.value(0), .path = words.value(1)};
    for (const QByteArray& line : lines) {
        const qsizetype colon = line.indexOf(':');
        request.headers.insert(line.left(colon).toLower(), line.mid(colon + 1).trimmed());
    }
    if (bytes.size() < headEnd + 4 + request.headers.value("content-length").toLongLong())
        return std::nullopt;
    request.body = bytes.sliced(headEnd + 4);
    return request;
}

void writeBodyFrom(QTcpSocket* socket, const Answer& answer, qsizetype at)
{
    if (at < answer.body.size()) {
        const QByteArray piece = answer.body.mid(at, answer.pieceSize > 0 ? answer.pieceSize : -1);
        socket->write(QByteArray::number(piece.size(), 16) + "\r\n" + piece + "\r\n");
        socket->flush();
        QTimer::singleShot(0, socket, [=] { writeBodyFrom(socket, answer, at + piece.size()); });
        return;
    }
    if (answer.ending == Answer::Ending::Clean)
        socket->write("0\r\n\r\n");
    if (answer.ending != Answer::Ending::Stall)
        socket->disconnectFromHost();
}

void writeAnswer(QTcpSocket* socket, const Answer& answer)
{
    if (answer.status != 0) {
        QByteArray head = "HTTP/1.1 " + QByteArray::number(answer.status) + " Status\r\nTransfer-Encoding: chunked\r\n";
        for (const auto& [name, value] : answer.headers)
            head += name + ": " + value + "\r\n";
        socket->write(head + "Connection: close\r\n\r\n");
    }
    writeBodyFrom(socket, answer, 0);
}

template <class T>
const T& nextOf(const std::vector<T>& script, size_t& position)
{
    return script.at(std::min(position++, script.size() - 1));
}

bool isGenerationPath(Api api, const QByteArray& path)
{
    switch (api) {
    case Api::Anthropic: return path == "/v1/messages";
    case Api::Responses: return path == "/v1/responses";
    case Api::Chat: return path == "/v1/chat/completions";
    case Api::Gemini: return path.startsWith("/v1beta/models/") && path.endsWith(":streamGenerateContent?alt=sse");
    }
    return false;
}

} // namespace

LoopbackServer::LoopbackServer(Handler handler) : m_handler(std::move(handler))
{
    auto* listener = new QTcpServer;
    listener->setProxy(QNetworkProxy::NoProxy);
    if (!listener->listen(QHostAddress::LocalHost))
        qFatal("cannot listen on loopback: %s", qUtf8Printable(listener->errorString()));
    m_port = listener->serverPort();
    QObject::connect(listener, &QTcpServer::newConnection, listener, [this, listener] {
        while (QTcpSocket* socket = listener->nextPendingConnection())
            serve(socket);
    });
    QObject::connect(&m_thread, &QThread::finished, listener, &QObject::deleteLater);
    listener->moveToThread(&m_thread);
    m_thread.start();
}

LoopbackServer::LoopbackServer(std::vector<Answer> script)
    : LoopbackServer([script = std::move(script), position = size_t(0)](const ReceivedRequest&) mutable {
          return nextOf(script, position);
      })
{}

LoopbackServer::LoopbackServer(Api api, std::vector<Reply> replies)
    : LoopbackServer([api, replies = std::move(replies), position = size_t(0)](const ReceivedRequest& request) mutable {
          if (!isGenerationPath(api, request.path))
              return errorAnswer(api, 404, "Not found");
          if (const QStringList problems = requestProblems(api, request.body); !problems.isEmpty())
              return errorAnswer(api, 400, problems.join("; "));
          return replyAnswer(api, nextOf(replies, position), request.body);
      })
{}

LoopbackServer::~LoopbackServer()
{
    m_thread.quit();
    m_thread.wait();
}

QUrl LoopbackServer::url(const QString& path) const
{
    return QUrl(QString("http://127.0.0.1:%1").arg(m_port) + path);
}

QUrl LoopbackServer::baseUrl(Api api) const
{
    return api == Api::Responses || api == Api::Chat ? url("/v1") : url();
}

std::vector<ReceivedRequest> LoopbackServer::requests() const
{
    const std::scoped_lock lock(m_mutex);
    return m_requests;
}

void LoopbackServer::serve(QTcpSocket* socket)
{
    socket->setSocketOption(QAbstractSocket::LowDelayOption, 1);
    QObject::connect(socket, &QTcpSocket::disconnected, socket, &QObject::deleteLater);
    QObject::connect(socket, &QTcpSocket::readyRead, socket, [this, socket, bytes = QByteArray()]() mutable {
        bytes += socket->readAll();
        const std::optional<ReceivedRequest> request = wholeRequest(bytes);
        if (!request)
            return;
        bytes.clear();
        {
            const std::scoped_lock lock(m_mutex);
            m_requests.push_back(*request);
        }
        writeAnswer(socket, m_handler(*request));
    });
}

} // namespace workset::testing
