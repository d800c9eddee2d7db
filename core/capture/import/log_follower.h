#pragma once

#include "core/analysis/analyzer.h"
#include "core/capture/import/importer.h"

namespace workset {

/// A log that is being looked at, and may still grow. A later record can change any earlier call, so each reading
/// parses all of it. Only text that is new is counted, and only the newest calls are analysed.
class LogFollower {
public:
    LogFollower(QString path, QString session) : m_path(std::move(path)), m_session(std::move(session)) {}

    /// The start of a large log, to show while the rest is read. Nothing for a small one.
    std::optional<Snapshot> glimpse(const std::stop_token& stop) const;
    /// Reads the log as it is now. It fails for one that has been truncated and so lost calls.
    Result<Snapshot> read(const std::stop_token& stop, const std::function<void(double)>& progress = {});

    /// Whether any of its files has changed since it was last read.
    bool hasChanged() const;
    /// Why the last reading failed, given once.
    std::optional<Error> takeProblem() { return std::exchange(m_problem, std::nullopt); }
    /// How long to wait before looking again, so that following a large log leaves the machine mostly idle.
    Millis restTime() const;

private:
    Result<Trace> traceNow(const std::stop_token& stop, const std::function<void(double)>& progress);
    Result<Snapshot> analyseGrown(const Trace& trace);

    QString m_path;
    QString m_session;
    QStringList m_sources{m_path};
    QByteArray m_stamp;
    std::optional<Error> m_problem;
    Millis m_readTime = 0;

    /// As of the last reading that succeeded.
    Trace m_trace;
    qint64 m_bytes = 0;
    /// Has analysed all but that reading's last calls, which the next may still change.
    Analyzer m_settled;
};

} // namespace workset
