#include "core/agent/runner.h"

#include "core/base/tr.h"
#include "core/context/strategy_fields.h"

#include <QThread>
#include <QTimer>

namespace workset {

Runner::Runner(Setup setup, QObject* parent)
    : QObject(parent), m_setup(std::move(setup)), m_thread(QThread::create([this] { work(); }))
{
    m_thread->setObjectName("agent loop");
    m_thread->start();
}

Runner::~Runner()
{
    {
        const QMutexLocker lock(&m_mutex);
        m_quitting = true;
        m_stop.request_stop();
        m_wake.wakeOne();
    }
    m_thread->wait();
}

void Runner::openWorkspace(const QString& source, const WorkspaceFilter& filter)
{
    stop();
    post([=, this] { return startIn(source, filter); });
}

void Runner::switchBranch(BranchId branch)
{
    post([=, this] {
        m_motion = Motion::Still;
        if (m_state.snapshot.trace.branches.contains(branch)) {
            m_state.branch = branch;
            if (m_session)
                m_session->journal().switchTo(branch);
        }
        return Result<>();
    });
}

void Runner::configure(const Setup& setup)
{
    post([=, this] {
        m_setup = setup;
        m_heldMotion.reset();
        m_pausedFor.reset();
        if (m_session)
            m_session->setup() = setup;
        return Result<>();
    });
    const QMutexLocker lock(&m_mutex);
    // With the queue empty, a preview in hand is already for this setup.
    if (!m_jobs.empty())
        m_previewStop.request_stop();
}

void Runner::setOpenTabs(const QStringList& paths)
{
    post([=, this] {
        m_setup.access.openTabs = paths;
        if (m_session)
            m_session->setup().access.openTabs = paths;
        return Result<>();
    });
}

void Runner::setDraft(const QString& text)
{
    post([=, this] {
        m_draft = text;
        return Result<>();
    });
}

void Runner::change(Action action)
{
    post([this, action = std::move(action)]() -> Result<> {
        if (!m_session)
            return Error{Tr::tr("There is no run to change. Open a folder, or resume the trace.")};
        m_pausedFor.reset();
        return action(*m_session);
    });
}

void Runner::setPace(Millis pace)
{
    post([=, this] {
        m_pace = pace;
        m_nextStep = std::min(m_nextStep, QDeadlineTimer(pace));
        return Result<>();
    });
}

void Runner::run(const Prompt& prompt)
{
    post([=, this] { return move(prompt, Motion::Running); });
}

void Runner::step(const Prompt& prompt)
{
    post([=, this] { return move(prompt, Motion::OneStep); });
}

void Runner::actByHand(const Reply& reply, const Prompt& prompt)
{
    post([=, this]() -> Result<> {
        if (m_motion != Motion::Still)
            return Error{Tr::tr("A subagent is still at work. Wait for its report, or press Pause to take its seat.")};
        Result<> moving = move(prompt, Motion::UntilMainAgent);
        if (moving)
            takeStep(reply);
        return moving;
    });
}

void Runner::approve(bool approved)
{
    post([=, this] {
        const std::optional<Motion> held = std::exchange(m_heldMotion, std::nullopt);
        if (held && approved) {
            m_approved.insert(approvalKey());
            m_motion = *held;
        }
        return Result<>();
    });
}

void Runner::pause()
{
    post([this] {
        m_motion = Motion::Still;
        return Result<>();
    });
}

void Runner::stop()
{
    {
        const QMutexLocker lock(&m_mutex);
        m_stop.request_stop();
    }
    post([this] {
        {
            const QMutexLocker lock(&m_mutex);
            if (!m_quitting)
                m_stop = {};
        }
        m_motion = Motion::Still;
        m_pausedFor.reset();
        if (m_session && !m_session->awaitsUser()) {
            const Journal& journal = m_session->journal();
            if (journal.trace().outcomeOf(journal.branch()).rule == Rule::Unfinished)
                m_session->stop({Rule::Stopped});
        }
        return Result<>();
    });
}

void Runner::cancelSubagent(AgentId subagent)
{
    {
        const QMutexLocker lock(&m_mutex);
        if (m_cancellations)
            m_cancellations->request(subagent);
    }
    change([subagent](Session& session) {
        session.cancel(subagent);
        return Result<>();
    });
}

void Runner::post(Job job)
{
    const QMutexLocker lock(&m_mutex);
    m_jobs.push_back(std::move(job));
    m_wake.wakeOne();
}

std::stop_token Runner::stopToken()
{
    const QMutexLocker lock(&m_mutex);
    return m_stop.get_token();
}

void Runner::work()
{
    QMutexLocker lock(&m_mutex);
    // A Save As or a bookmark may still be waiting behind a call. The stop cuts short whatever else is.
    while (!m_quitting || !m_jobs.empty()) {
        if (!m_jobs.empty()) {
            const Job job = std::move(m_jobs.front());
            m_jobs.pop_front();
            lock.unlock();
            if (const Result<> done = job(); !done) {
                emit failed(done.error().message);
            }
        } else if (m_motion != Motion::Still && m_nextStep.hasExpired()) {
            lock.unlock();
            takeStep(std::nullopt);
        } else if (m_log && m_nextStep.hasExpired()) {
            lock.unlock();
            followLog();
            lock.relock();
            continue;
        } else {
            const bool isIdle = m_motion == Motion::Still && !m_log;
            m_wake.wait(&m_mutex, isIdle ? QDeadlineTimer(QDeadlineTimer::Forever) : m_nextStep);
            continue;
        }
        save();
        lock.relock();
        if (m_jobs.empty() && !m_quitting) {
            lock.unlock();
            publish();
            emit busy({});
            lock.relock();
        }
    }
    // The database and the network objects belong to this thread.
    lock.unlock();
    if (const std::optional<QString> rescued = leaveRun())
        qWarning("%s", qUtf8Printable(*rescued));
    adopt(std::nullopt);
    m_setup = {};
}

Result<> Runner::startIn(const QString& source, const WorkspaceFilter& filter)
{
    emit busy(Tr::tr("Listing %1…").arg(source));
    Result<Workspace> workspace = Workspace::open(source, filter, stopToken());
    if (!workspace)
        return workspace.error();
    adopt(Session(*std::move(workspace), m_setup));
    return {};
}

void Runner::adopt(std::optional<Session> session, Autosave autosave)
{
    if (const std::optional<QString> rescued = leaveRun())
        emit failed(*rescued);
    m_session = std::move(session);
    m_autosave = std::move(autosave);
    m_log.reset();
    m_motion = Motion::Still;
    m_pausedFor.reset();
    m_heldMotion.reset();
    m_approved.clear();
    m_state = {.tracePath = m_autosave.path(), .generation = m_state.generation + 1};
    {
        const QMutexLocker lock(&m_mutex);
        m_cancellations = m_session ? m_session->cancellations() : nullptr;
    }
    if (m_session) {
        m_session->goOnWhile([this] {
            const QMutexLocker lock(&m_mutex);
            return m_motion == Motion::Running && m_jobs.empty();
        });
        m_session->planner().saveWith(
            [this](const Trace& trace) { return m_autosave.write(trace, m_session->workspace().source()); });
        m_session->onChange([this] {
            save();
            if (m_motion != Motion::Still)
                publish();
        });
    }
}

Result<> Runner::move(const Prompt& prompt, Motion motion)
{
    if (!m_session)
        return Error{Tr::tr("There is nothing to run. Open a folder, or resume the trace.")};
    // Without a task the present run stays, and `say` gives the error.
    const bool startsRun = prompt.startsNewRun && prompt.text && !prompt.text->trimmed().isEmpty();
    if (Result<> ready = startsRun ? m_setup.seat.model->startOver() : Result<>(); !ready)
        return ready;
    if (startsRun && !m_session->journal().trace().task().isEmpty()) {
        const Workspace workspace = m_session->workspace();
        if (Result<> started = startIn(workspace.source(), workspace.filter()); !started)
            return started;
    }
    if (prompt.text) {
        if (Result<> said = m_session->say(*prompt.text); !said)
            return said;
        m_draft.clear();
    }
    m_pausedFor.reset();
    m_nextStep = {};
    m_motion = motion;
    return {};
}

void Runner::takeStep(const std::optional<Reply>& byHand)
{
    if (!byHand && m_setup.seat.leavesMachine && !m_approved.contains(approvalKey())) {
        m_heldMotion = std::exchange(m_motion, Motion::Still);
        return;
    }
    // A remote model waits in an event loop, where this timer passes on what has arrived.
    constexpr int betweenStreamUpdates = 50;
    QString text;
    QTimer update;
    update.setSingleShot(true);
    update.callOnTimeout([&] { emit streamed(text); });
    const CallObserver observer{.stop = stopToken(),
                                .text =
                                    [&](const QString& piece) {
                                        text += piece;
                                        if (!update.isActive())
                                            update.start(betweenStreamUpdates);
                                    },
                                .retry =
                                    [&](const Retry& retry) {
                                        text.clear();
                                        emit retrying(retry);
                                        return true;
                                    }};
    publish(!byHand && !m_setup.seat.endpoint.isEmpty());
    const Progress progress = byHand ? m_session->stepByHand(*byHand, observer) : m_session->step(observer);
    if (progress.state == Progress::Paused)
        m_pausedFor = progress.why;
    if (progress.state != Progress::Moving || m_motion == Motion::OneStep ||
        (m_motion == Motion::UntilMainAgent && m_session->journal().activeAgent() == mainAgent))
        m_motion = Motion::Still;
    m_nextStep.setRemainingTime(m_setup.seat.endpoint.isEmpty() ? m_pace : 0);
}

std::pair<QString, QByteArray> Runner::approvalKey() const
{
    return {m_setup.seat.endpoint, toJson(m_setup.strategy.preload).dump()};
}

} // namespace workset
