#include "ui/lessons/lesson_panel.h"

#include "core/base/tr.h"
#include "ui/lessons/large_type.h"
#include "ui/lessons/lesson_progress.h"

#include <QApplication>
#include <QKeyEvent>
#include <QScrollBar>

namespace workset {
namespace {

class StepStrip : public QWidget {
public:
    explicit StepStrip(const LessonPlayer& player) : m_player(player)
    {
        setFixedHeight(12);
        setAccessibleName(Tr::tr("Progress through the lesson"));
    }

protected:
    void paintEvent(QPaintEvent*) override
    {
        QPainter painter(this);
        if (m_player.isOpen())
            paintSteps(painter, QRectF(0, 2, width(), 4), m_player.page().step, m_player.stepCount());
    }

private:
    const LessonPlayer& m_player;
};

QPushButton* lessonButton(const QString& name, const QString& text, const QString& help)
{
    auto* button = new QPushButton(text);
    button->setObjectName(name);
    button->setToolTip(plainTip(help));
    return button;
}

} // namespace

LessonPanel::LessonPanel(LessonPlayer& player)
    : Panel("lesson", Tr::tr("Lesson"),
            Tr::tr("Each step sets up a run and frames the panel to look at. Its figures are measured as you go; point "
                   "at one to see how.")),
      m_player(player), m_steps(new StepStrip(player)), m_scroll(new QScrollArea), m_page(new PageView),
      m_status(new LineLabel(smallFont(), &Theme::muted)), m_notes(new QCheckBox(Tr::tr("Teacher's notes"))),
      m_back(lessonButton("lessonBack", Tr::tr("Back"), Tr::tr("The step before (Page Up)"))),
      m_next(lessonButton("lessonNext", {}, Tr::tr("Go on (Page Down or Enter). A digit chooses an option.")))
{
    m_page->setFont(sizedFont(fontInfo().pixelSize() * 1.1));
    m_scroll->setWidget(m_page);
    m_scroll->setWidgetResizable(true);
    m_scroll->setFrameShape(QFrame::NoFrame);
    m_scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_scroll->setFocusPolicy(Qt::NoFocus);
    m_scroll->viewport()->setAutoFillBackground(false);
    m_page->setAutoFillBackground(false);
    m_status->setObjectName("lessonStatus");
    m_notes->setObjectName("showNotes");
    m_notes->setFont(smallFont());
    m_next->setDefault(true);

    auto* status = new QHBoxLayout;
    status->addWidget(m_status, 1);
    status->addWidget(m_notes);
    body().setContentsMargins(12, 0, 12, 10);
    body().addWidget(m_steps);
    body().addWidget(m_scroll, 1);
    body().addLayout(status);
    body().addLayout(buttonRow());
    setFocusProxy(m_next);
    for (QWidget* widget : std::initializer_list<QWidget*>{m_scroll, m_notes, m_back, m_next})
        widget->installEventFilter(this);

    connect(m_page, &PageView::chosen, &player, &LessonPlayer::choose);
    connect(m_page, &PageView::failed, this, &LessonPanel::failed);
    connect(m_back, &QPushButton::clicked, &player, &LessonPlayer::back);
    connect(m_next, &QPushButton::clicked, this, &LessonPanel::goOn);
    connect(m_notes, &QCheckBox::toggled, this, [this](bool isOn) {
        refresh();
        if (isOn)
            m_scroll->verticalScrollBar()->triggerAction(QScrollBar::SliderToMaximum);
    });
    connect(&player, &LessonPlayer::changed, this, &LessonPanel::refresh);
    connect(&player, &LessonPlayer::opened, this, [this] { m_shown = {-1, false}; });
}

QLayout* LessonPanel::buttonRow()
{
    QPushButton* close = lessonButton("lessonClose", Tr::tr("Close"), Tr::tr("Leave the lesson"));
    QPushButton* present = lessonButton("lessonPresent", Tr::tr("Present"), Tr::tr("Show it full screen (F11)"));
    auto* row = new QHBoxLayout;
    row->setSpacing(6);
    for (QPushButton* button : {close, present, m_back, m_next}) {
        button->setMinimumWidth(1);
        row->addWidget(button);
    }
    row->insertStretch(2);
    connect(close, &QPushButton::clicked, &m_player, &LessonPlayer::close);
    connect(present, &QPushButton::clicked, this, &LessonPanel::presentingRequested);
    return row;
}

void LessonPanel::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    auto* focused = qobject_cast<QAbstractButton*>(focusWidget());
    if (event->modifiers() & (Qt::ControlModifier | Qt::AltModifier))
        Panel::keyPressEvent(event);
    else if (key >= Qt::Key_1 && key <= Qt::Key_9)
        m_player.choose(key - Qt::Key_1);
    else if (key == Qt::Key_PageDown)
        m_player.forward();
    else if (key == Qt::Key_PageUp)
        m_player.back();
    else if (key == Qt::Key_Return || key == Qt::Key_Enter)
        (focused && !focused->isChecked() ? focused : m_next)->click();
    else
        Panel::keyPressEvent(event);
}

bool LessonPanel::eventFilter(QObject* watched, QEvent* event)
{
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    // The scroll area would take the page keys from an option, and the buttons the arrows from the text.
    if (key == Qt::Key_PageDown || key == Qt::Key_PageUp) {
        keyPressEvent(static_cast<QKeyEvent*>(event));
        return true;
    }
    if (key == Qt::Key_Down || key == Qt::Key_Up) {
        m_scroll->verticalScrollBar()->triggerAction(key == Qt::Key_Down ? QScrollBar::SliderSingleStepAdd
                                                                         : QScrollBar::SliderSingleStepSub);
        return true;
    }
    return Panel::eventFilter(watched, event);
}

void LessonPanel::refresh()
{
    if (!m_player.isOpen())
        return;
    LessonPage page = m_player.page();
    m_notes->setEnabled(!page.notes.isEmpty());
    if (!m_notes->isChecked())
        page.notes = {};
    // A button that is about to be disabled would hand the keyboard to another panel.
    if (QWidget* focused = QApplication::focusWidget(); isAncestorOf(focused) &&
                                                        m_shown != std::pair(page.step, page.isRevealed) &&
                                                        (focused != m_back || !m_player.canGoBack()))
        m_next->setFocus();
    m_page->setPage(page);
    setHeading(m_player.title());
    const QString score = describeScore(m_player);
    m_status->setText(m_player.isBusy() ? Tr::tr("Running…") : score.isEmpty() ? describeStep(m_player) : score);
    m_steps->setAccessibleDescription(describeStep(m_player));
    m_steps->update();
    m_back->setEnabled(page.step > 0 || page.isRevealed);
    m_next->setText(revealsNext(m_player)                  ? Tr::tr("Reveal")
                    : page.step + 1 < m_player.stepCount() ? Tr::tr("Next")
                                                           : Tr::tr("Finish"));
    scrollToNews();
}

void LessonPanel::scrollToNews()
{
    // The scroll area must know the page's new height first.
    QEvent layout(QEvent::LayoutRequest);
    QCoreApplication::sendEvent(m_scroll, &layout);
    const LessonPage& page = m_player.page();
    if (const std::pair now(page.step, page.isRevealed); std::exchange(m_shown, now) != now)
        m_scroll->verticalScrollBar()->setValue(page.isRevealed ? m_page->topOfOutcome() : 0);
}

void LessonPanel::goOn()
{
    if (m_player.canGoForward())
        m_player.forward();
    else if (!m_player.isBusy())
        m_player.close();
}

} // namespace workset
