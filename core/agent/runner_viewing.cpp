// The part of Runner that shows what it does not run: saved traces, logs and recordings.
#include "core/agent/runner.h"
#include "core/base/tr.h"

#include <QFileInfo>

namespace workset {

void Runner::openTrace(const QString& path, const QString& session)
{
    stop();
    post([=, this]() -> Result<> {
        emit busy(Tr::tr("Opening %1…").arg(path));
        if (!isMeantAsTrace(path))
            return openLog(path, session);
        const Result<Trace> trace = readTrace(path);
        const Result<Snapshot> snapshot = trace ? analyse(*trace) : trace.error();
        if (!snapshot)
            return snapshot.error();
        adopt(std::nullopt);
        display(*snapshot);
        m_state.tracePath = path;
        m_state.lastSavedEvent = trace->events.lastId();
        return {};
    });
}

void Runner::beginShowing(const QString& tracePath)
{
    stop();
    post([=, this] {
        adopt(std::nullopt);
        m_state.snapshot.trace = Recorder(TraceSource::Proxy).trace();
        m_state.tracePath = tracePath;
        m_state.feed = RunState::Feed::Proxy;
        return Result<>();
    });
}

void Runner::show(const Snapshot& recording)
{
    post([=, this] {
        if (m_state.feed == RunState::Feed::Proxy)
            display(recording);
        return Result<>();
    });
}

Result<> Runner::openLog(const QString& path, const QString& session)
{
    LogFollower log(path, session);
    const auto begin = [&](const Snapshot& snapshot) {
        adopt(std::nullopt);
        display(snapshot);
        m_state.tracePath = path;
    };
    const std::optional<Snapshot> glimpse = log.glimpse(stopToken());
    if (glimpse) {
        begin(*glimpse);
        m_state.isPartial = true;
        publish();
    }
    const Result<Snapshot> whole = log.read(stopToken(), [&](double share) {
        emit busy(Tr::tr("Reading %1: %2").arg(QFileInfo(path).fileName(), formatShare(share)));
    });
    if (!whole)
        return whole.error();
    begin(*whole);
    m_state.feed = RunState::Feed::Log;
    m_nextStep.setRemainingTime(log.restTime());
    m_log = std::move(log);
    return {};
}

void Runner::followLog()
{
    // A log that cannot be read may be in the middle of being rewritten, so that is told only if it stays so.
    if (!m_log->hasChanged()) {
        if (const std::optional<Error> problem = m_log->takeProblem())
            emit failed(Tr::tr("The log is shown as it was last read. %1").arg(problem->message));
    } else if (const Result<Snapshot> grown = m_log->read(stopToken())) {
        display(*grown);
        publish();
    }
    m_nextStep.setRemainingTime(m_log->restTime());
}

void Runner::display(const Snapshot& snapshot)
{
    m_state.snapshot = snapshot;
    m_state.branch = snapshot.trace.latestBranch();
    m_state.hasTask = snapshot.trace.source == TraceSource::Run || !snapshot.trace.calls.empty();
}

} // namespace workset
