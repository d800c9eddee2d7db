#include "core/tools/mcp/rpc_process.h"

#include <QProcess>

#include <csignal>
#include <unistd.h>
#ifdef Q_OS_LINUX
#include <sys/prctl.h>
#endif

namespace workset {
namespace {

constexpr qsizetype mostMessageBytes = 16'000'000;
constexpr qsizetype keptLogBytes = 8000;
constexpr int exitGraceMs = 500;

void signalGroup(qint64 group, int number)
{
    if (group > 0)
        kill(pid_t(-group), number);
}

/// Without a terminal, it can neither read the user's typing nor get their Ctrl+C.
void detachChild()
{
    setsid();
#ifdef Q_OS_LINUX
    prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
}

} // namespace

Result<std::unique_ptr<RpcProcess>> RpcProcess::start(const RpcLaunch& launch)
{
    std::unique_ptr<RpcProcess> rpc(new RpcProcess);
    rpc->m_onThread.moveToThread(&rpc->m_thread);
    rpc->m_thread.start();
    Result<> launched;
    QMetaObject::invokeMethod(
        &rpc->m_onThread, [&] { launched = rpc->launch(launch); }, Qt::BlockingQueuedConnection);
    if (!launched)
        return launched.error();
    return rpc;
}

RpcProcess::~RpcProcess()
{
    QMetaObject::invokeMethod(
        &m_onThread, [this] { shutDown(); }, Qt::BlockingQueuedConnection);
    m_thread.quit();
    m_thread.wait();
}

RpcReply RpcProcess::request(const QString& method, const Json& parameters, Deadline deadline,
                             const std::stop_token& stop)
{
    std::unique_lock lock(m_mutex);
    m_reply.reset();
    send(Json::object({{"jsonrpc", "2.0"}, {"id", ++m_requestId}, {"method", method}, {"params", parameters}}));
    if (!m_changed.wait_until(lock, stop, deadline, [this] { return m_reply || m_ending; }))
        return {stop.stop_requested() ? RpcReply::Stopped : RpcReply::TimedOut};
    return m_reply.value_or(RpcReply{RpcReply::Ended});
}

void RpcProcess::notify(const QString& method, const Json& parameters)
{
    send(Json::object({{"jsonrpc", "2.0"}, {"method", method}, {"params", parameters}}));
}

void RpcProcess::cancelRequest()
{
    const std::scoped_lock lock(m_mutex);
    notify("notifications/cancelled", Json::object({{"requestId", m_requestId}}));
}

std::optional<QString> RpcProcess::ending() const
{
    const std::scoped_lock lock(m_mutex);
    return m_ending;
}

QByteArray RpcProcess::log() const
{
    const std::scoped_lock lock(m_mutex);
    return m_log;
}

void RpcProcess::send(const Json& message)
{
    const auto write = [this, line = message.dump() + '\n'] {
        // A program that asks without ever reading must not fill the memory with answers.
        if (m_process && m_process->state() == QProcess::Running && m_process->bytesToWrite() < mostMessageBytes)
            m_process->write(line);
    };
    QMetaObject::invokeMethod(&m_onThread, write, Qt::QueuedConnection);
}

Result<> RpcProcess::launch(const RpcLaunch& launch)
{
    m_process = std::make_unique<QProcess>();
    m_watcher = std::make_unique<QProcess>();
    QProcess* process = m_process.get();
    process->setProcessEnvironment(launch.environment);
    process->setWorkingDirectory(launch.folder);
    process->setChildProcessModifier(detachChild);
    QObject::connect(process, &QProcess::readyReadStandardOutput, process, [this] { readOutput(); });
    QObject::connect(process, &QProcess::readyReadStandardError, process,
                     [this] { addToLog(m_process->readAllStandardError()); });
    QObject::connect(process, &QProcess::finished, process, [this](int code, QProcess::ExitStatus status) {
        signalGroup(std::exchange(m_group, 0), SIGKILL);
        m_watcher->kill();
        noteEnding(status == QProcess::CrashExit
                       ? QString(QT_TRANSLATE_NOOP("Workset", "it crashed or was killed"))
                       : QString(QT_TRANSLATE_NOOP("Workset", "it exited with status %1")).arg(code));
    });
    process->start(launch.program, launch.arguments);
    if (!process->waitForStarted())
        return Error{process->errorString()};
    m_group = process->processId();
    startWatcher();
    return {};
}

/// The signal at a parent's death reaches only a launcher such as npx, not the server below it.
void RpcProcess::startWatcher()
{
    m_watcher->setChildProcessModifier([] { setsid(); });
    m_watcher->start("/bin/sh", {"-c", "read -r line; kill -s KILL -- -$0", QString::number(m_group)});
    m_watcher->waitForStarted();
}

void RpcProcess::readOutput()
{
    while (m_process->bytesAvailable() > 0) {
        m_partialLine += m_process->readLine();
        if (m_partialLine.size() > mostMessageBytes) {
            m_partialLine.clear();
            signalGroup(m_group, SIGKILL);
            noteEnding(QString(QT_TRANSLATE_NOOP("Workset", "it sent a message of over %1 MB"))
                           .arg(mostMessageBytes / 1'000'000));
        } else if (m_partialLine.endsWith('\n')) {
            receive(std::exchange(m_partialLine, {}));
        }
    }
}

void RpcProcess::receive(const QByteArray& line)
{
    const Result<Json> message = Json::parseMending(line);
    if (!message || !message->contains("jsonrpc"))
        return addToLog(line);
    const Json id = (*message)["id"];
    if (message->contains("method")) {
        // No capability is declared, so all but a ping is refused. Notifications need no answer.
        constexpr int methodNotFound = -32601;
        Json answer = Json::object({{"jsonrpc", "2.0"}, {"id", id}});
        if ((*message)["method"].view() == "ping")
            answer.set("result", Json::object());
        else
            answer.set("error", Json::object({{"code", methodNotFound}, {"message", "Method not found"}}));
        if (!id.isNull())
            send(answer);
        return;
    }
    const std::scoped_lock lock(m_mutex);
    const Json error = (*message)["error"];
    if (id.integer() == m_requestId && !m_reply && !m_ending) {
        m_reply =
            error.isNull() ? RpcReply{RpcReply::Answered, (*message)["result"]} : RpcReply{RpcReply::Refused, error};
        m_changed.notify_all();
    }
}

void RpcProcess::addToLog(const QByteArray& text)
{
    const std::scoped_lock lock(m_mutex);
    m_log = (m_log + text).right(keptLogBytes);
}

void RpcProcess::noteEnding(const QString& how)
{
    const std::scoped_lock lock(m_mutex);
    m_ending = m_ending.value_or(how);
    m_changed.notify_all();
}

void RpcProcess::shutDown()
{
    m_process->closeWriteChannel();
    for (const int number : {SIGTERM, SIGKILL}) {
        if (m_process->state() != QProcess::NotRunning && !m_process->waitForFinished(exitGraceMs))
            signalGroup(m_group, number);
    }
    m_process->waitForFinished(exitGraceMs);
    m_process->disconnect();
    m_process.reset();
    m_watcher->kill();
    m_watcher->waitForFinished();
    m_watcher.reset();
}

} // namespace workset
