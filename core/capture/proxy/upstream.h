#pragma once

#include "core/capture/proxy/http_message.h"

#include <QNetworkProxy>
#include <QObject>
#include <QPointer>

class QTcpSocket;

// The proxy's own HTTP client. Qt's would hold the seventh stream back, rewrite headers, send a request twice, and take
// some cut streams for whole ones.
namespace workset {

/// Takes an answer as it arrives: `begin`, any number of `write`s and `end`; or at any point `fail`.
class AnswerSink {
public:
    virtual ~AnswerSink() = default;
    virtual void begin(const HttpHead& head) = 0;
    virtual void write(const QByteArray& bytes) = 0;
    virtual void end() = 0;
    virtual void fail(const QString& why) = 0;
    /// While it is, the upstream is not read; see `UpstreamCall::pump`.
    virtual bool isFull() const = 0;
};

/// The one server that requests go to, and the idle connections to it.
class Upstream : public QObject {
public:
    Upstream(QUrl url, QObject* parent) : QObject(parent), m_url(std::move(url)) {}

    const QUrl& url() const { return m_url; }
    /// A connection that is open or opening. The caller owns it.
    QTcpSocket* take();
    /// Keeps a connection for a moment, if that saves a handshake.
    void giveBack(QTcpSocket* socket);

private:
    QUrl m_url;
    std::optional<QNetworkProxy> m_route;
    QList<QPointer<QTcpSocket>> m_idle;
};

/// One request to the upstream, sent once. It deletes itself after the answer; deleting it sooner aborts the request.
class UpstreamCall : public QObject {
public:
    UpstreamCall(Upstream& upstream, const HttpHead& request, const QByteArray& body, AnswerSink& sink);

    /// Passes on what has arrived. Call it when the sink has room again.
    void pump();

private:
    Result<> relay();
    QString describeEnd() const;
    void finish(const std::optional<QString>& failure);

    Upstream& m_upstream;
    AnswerSink& m_sink;
    QTcpSocket* m_socket;
    HttpParser::Reads m_reads;
    HttpParser m_parser;
    QByteArray m_input;
    bool m_hasBegun = false;
    bool m_hasClosed = false;
    bool m_isFinished = false;
};

} // namespace workset
