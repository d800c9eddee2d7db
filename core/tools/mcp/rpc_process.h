#pragma once

#include "core/base/json.h"

#include <QProcessEnvironment>
#include <QThread>

#include <chrono>
#include <condition_variable>
#include <mutex>
#include <stop_token>

class QProcess;

namespace workset {

struct RpcLaunch {
    QString program;
    QStringList arguments;
    QProcessEnvironment environment;
    QString folder;
};

struct RpcReply {
    enum Outcome : quint8 { Answered, Refused, TimedOut, Stopped, Ended } outcome = Ended;
    /// The result, or the error object of a refusal.
    Json value;
};

/// A program that speaks JSON-RPC, a message a line. It lives on a thread of its own, which drains its output and
/// answers its requests at all times, so it may be used and destroyed on any other.
class RpcProcess {
public:
    using Deadline = std::chrono::steady_clock::time_point;

    static Result<std::unique_ptr<RpcProcess>> start(const RpcLaunch& launch);
    /// Closes its input, then ends it with all the programs in its process group.
    ~RpcProcess();

    /// One at a time.
    RpcReply request(const QString& method, const Json& parameters, Deadline deadline, const std::stop_token& stop);
    void notify(const QString& method, const Json& parameters = Json::object());
    /// Tells it that the latest request's answer is no longer wanted.
    void cancelRequest();
    /// How it ended, such as "it exited with status 3", if it has.
    std::optional<QString> ending() const;
    /// The end of its standard error, and of the output that was no message.
    QByteArray log() const;

private:
    RpcProcess() = default;
    void send(const Json& message);

    // On its own thread
    Result<> launch(const RpcLaunch& launch);
    void startWatcher();
    void readOutput();
    void receive(const QByteArray& line);
    void addToLog(const QByteArray& text);
    void noteEnding(const QString& how);
    void shutDown();

    QThread m_thread;
    QObject m_onThread;
    std::unique_ptr<QProcess> m_process;
    /// Ends the group if this program is killed, and so cannot.
    std::unique_ptr<QProcess> m_watcher;
    /// Zero once it has been ended, as the number may then be reused.
    qint64 m_group = 0;
    QByteArray m_partialLine;

    mutable std::mutex m_mutex;
    std::condition_variable_any m_changed;
    qint64 m_requestId = 0;
    std::optional<RpcReply> m_reply;
    std::optional<QString> m_ending;
    QByteArray m_log;
};

} // namespace workset
