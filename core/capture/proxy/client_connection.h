#pragma once

#include "core/capture/proxy/answer_end.h"
#include "core/capture/proxy/proxy_server.h"
#include "core/capture/proxy/upstream.h"

#include <QTcpSocket>
#include <QTimer>

namespace workset {

/// One connection from a harness: reads its requests one at a time, and writes each answer as it arrives. It deletes
/// itself when the connection closes. The last bytes of a model's answer wait until the call is saved, so a harness
/// never has a whole reply that the trace would lack after a crash.
class ClientConnection : public QObject, private AnswerSink {
public:
    ClientConnection(qintptr descriptor, ProxyServer& server);
    ~ClientConnection() override;

private:
    void read();
    void open();
    void serve();
    void refuse(int status, const Error& why);
    void give(const OwnAnswer& answer);
    QByteArray framed(const QByteArray& piece) const;
    void send(const QByteArray& bytes);
    void sendLast(const QByteArray& piece);
    /// Gives the call to the journal, once, and holds back what is sent from then on.
    void handOver();
    void release();
    void conclude();

    void begin(const HttpHead& head) override;
    void write(const QByteArray& bytes) override;
    void end() override;
    void fail(const QString& why) override;
    bool isFull() const override;

    ProxyServer& m_server;
    QTcpSocket m_socket;
    HttpParser m_parser{HttpParser::Reads::Request};
    QByteArray m_input;
    /// The request being answered.
    std::optional<ProxyPassage> m_passage;
    QPointer<UpstreamCall> m_call;
    /// Set for a call that is recorded, until it is handed over.
    std::optional<AnswerEnd> m_answerEnd;
    /// Its place among the server's passages, once it has been handed over.
    std::optional<qint64> m_serial;
    std::optional<QByteArray> m_heldBack;
    QTimer m_patience;
    /// Only what is held back is left to send.
    bool m_isAnswered = false;
    bool m_isInvited = false;
    bool m_sendsChunks = false;
    bool m_closesAfterAnswer = false;
};

} // namespace workset
