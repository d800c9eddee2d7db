#pragma once

#include "core/capture/proxy/recording_proxy.h"
#include "tests/support/testing.h"

#include <QTcpSocket>

namespace workset::testing {

struct WireMessage {
    HttpHead head;
    QByteArray body;
    /// It ended as its framing said it would.
    bool isWhole = false;
};

/// One end of a connection, played by the test. It blocks; the proxy has threads of its own.
class WireEnd {
public:
    /// A harness's end.
    explicit WireEnd(quint16 port);
    /// The upstream's end of the next connection.
    explicit WireEnd(QTcpServer& upstream);

    void send(const QByteArray& bytes);
    /// The next message, or as much as came before the connection closed.
    WireMessage receive(HttpParser::Reads reads = HttpParser::Reads::Response);
    WireMessage receiveRequest() { return receive(HttpParser::Reads::Request); }
    /// Whether these bytes arrive. They stay there to be received.
    bool sees(const QByteArray& bytes);
    bool seesClose();
    void close() { m_socket->disconnectFromHost(); }

private:
    bool readMore();

    std::unique_ptr<QTcpSocket> m_socket;
    QByteArray m_input;
};

/// A proxy with a scratch trace.
class ProxyRig {
public:
    /// In front of `upstream`, which the test plays.
    explicit ProxyRig(const QString& upstreamPath = {});
    explicit ProxyRig(const AnswerSource& source);

    WireEnd connect() const { return WireEnd(proxy->port()); }
    /// One request on a connection of its own.
    WireMessage ask(const QByteArray& request) const;
    /// One request, which the played upstream answers with these bytes before it closes.
    WireMessage relay(const QByteArray& request, const QByteArray& answer);
    /// Stops, and reads the saved file.
    Trace finish();
    QString tracePath() const { return folder.path("out/recording.workset"); }

    ScratchFolder folder{{"out/other.txt", ""}};
    QTcpServer upstream;
    /// What the upstream got in the last `relay`.
    WireMessage forwarded;
    QStringList notices;
    std::unique_ptr<RecordingProxy> proxy;

private:
    void start(const AnswerSource& source);
};

/// `headers` each end in "\r\n".
QByteArray postRequest(const QByteArray& target, const QByteArray& body, const QByteArray& headers = {});
QByteArray okAnswer(const QByteArray& body, const QByteArray& headers = {});
QByteArray chunkOf(const QByteArray& bytes);
inline const QByteArray streamHead =
    "HTTP/1.1 200 OK\r\nContent-Type: text/event-stream\r\nTransfer-Encoding: chunked\r\n\r\n";

/// A path and a body that ask this API for a streamed reply.
QByteArray modelPath(Api api);
QByteArray modelQuestion(Api api);
/// The text blocks of the reply to the trace's first call.
QByteArray firstReplyText(const Trace& trace);

/// "gzip", "deflate", "zstd" or "br"
QByteArray compressed(const QByteArray& bytes, const QByteArray& coding);

} // namespace workset::testing
