#include "ui/state/controller.h"

#include "core/base/language.h"
#include "core/base/tr.h"
#include "core/lab/run_notes.h"
#include "core/tools/tool.h"
#include "core/trace/main_turn.h"
#include "core/workspace/demos.h"
#include "ui/state/state_pacer.h"

#include <QDir>
#include <QFileInfo>
#include <QTimer>

namespace workset {
namespace {

/// Small enough that a demo's few results overflow it, so that offloading can be seen.
constexpr Tokens demoOffloadBudget = 600;

Setup builtInSetup()
{
    const Result<Strategy> strategy = loadStrategy("jit", toolNames());
    const Result<Seat> seat = strategy ? makeSeat({}, ProfileLibrary()) : strategy.error();
    if (!seat)
        qFatal("%s", qUtf8Printable(seat.error().message));
    return {*strategy, *seat};
}

bool isOnDemo(const RunState& state)
{
    return state.workspace && isDemoSource(state.workspace->source());
}

bool isDemoTask(const QString& task)
{
    return std::ranges::any_of(demos(),
                               [&](const Demo& demo) { return task == demo.taskEnglish || task == demo.taskChinese; });
}

} // namespace

QString taskOf(const Demo& demo)
{
    return installedLanguage() == Language::Chinese ? demo.taskChinese : demo.taskEnglish;
}

Controller::Controller()
    : m_setup(builtInSetup()), m_runner(m_setup), m_seatJob([this](const Seated& seated) { adoptSeat(seated); })
{
    m_choices.strategy = m_setup.strategy;
    m_setup.access = m_desk.access();
    loadGrants();
    m_runner.setPace(m_preferences.pace());
    connect(&m_selection, &Selection::focusChanged, this, &Controller::noteViewedFile);
    auto* pacer = new StatePacer([this](const RunState& state) { adoptState(state); }, this);
    connect(&m_runner, &Runner::stateChanged, pacer, &StatePacer::offer);
    // A state that came late would replace the text that is arriving.
    connect(&m_runner, &Runner::streamed, pacer, &StatePacer::flush);
    connect(&m_runner, &Runner::failed, this, &Controller::problem);
    // Quick work is not announced, so that nothing flickers.
    auto* grace = new QTimer(this);
    grace->setSingleShot(true);
    const auto setWorking = [this](bool isWorking) {
        if (std::exchange(m_isWorking, isWorking) != isWorking)
            emit workingChanged();
    };
    connect(grace, &QTimer::timeout, this, [=] { setWorking(true); });
    connect(&m_runner, &Runner::busy, this, [=, this](const QString& what) {
        m_work = what;
        if (what.isEmpty()) {
            grace->stop();
            m_desk.clearProgress();
            setWorking(false);
        } else if (!grace->isActive()) {
            grace->start(300);
        }
    });
}

void Controller::open(const QString& path, const QString& session)
{
    emit moved();
    const QString source = isDemoSource(path) ? path : QDir::cleanPath(QFileInfo(path).absoluteFilePath());
    const QString canonical = QFileInfo(source).canonicalFilePath();
    if (QFileInfo(source).isFile() || (source.endsWith(".workset") && !QFileInfo(source).isDir()))
        m_runner.openTrace(source, session);
    else
        m_runner.openWorkspace(source, m_preferences.filterFor(canonical.isEmpty() ? source : canonical));
}

void Controller::showLessonRun(const RunState& run, const QString& label)
{
    if (!m_setAside) {
        m_runner.pause();
        m_setAside = {m_selection.run(), m_task, m_choices.strategy};
    }
    const Trace& trace = run.snapshot.trace;
    if (const Result<Strategy> its = strategyOf(trace.documents[trace.calls[CallId{0}].strategy], toolNames()))
        m_choices.strategy = *its;
    // One that the lesson wrote out is known only by the run's key.
    if (Strategy& strategy = m_choices.strategy; strategy.title == strategy.name && !label.isEmpty())
        strategy.title = label;
    m_task = trace.task();
    m_selection.setRun(run);
    emit taskChanged();
    emit choicesChanged();
}

void Controller::endLessonRun()
{
    const std::optional<SetAside> before = std::exchange(m_setAside, std::nullopt);
    if (!before)
        return;
    m_choices.strategy = before->strategy;
    m_task = before->task;
    m_selection.setRun(before->run);
    emit taskChanged();
    if (before->news)
        adoptState(*before->news);
    m_runner.setDraft(m_selection.run().hasTask ? QString() : m_task);
    apply();
}

void Controller::choose(const std::function<void(Choices&)>& change)
{
    change(m_choices);
    apply();
}

void Controller::chooseStrategy(const QString& nameOrPath)
{
    const Result<Strategy> strategy = loadStrategy(nameOrPath, toolNames());
    if (strategy)
        m_choices.strategy = *strategy;
    else
        emit problem(strategy.error().message);
    if (strategy && m_setAside)
        m_setAside->strategy = *strategy;
    if (strategy && !presetNames().contains(nameOrPath))
        m_preferences.addStrategyFile(nameOrPath);
    apply();
}

void Controller::chooseModel(const ModelChoice& model, bool byHand)
{
    const auto work = [=](const std::stop_token& stop) {
        return Seated{model, byHand, makeSeat(model, ProfileLibrary(), stop)};
    };
    m_seatJob.cancel();
    if (model.isOffline())
        return adoptSeat(work({}));
    m_seatJob.start(work);
    emit choicesChanged();
}

ModelChoice Controller::offlineChoice() const
{
    ModelChoice choice = m_choices.model.isOffline() ? m_choices.model : ModelChoice();
    choice.model = ModelChoice().model;
    return choice;
}

Strategy Controller::adjusted(const Strategy& strategy) const
{
    return strategy.adjusted(m_choices.offloadBudget, m_choices.offersHistory);
}

void Controller::setTask(const QString& task)
{
    if (task == m_task)
        return;
    m_task = task;
    if (m_setAside)
        m_setAside->task = task;
    if (!m_selection.run().hasTask)
        m_runner.setDraft(task);
    emit taskChanged();
}

bool Controller::wouldContinue() const
{
    const RunState& state = m_selection.run();
    return state.hasTask && !state.awaitsUser && m_selection.trace().task() == m_task.trimmed();
}

bool Controller::wouldRepeat() const
{
    const RunState& state = m_selection.run();
    return state.workspace && state.hasTask && state.awaitsUser && m_selection.trace().task() == m_task.trimmed();
}

void Controller::run()
{
    m_runner.run(nextPrompt());
}

void Controller::pause()
{
    m_isPausing = true;
    m_runner.pause();
    emit workingChanged();
}

void Controller::step()
{
    m_runner.step(nextPrompt());
}

void Controller::restart()
{
    if (const std::optional<Workspace>& workspace = m_selection.run().workspace) {
        emit moved();
        m_runner.openWorkspace(workspace->source(), workspace->filter());
    }
}

void Controller::followUp(const QString& text)
{
    emit moved();
    if (m_choices.byHand)
        m_runner.change([=](Session& session) { return session.say(text); });
    else
        m_runner.run({text});
}

void Controller::actByHand(const Reply& reply)
{
    m_runner.actByHand(reply, nextPrompt());
}

void Controller::adoptSeat(const Seated& seated)
{
    if (!seated.seat) {
        emit problem(seated.seat.error().message);
    } else if (!seated.seat->profile.window) {
        emit windowNeeded(seated.model);
    } else {
        m_choices.model = seated.model;
        m_choices.byHand = seated.byHand;
        m_setup.seat = *seated.seat;
        if (seated.byHand)
            m_runner.pause();
    }
    apply();
}

void Controller::adoptState(const RunState& state)
{
    if (m_setAside) {
        m_setAside->news = state;
        return;
    }
    const RunState& before = m_selection.run();
    const bool isNewRun = state.generation != before.generation;
    const bool isNewFolder =
        state.workspace && (!before.workspace || before.workspace->source() != state.workspace->source());
    if (!state.tracePath.isEmpty() && state.tracePath != before.tracePath)
        m_preferences.addRecent(state.tracePath);
    m_isPausing = m_isPausing && state.isMoving;
    if (isNewFolder)
        m_setup.access.openTabs.clear();
    m_selection.setRun(state);
    if (!isNewRun)
        return;
    if (const std::optional<Error> unread = std::exchange(m_grantsProblem, std::nullopt))
        emit problem(
            Tr::tr("%1. Until that is mended, no embeddings endpoint or MCP server is used.").arg(unread->message));

    const Trace& trace = m_selection.trace();
    if (state.workspace) {
        m_preferences.setFilter(state.workspace->source(), state.workspace->filter());
        if (!isDemoSource(state.workspace->source()))
            m_preferences.addRecent(state.workspace->source());
    }
    if (state.isRecording())
        return;
    if (state.hasTask) {
        setTask(trace.task());
    } else if (isNewFolder) {
        const std::optional<Demo> demo = findDemo(state.workspace->source());
        setTask(demo ? taskOf(*demo) : isDemoTask(m_task) ? QString() : m_task);
        const std::optional<Tokens> window = demo ? demo->window : std::nullopt;
        m_choices.offloadBudget = demo && !window ? std::optional(demoOffloadBudget) : std::nullopt;
        // A window that the user chose stays.
        if (ModelChoice model = m_choices.model;
            model.isOffline() && model.window == std::exchange(m_demoWindow, window) && model.window != window) {
            model.window = window;
            chooseModel(model, m_choices.byHand);
        }
    }
    m_runner.setDraft(state.hasTask ? QString() : m_task);

    // A saved run goes on under the strategy that it had. Its model and endpoint are never taken over.
    const CallId last = lastMainTurn(trace, m_selection.calls());
    if (!state.workspace && last && trace.calls[last].strategy) {
        if (const Result<Strategy> kept = strategyOf(trace.documents[trace.calls[last].strategy], toolNames())) {
            m_choices.strategy = *kept;
            const bool keepsBudget = kept->pressure.offload && presetNames().contains(kept->name);
            m_choices.offloadBudget = keepsBudget ? std::optional(kept->pressure.offload->budget) : std::nullopt;
        }
    }
    apply();
}

void Controller::loadGrants()
{
    if (const Result<Grants> grants = savedGrants())
        m_choices.grants = *grants;
    else
        m_grantsProblem = grants.error();
    apply();
}

void Controller::noteViewedFile()
{
    constexpr qsizetype mostTabs = 8;
    const std::optional<Workspace>& workspace = m_selection.run().workspace;
    const QString path = m_selection.file() ? m_selection.file()->path : QString();
    QStringList& tabs = m_setup.access.openTabs;
    if (!workspace || !workspace->find(path) || tabs.value(0) == path)
        return;
    tabs.removeAll(path);
    tabs = QStringList(path) + tabs.mid(0, mostTabs - 1);
    // Other strategies get them with the next setup, and are spared a preview now.
    if (m_setup.strategy.preload.environment)
        m_runner.setOpenTabs(tabs);
}

void Controller::apply()
{
    m_setup.strategy = adjusted(m_choices.strategy);
    m_setup.limits = m_choices.limits;
    m_setup.breakpoints = m_choices.breakpoints;
    m_setup.access.grants = m_choices.grants;
    m_runner.configure(m_setup);
    if (const RunState& state = m_selection.run(); isOnDemo(state) && state.hasTask && !state.awaitsUser)
        m_runner.change(releaseDemoNotes);
    emit choicesChanged();
}

Prompt Controller::nextPrompt()
{
    emit moved();
    if (wouldContinue())
        return {};
    if (isOnDemo(m_selection.run()) && !m_task.trimmed().isEmpty())
        m_runner.change(claimDemoNotes);
    return {m_task, true};
}

} // namespace workset
