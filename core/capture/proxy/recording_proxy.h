#pragma once

#include "core/analysis/figures.h"
#include "core/capture/proxy/proxy_server.h"
#include "core/capture/proxy/proxy_status.h"

#include <QThread>

#include <future>

namespace workset {

struct ProxyOptions {
    /// Zero picks a free one.
    quint16 port = 0;
    AnswerSource source;
    QString tracePath;
};

/// One recording: a proxy on the loopback address, and the trace of what passes through it. One thread relays and
/// another records. The signals arrive on the owner's.
class RecordingProxy : public QObject {
    Q_OBJECT
public:
    /// Listens at once. The file is made in the background, and a failure to make it is `noticed`.
    static Result<std::unique_ptr<RecordingProxy>> start(const ProxyOptions& options);
    /// Stops, and waits until all is saved.
    ~RecordingProxy() override;

    quint16 port() const { return m_port; }
    const ProxyStatus& status() const { return m_status; }
    /// Waits until the file has been made, or cannot be.
    Result<> waitForFile();
    /// Cuts the calls under way. `stopped` follows, after the last of the other signals.
    void stop();

signals:
    void recorded(const workset::Snapshot& snapshot, const QString& tracePath);
    void statusChanged();
    /// A problem that does not end the recording. Each kind is told once.
    void noticed(const QString& problem);
    void stopped();

private:
    RecordingProxy(ProxyServer* server, const QString& tracePath);

    QThread m_relaying;
    QThread m_recording;
    quint16 m_port;
    ProxyStatus m_status;
    std::promise<Result<>> m_opening;
    std::shared_future<Result<>> m_opened = m_opening.get_future();
};

} // namespace workset
