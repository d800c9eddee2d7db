#pragma once

#include "core/capture/proxy/proxy_server.h"
#include "core/capture/proxy/upstream.h"

#include <QTcpSocket>

namespace workset {

/// One connection from a harness: reads its requests one at a time, and writes each answer as it arrives. It deletes
/// itself when the connection closes.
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
    bool m_isInvited = false;
    bool m_sendsChunks = false;
    bool m_closesAfterAnswer = false;
};

} // namespace workset
