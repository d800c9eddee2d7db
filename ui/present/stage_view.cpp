#include "ui/present/stage_view.h"

#include "core/base/tr.h"
#include "ui/lessons/lesson_player.h"
#include "ui/present/stage_titles.h"

#include <QGuiApplication>
#include <QScreen>

namespace workset {

StageView::StageView(Controller& controller, LessonPlayer& player, QWidget* window)
    : QWidget(window, Qt::Window), m_controller(controller), m_selection(controller.selection()), m_player(player),
      m_remote(new RunRemote(controller, this)), m_header(new StageHeader(this)), m_window(new WindowCard(this)),
      m_moves(new SheetCard(this, "stageMoves")), m_detail(new SheetCard(this, "stageDetail")),
      m_figures(new FiguresRow(this)), m_words(new WordsCard(this)), m_comparisons(new ComparisonCard(this)),
      m_chart(new ChartCard(this)), m_footer(new StageFooter(this)), m_list(new KeyList(this)),
      m_job([this](const Frame& frame) { showFrame(frame); }),
      m_detailJob([this](const Sheet& sheet) { m_detail->setSheet(sheet); })
{
    setObjectName("stage");
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(Tr::tr("Presenting — Workset"));
    setAccessibleName(Tr::tr("Presentation"));
    setAccessibleDescription(Tr::tr("Page Down goes forward, H lists the keys, and Esc leaves."));
    setFocusPolicy(Qt::StrongFocus);

    // One change comes as several signals.
    m_refresh.setSingleShot(true);
    m_refresh.callOnTimeout(this, &StageView::refresh);
    const auto refreshSoon = [this] { m_refresh.start(0); };
    for (const auto signal : {&Selection::callChanged, &Selection::focusChanged})
        connect(&m_selection, signal, this, refreshSoon);
    for (const auto signal : {&Controller::choicesChanged, &Controller::workingChanged})
        connect(&controller, signal, this, &StageView::showEdges);
    connect(&controller.desk(), &FrontDesk::questionChanged, this, &StageView::showEdges);
    connect(&controller, &Controller::problem, this, &StageView::showProblem);
    connect(m_remote, &RunRemote::refused, this, &StageView::showProblem);
    connect(&player, &LessonPlayer::changed, this, &StageView::followLesson);
    connect(m_header, &StageHeader::strategyChosen, &controller, &Controller::chooseStrategy);
    connect(m_words, &WordsCard::chosen, &player, &LessonPlayer::choose);
    followLesson();
    if (!player.isOpen() && !player.isBusy() && !m_selection.call())
        setCover(Cover::Lessons);
}

void StageView::present()
{
    QList<QScreen*> others = QGuiApplication::screens();
    others.removeAll(parentWidget()->screen());
    showOn(others.value(0, parentWidget()->screen()));
}

void StageView::showOn(QScreen* screen)
{
    if (!isVisible()) {
        setWindowState(Qt::WindowNoState);
        setScreen(screen);
        setGeometry(screen->geometry());
        showFullScreen();
    }
    raise();
    activateWindow();
    setFocus();
}

void StageView::paintEvent(QPaintEvent*)
{
    QPainter(this).fillRect(rect(), isBlank() ? QColor(Qt::black) : theme().window);
}

bool StageView::event(QEvent* event)
{
    if (event->type() == QEvent::Resize)
        arrange();
    return QWidget::event(event);
}

void StageView::refresh()
{
    m_detailJob.cancel();
    if (!showsRun()) {
        m_job.cancel();
        return arrange();
    }
    const size_t files = m_selection.files().size();
    const StageSubject subject{m_selection.snapshot(),
                               m_selection.calls(),
                               m_remote->shownCall(),
                               m_selection.block(),
                               m_selection.marked(),
                               !m_selection.isFocusAutomatic(),
                               files > 0 ? std::optional(files) : std::nullopt};
    // A step must not wait for a walk over a long run. A lesson's runs are short, and its layout needs the sheet.
    const bool isLesson = m_player.isOpen();
    const bool comesLater = !isLesson && walksTheRun(topic());
    const auto detail = [subject, topic = topic()](const std::stop_token& stop) {
        return sheetOn(topic, subject, stop);
    };
    m_job.start([=](const std::stop_token& stop) {
        // A lesson stays on its call, in half the width, so it keeps no room for later ones.
        const std::span<const CallId> scaledTo = isLesson ? subject.callsSoFar() : subject.calls;
        const WindowPicture picture = pictureOf(subject.snapshot, scaledTo, subject.call);
        return Frame{picture, subject.chosenBlock(), fourFiguresOf(subject), movesSheet(subject, picture),
                     comesLater ? std::nullopt : std::optional(detail(stop))};
    });
    if (comesLater)
        m_detailJob.start(detail);
}

void StageView::followLesson()
{
    if (!m_player.isBusy())
        m_chosenTopic.reset();
    m_refresh.start(0);
}

void StageView::showFrame(const Frame& frame)
{
    m_window->setPicture(frame.picture, frame.outlined);
    m_figures->setFigures(frame.figures);
    m_moves->setSheet(frame.moves);
    if (frame.detail)
        m_detail->setSheet(*frame.detail);
    arrange();
}

void StageView::showEdges()
{
    const bool isLesson = m_player.isOpen();
    m_header->setTitle(isLesson ? titleOfLesson(m_player, m_selection) : titleOfRun(m_controller, *m_remote));
    StageProgress progress =
        isLesson ? progressOfLesson(m_player, m_words->hasMore()) : progressOfRun(m_selection, *m_remote);
    if (m_controller.desk().question() || m_selection.run().needsApproval)
        progress.problem = Tr::tr("A question is waiting in the main window.");
    else if (!m_problem.isEmpty())
        progress.problem = m_problem;
    m_footer->setProgress(std::move(progress));
}

void StageView::showProblem(const QString& message)
{
    m_problem = message;
    showEdges();
}

void StageView::setCover(Cover cover)
{
    m_cover = cover;
    if (cover == Cover::Keys)
        listKeys();
    if (cover == Cover::Lessons)
        listLessons();
    setCursor(isBlank() ? Qt::BlankCursor : Qt::ArrowCursor);
    arrange();
    update();
}

bool StageView::showsRun() const
{
    return m_selection.call() && (!m_player.isOpen() || m_player.page().scene);
}

SheetTopic StageView::topic() const
{
    return m_chosenTopic.value_or(topicOfLesson().value_or(m_player.isOpen() ? SheetTopic::Moves : SheetTopic::Reply));
}

std::optional<SheetTopic> StageView::topicOfLesson() const
{
    return m_player.isOpen() ? fromKey<SheetTopic>(m_player.page().panel.toStdString()) : std::nullopt;
}

} // namespace workset
