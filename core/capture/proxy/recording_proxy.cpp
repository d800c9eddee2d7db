#include "core/capture/proxy/recording_proxy.h"

#include "core/base/language.h"
#include "core/base/phrasebook.h"
#include "core/base/tr.h"
#include "core/capture/proxy/proxy_journal.h"
#include "core/capture/proxy/routing.h"

#include <pthread.h>

namespace workset {

Result<std::unique_ptr<RecordingProxy>> RecordingProxy::start(const ProxyOptions& options)
{
    auto server = std::make_unique<ProxyServer>(options.source);
    if (!server->listen(QHostAddress::LocalHost, options.port)) {
        const QString port = QString::number(options.port);
        if (server->serverError() == QAbstractSocket::AddressInUseError)
            return Error{Tr::tr("Port %1 is in use. Choose another.").arg(port)};
        return Error{Tr::tr("Cannot listen on port %1: %2.").arg(port, server->errorString())};
    }
    if (isOwnAddress(upstreamOf(options.source), server->serverPort()))
        return Error{Tr::tr("The upstream is the proxy itself. Name the provider's address.")};
    return std::unique_ptr<RecordingProxy>(new RecordingProxy(server.release(), options.tracePath));
}

RecordingProxy::RecordingProxy(ProxyServer* server, const QString& tracePath) : m_port(server->serverPort())
{
    auto* journal = new ProxyJournal(tracePath, server->script().has_value());
    // What these threads word goes to the harness or into the trace.
    for (QThread* thread : {&m_relaying, &m_recording})
        connect(thread, &QThread::started, [] { thread_local const WordingIn english(Language::English); });
    server->moveToThread(&m_relaying);
    journal->moveToThread(&m_recording);
    connect(server, &ProxyServer::arrived, journal, &ProxyJournal::countArrival);
    connect(server, &ProxyServer::passed, journal, &ProxyJournal::add);
    connect(journal, &ProxyJournal::caughtUp, server, &ProxyServer::caughtUp);
    connect(journal, &ProxyJournal::recorded, this, &RecordingProxy::recorded);
    connect(journal, &ProxyJournal::noticed, this,
            [this](const QString& problem) { emit noticed(shownText(problem)); });
    connect(journal, &ProxyJournal::statusChanged, this, [this](const ProxyStatus& status) {
        m_status = status;
        emit statusChanged();
    });
    connect(&m_recording, &QThread::started, journal, [this, journal] {
        // With few cores, waking this thread must not push aside the relay or the harness.
        const sched_param usual{};
        pthread_setschedparam(pthread_self(), SCHED_BATCH, &usual);
        const Result<> opened = journal->open();
        m_opening.set_value(opened);
        if (!opened)
            journal->publish();
    });

    // The server ends first, so that the journal still gets the calls that it cuts.
    connect(&m_relaying, &QThread::finished, server, &QObject::deleteLater);
    connect(server, &QObject::destroyed, journal, [this, journal] {
        journal->close();
        m_recording.quit();
    });
    connect(&m_recording, &QThread::finished, journal, &QObject::deleteLater);
    connect(&m_recording, &QThread::finished, this, &RecordingProxy::stopped);
    m_relaying.setObjectName("relaying");
    m_recording.setObjectName("recording");
    m_recording.start();
    m_relaying.start();
}

RecordingProxy::~RecordingProxy()
{
    stop();
    m_relaying.wait();
    m_recording.wait();
}

Result<> RecordingProxy::waitForFile()
{
    const Result<> opened = m_opened.get();
    return opened ? opened : Result<>(Error{shownText(opened.error().message)});
}

void RecordingProxy::stop()
{
    m_relaying.quit();
}

} // namespace workset
