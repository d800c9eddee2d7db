#include "core/capture/import/log_follower.h"

#include "core/base/tr.h"
#include "core/capture/import/log_line_reader.h"
#include "core/capture/import/session_store.h"
#include "core/capture/transcript/transcriber.h"

#include <QDateTime>
#include <QElapsedTimer>
#include <QFileInfo>

namespace workset {
namespace {

QByteArray stampOf(const QStringList& paths)
{
    QByteArray stamp;
    for (const QString& path : paths) {
        const QFileInfo file(path);
        stamp += QByteArray::number(file.size()) + ' ' +
                 QByteArray::number(file.exists() ? file.lastModified().toMSecsSinceEpoch() : 0) + '\n';
    }
    return stamp;
}

/// Whether `later` starts with the same calls, on the same blocks and profiles.
bool hasCallsOf(const Trace& later, const Trace& earlier)
{
    const auto isSame = [&](BlockId block) { return later.blocks[block] == earlier.blocks[block]; };
    for (CallId id{0}; earlier.calls.contains(id); ++id.value) {
        const Call& call = earlier.calls[id];
        if (!later.calls.contains(id) || later.calls[id] != call ||
            later.documents[call.profile] != earlier.documents[call.profile] ||
            !std::ranges::all_of(call.window.tail, isSame, &Slot::block) || !std::ranges::all_of(call.reply, isSame))
            return false;
    }
    return true;
}

Trace withFirstCalls(const Trace& trace, qint32 count)
{
    Trace start = trace;
    start.calls = {};
    for (CallId id{0}; id.value < count; ++id.value)
        start.calls.append(trace.calls[id]);
    return start;
}

} // namespace

std::optional<Snapshot> LogFollower::glimpse(const std::stop_token& stop) const
{
    constexpr qint64 firstBytes = 1'000'000;
    // A format that is one document or a database would be read whole, and so twice.
    LogLineReader lines(m_path, firstBytes);
    const std::optional<LogLineReader::Line> first = lines.size() < 8 * firstBytes ? std::nullopt : lines.next();
    if (!first || !Json::parseMending(first->text))
        return std::nullopt;
    const Result<Trace> trace = loadTrace(m_path, {m_session, firstBytes, stop});
    const Result<Snapshot> snapshot = trace ? analyse(*trace) : trace.error();
    return snapshot && !trace->calls.empty() ? std::optional(*snapshot) : std::nullopt;
}

Result<Snapshot> LogFollower::read(const std::stop_token& stop, const std::function<void(double)>& progress)
{
    QElapsedTimer timer;
    timer.start();
    const Result<Trace> trace = traceNow(stop, progress);
    if (stop.stop_requested()) {
        m_stamp.clear();
        return Error{Tr::tr("Stopped by you.")};
    }
    Result<Snapshot> snapshot = trace ? analyseGrown(*trace) : trace.error();
    m_problem = snapshot ? std::nullopt : std::optional(snapshot.error());
    m_readTime = timer.elapsed();
    return snapshot;
}

Result<Trace> LogFollower::traceNow(const std::stop_token& stop, const std::function<void(double)>& progress)
{
    // Stamped first, so that what is written during the reading is noticed afterwards.
    const QDateTime started = QDateTime::currentDateTimeUtc();
    const qint64 bytes = QFileInfo(m_path).size();
    m_stamp = stampOf(m_sources);
    const Result<SessionLog> log = readLog(m_path, {.session = m_session, .stop = stop, .progress = progress});
    if (!log)
        return log.error();
    for (const QString& path : log->sources) {
        if (m_sources.contains(path))
            continue;
        m_sources += path;
        // It may have been written to since it was read, and is then left out so that it counts as changed.
        if (const QDateTime written = QFileInfo(path).lastModified(); !written.isValid() || written < started)
            m_stamp += stampOf({path});
    }
    // A newer session in the same database must not take this one's place.
    if (m_session.isEmpty() && SessionStore::isOne(m_path))
        m_session = log->recording.session;

    Trace trace = transcribe(*log, ProfileLibrary(), stop, m_trace);
    if (bytes < m_bytes && trace.calls.size() < m_trace.calls.size()) {
        return Error{Tr::tr("%1 has become shorter, and now holds %2 of its %3 calls.")
                         .arg(m_path, formatCount(trace.calls.size()), formatCount(m_trace.calls.size()))};
    }
    if (!stop.stop_requested()) {
        m_trace = trace;
        m_bytes = bytes;
    }
    return trace;
}

Result<Snapshot> LogFollower::analyseGrown(const Trace& trace)
{
    // Calls stand in the order of their start and are logged at their end, so one may turn up before the last few.
    constexpr qint32 unsettledCalls = 64;
    if (!hasCallsOf(trace, m_settled.snapshot().trace))
        m_settled = Analyzer();
    const qint32 settled = std::max(m_settled.snapshot().figures.size(), trace.calls.size() - unsettledCalls);
    if (const Result<> updated = m_settled.update(withFirstCalls(trace, settled)); !updated)
        return updated.error();
    Analyzer whole = m_settled;
    if (const Result<> updated = whole.update(trace); !updated)
        return updated.error();
    return whole.snapshot();
}

bool LogFollower::hasChanged() const
{
    return stampOf(m_sources) != m_stamp;
}

Millis LogFollower::restTime() const
{
    constexpr Millis least = 700;
    return least + 2 * m_readTime;
}

} // namespace workset
