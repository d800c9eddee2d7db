#pragma once

#include "core/analysis/figures.h"
#include "core/capture/import/importer.h"

namespace workset {

/// A log that is being looked at, and may still grow.
class LogFollower {
public:
    LogFollower(QString path, QString session) : m_path(std::move(path)), m_session(std::move(session)) {}

    /// The start of a large log, to show while the rest is read. Nothing for a small one.
    std::optional<Snapshot> glimpse(const std::stop_token& stop) const;
    /// Reads the log as it is now.
    Result<Snapshot> read(const std::stop_token& stop, const std::function<void(double)>& progress = {});
    /// Whether any of its files has changed since it was last read.
    bool hasChanged() const { return stampOf(m_sources) != m_stamp; }
    /// How long to wait before looking again, so that following a large log leaves the machine mostly idle.
    Millis restTime() const;

private:
    static QByteArray stampOf(const QStringList& paths);

    QString m_path;
    QString m_session;
    QStringList m_sources;
    QByteArray m_stamp;
    Millis m_readTime = 0;
};

} // namespace workset
