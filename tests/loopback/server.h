#pragma once

#include "tests/loopback/answers.h"

#include <QThread>

#include <mutex>

#include <QHash>

class QTcpSocket;

namespace workset::testing {

struct ReceivedRequest {
    QByteArray method;
    /// With the query.
    QByteArray path;
    /// By lower-case name.
    QHash<QByteArray, QByteArray> headers;
    QByteArray body;
};

/// An HTTP server for one test, on a free loopback port and a thread of its own.
class LoopbackServer {
public:
    /// Runs on the server's thread.
    using Handler = std::function<Answer(const ReceivedRequest&)>;

    explicit LoopbackServer(Handler handler);
    /// Gives these answers in order, and the last from then on.
    explicit LoopbackServer(std::vector<Answer> script);
    /// A strict provider: answers 400 to a request that has problems, and 404 to other paths, else with the next reply.
    LoopbackServer(Api api, std::vector<Reply> replies);
    ~LoopbackServer();

    QUrl url(const QString& path = {}) const;
    /// As that provider's SDK would take it.
    QUrl baseUrl(Api api) const;
    std::vector<ReceivedRequest> requests() const;

private:
    void serve(QTcpSocket* socket);

    Handler m_handler;
    QThread m_thread;
    quint16 m_port = 0;
    mutable std::mutex m_mutex;
    std::vector<ReceivedRequest> m_requests;
};

} // namespace workset::testing
