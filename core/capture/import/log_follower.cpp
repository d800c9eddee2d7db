#include "core/capture/import/log_follower.h"

#include "core/analysis/analyzer.h"
#include "core/base/tr.h"
#include "core/capture/transcript/transcriber.h"

#include <QDateTime>
#include <QElapsedTimer>
#include <QFile>
#include <QFileInfo>

namespace workset {
namespace {

bool isDatabase(const QString& path)
{
    constexpr QByteArrayView signature("SQLite format 3");
    QFile file(path);
    return file.open(QIODevice::ReadOnly) && file.read(signature.size()) == signature;
}

} // namespace

std::optional<Snapshot> LogFollower::glimpse(const std::stop_token& stop) const
{
    constexpr qint64 firstBytes = 1'000'000;
    // A format that is one document or a database would be read whole, and so twice.
    QFile file(m_path);
    if (file.size() < 8 * firstBytes || !file.open(QIODevice::ReadOnly))
        return std::nullopt;
    if (const QByteArray line = file.readLine(firstBytes); !line.endsWith('\n') || !Json::parse(line))
        return std::nullopt;
    const Result<Trace> trace = loadTrace(m_path, {m_session, firstBytes, stop});
    const Result<Snapshot> snapshot = trace ? analyse(*trace) : trace.error();
    return snapshot && !trace->calls.empty() ? std::optional(*snapshot) : std::nullopt;
}

Result<Snapshot> LogFollower::read(const std::stop_token& stop, const std::function<void(double)>& progress)
{
    QElapsedTimer timer;
    timer.start();
    // Stamped first, so that what is written during the reading is noticed afterwards.
    if (m_sources.isEmpty())
        m_sources = {m_path};
    m_stamp = stampOf(m_sources);
    const Result<SessionLog> log = readLog(m_path, {.session = m_session, .stop = stop, .progress = progress});
    if (!log)
        return log.error();
    QStringList found = log->sources;
    found.removeIf([&](const QString& path) { return m_sources.contains(path); });
    m_sources += found;
    m_stamp += stampOf(found);
    // A newer session in the same database must not take this one's place.
    if (m_session.isEmpty() && isDatabase(m_path))
        m_session = log->recording.session;
    const Trace trace = transcribe(*log, ProfileLibrary(), stop);
    if (stop.stop_requested())
        return Error{Tr::tr("Stopped by you.")};
    Result<Snapshot> snapshot = analyse(trace);
    m_readTime = timer.elapsed();
    return snapshot;
}

Millis LogFollower::restTime() const
{
    constexpr Millis least = 700;
    return least + 4 * m_readTime;
}

QByteArray LogFollower::stampOf(const QStringList& paths)
{
    QByteArray stamp;
    for (const QString& path : paths) {
        const QFileInfo file(path);
        stamp += QByteArray::number(file.size()) + ' ' +
                 QByteArray::number(file.exists() ? file.lastModified().toMSecsSinceEpoch() : 0) + '\n';
    }
    return stamp;
}

} // namespace workset
