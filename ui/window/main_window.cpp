#include "ui/window/main_window.h"

#include "core/base/tr.h"
#include "core/lab/run_notes.h"
#include "core/lessons/lesson_catalogue.h"
#include "ui/dialogs/dialogs.h"
#include "ui/dialogs/notes_dialog.h"
#include "ui/dialogs/recording_details.h"
#include "ui/kit/composition_guard.h"
#include "ui/lessons/lesson_player.h"
#include "ui/window/consent_dialog.h"
#include "ui/window/layout_switch.h"
#include "ui/window/page_stack.h"
#include "ui/window/status_bar.h"
#include "ui/window/top_bar.h"

#include <QDialog>
#include <QDropEvent>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>

namespace workset {
namespace {

bool isLessonFile(const QString& path)
{
    return isLessonFileName(path) && !QFileInfo(path).isDir();
}

/// The newest reason, as a replay may be replayed.
const Reason* whySimulated(const Trace& trace)
{
    for (EventId id = trace.events.lastId(); id; --id.value) {
        const Reason& why = trace.events[id].why;
        if (why.rule == Rule::Replayed || why.rule == Rule::FleetSession)
            return &why;
    }
    return nullptr;
}

} // namespace

std::unique_ptr<MainWindow> MainWindow::create()
{
    applyTheme(Preferences().themeChoice());
    guardComposition();
    return std::unique_ptr<MainWindow>(new MainWindow);
}

MainWindow::MainWindow() : m_banner(new Banner), m_docks(new DockArea(m_controller))
{
    auto* menus = new Menus(*this, *m_docks, m_controller);
    auto* topBar = new TopBar(m_controller, *menus);
    m_pages = new PageStack({*this, *m_docks, m_controller, *menus});
    menuBar()->setCornerWidget(layoutSwitch(*m_docks));
    auto* page = new QWidget;
    auto* layout = new QVBoxLayout(page);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(topBar);
    layout->addWidget(m_banner);
    layout->addWidget(m_pages, 1);
    layout->addWidget(new StatusBar(m_controller));
    setCentralWidget(page);
    setWindowTitle("Workset");
    setAcceptDrops(true);
    topBar->setFocus();

    if (!restoreGeometry(m_controller.preferences().geometry())) {
        const QSize comfortable(1600, 1000);
        resize(comfortable.boundedTo(screen()->availableSize() * 0.92));
        if (size() != comfortable)
            setWindowState(Qt::WindowMaximized);
    }
    m_docks->restoreLayout(m_controller.preferences().layout());

    askQuestionsOf(m_controller.desk(), this);
    connect(&m_controller, &Controller::problem, m_banner, &Banner::showProblem);
    connect(&m_controller, &Controller::moved, m_banner, &Banner::dismiss);
    connect(&m_controller, &Controller::windowNeeded, this,
            [this](const ModelChoice& model) { askForWindow(this, m_controller, model); });
    connect(&m_controller.selection(), &Selection::runChanged, this, &MainWindow::followRun);
}

MainWindow::~MainWindow()
{
    // They all refer to the controller, which as a member would otherwise go first.
    m_controller.desk().disconnect(this);
    qDeleteAll(findChildren<QDialog*>(Qt::FindDirectChildrenOnly));
    delete findChild<Menus*>();
    delete takeCentralWidget();
}

void MainWindow::start(const QString& path)
{
    if (m_controller.preferences().layout().isEmpty())
        m_pages->pickNextLayout();
    // A lesson is shown over the demo, so that closing it leaves something to run.
    if (path.isEmpty() || isLessonFile(path))
        m_pages->welcome();
    if (!path.isEmpty())
        open(path);
}

void MainWindow::open(const QString& path)
{
    isLessonFile(path) ? findChild<LessonPlayer*>()->open(path) : m_controller.open(path);
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    m_controller.preferences().setWindow(saveGeometry(), m_docks->savedLayout());
    QMainWindow::closeEvent(event);
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (event->mimeData()->urls().value(0).isLocalFile()) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
        m_pages->setDropTarget(true);
    }
}

void MainWindow::dragLeaveEvent(QDragLeaveEvent*)
{
    m_pages->setDropTarget(false);
}

void MainWindow::dropEvent(QDropEvent* event)
{
    m_pages->setDropTarget(false);
    open(event->mimeData()->urls().value(0).toLocalFile());
}

void MainWindow::followRun()
{
    const Selection& selection = m_controller.selection();
    const RunState& run = selection.run();
    const Trace& trace = selection.trace();
    const QString name = (run.workspace ? selection.sourceName() : run.tracePath).section(u'/', -1);
    setWindowTitle(name.isEmpty() ? QString("Workset") : name + " — Workset");

    if (std::exchange(m_generation, run.generation) != run.generation) {
        m_bookmarks = trace.bookmarks.size();
        m_announcedNotice.reset();
        m_announcedWarnings.clear();
        m_announcedNotes = false;
        m_announcedEvent = run.lastSavedEvent;
        if (run.workspace && run.hasTask && !m_unfinishedTrace.isEmpty() && m_unfinishedTrace != run.tracePath) {
            m_banner->showNotice(Tr::tr("The task changed, so this is a new run. The unfinished one is saved."),
                                 Tr::tr("Open It"), [this, path = m_unfinishedTrace] { m_controller.open(path); });
        }
        if (const Reason* simulated = run.workspace ? nullptr : whySimulated(trace)) {
            m_banner->showNotice(describe(*simulated));
        } else if (!run.workspace && run.hasTask && !run.isRecording() && !m_controller.showsLessonRun()) {
            m_banner->showNotice(Tr::tr("This is a saved trace. Resume it to toggle, edit, fork or ask a follow-up."),
                                 Tr::tr("Resume…"), [this] { confirmResume(this, m_controller); });
        }
    }
    m_unfinishedTrace = run.workspace && !run.awaitsUser ? run.tracePath : QString();
    if (run.workspace && !m_announcedNotes && startedFromNotes(trace, selection.calls())) {
        m_announcedNotes = true;
        m_banner->showNotice(Tr::tr("This run started from the notes of an earlier run, so it may skip work. Clear "
                                    "them to start afresh."),
                             Tr::tr("Notes…"), [this] { showNotes(this, m_controller); });
    }
    run.isRecording() ? announceWarnings(trace) : announce(run);
    if (std::exchange(m_bookmarks, trace.bookmarks.size()) < trace.bookmarks.size()) {
        m_docks->hunt().show();
        m_docks->hunt().raise();
    }
    if (!std::exchange(m_isAsking, run.needsApproval) && run.needsApproval)
        approveSending(this, m_controller);
}

/// A recording's trace is made anew as it grows, so its warnings are told apart by their words.
void MainWindow::announceWarnings(const Trace& trace)
{
    constexpr qsizetype mostShown = 3;
    QStringList fresh;
    for (const Event& event : trace.events) {
        const QString warning = event.kind == EventKind::Warning ? describe(event.why) : QString();
        if (!warning.isEmpty() && !m_announcedWarnings.contains(warning)) {
            m_announcedWarnings.insert(warning);
            fresh.append(warning);
        }
    }
    if (fresh.size() > mostShown) {
        m_banner->showNotice(Tr::tr("%1 (and %Ln more warning(s))", nullptr, int(fresh.size()) - 1).arg(fresh.first()),
                             Tr::tr("Show All"), [this] { showRecordingDetails(this, m_controller); });
    } else if (!fresh.isEmpty()) {
        m_banner->showNotice(fresh.join(u'\n'));
    }
}

void MainWindow::announce(const RunState& run)
{
    const Trace& trace = run.snapshot.trace;
    QStringList problems;
    for (; m_announcedEvent < trace.events.lastId();) {
        const Event& event = trace.events[{++m_announcedEvent.value}];
        const bool isPlainEnd = event.why.rule == Rule::Answered || event.why.rule == Rule::Stopped;
        if (event.kind == EventKind::Warning || (event.kind == EventKind::Stop && !isPlainEnd))
            problems.append(describe(event.why));
    }
    const std::optional<Reason> earlier = std::exchange(m_announcedNotice, run.notice);
    if (!problems.isEmpty())
        m_banner->showProblem(problems.join(u'\n'));
    else if (run.notice && run.notice != earlier && run.notice->rule == Rule::WindowTooSmall)
        m_banner->showProblem(describe(*run.notice));
    else if (run.notice && run.notice != earlier)
        m_banner->showNotice(describe(*run.notice));
    else if (!run.notice && earlier && m_banner->message() == describe(*earlier))
        m_banner->dismiss();
}

} // namespace workset
