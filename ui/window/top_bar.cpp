#include "ui/window/top_bar.h"

#include "core/base/language.h"
#include "core/base/tr.h"
#include "core/tools/tool.h"
#include "ui/dialogs/recording_details.h"
#include "ui/kit/action_title.h"
#include "ui/kit/painting.h"
#include "ui/panels/wording.h"
#include "ui/window/strategy_picker.h"

#include <QApplication>

namespace workset {
namespace {

const QStringList toggledPresets{"eager", "jit"};

QList<Segments::Segment> strategySegments()
{
    QList<Segments::Segment> segments;
    for (const QString& name : toggledPresets) {
        const Result<Strategy> preset = loadStrategy(name, toolNames());
        segments.append(
            {preset ? translatedData(preset->title) : name, preset ? translatedData(preset->description) : QString()});
    }
    return segments << Segments::Segment{Tr::tr("More"), Tr::tr("Other strategies"), true};
}

QPushButton* buttonFor(QAction* action, const QString& help)
{
    auto* button = new QPushButton;
    button->setObjectName(action->objectName() + "Button");
    button->setFocusPolicy(Qt::TabFocus);
    const auto follow = [=] {
        button->setText(withoutMnemonic(titleOf(*action)));
        button->setEnabled(action->isEnabled());
        button->setToolTip(plainTip(help, action->shortcut().toString(QKeySequence::NativeText)));
    };
    QObject::connect(action, &QAction::changed, button, follow);
    QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
    follow();
    return button;
}

void setChoiceText(QPushButton& button, const QString& text, const QString& tip)
{
    const QFontMetrics metrics = button.fontMetrics();
    button.setText(withoutMnemonic(metrics.elidedText(text, Qt::ElideMiddle, 11 * metrics.height())));
    button.setToolTip(plainTip(tip));
}

} // namespace

TopBar::TopBar(Controller& controller, Menus& menus)
    : m_controller(controller), m_workspace(new QPushButton), m_task(new QLineEdit), m_model(new QPushButton),
      m_strategy(new Segments(Segments::Bold, strategySegments())),
      m_recordedTask(new LineLabel(QApplication::font(), &Theme::text)),
      m_harness(new LineLabel(smallFont(), &Theme::muted))
{
    m_workspace->setObjectName("workspaceButton");
    m_workspace->setAccessibleName(Tr::tr("Workspace"));
    m_workspace->setMenu(menus.workspaces);
    m_model->setObjectName("modelButton");
    m_model->setAccessibleName(Tr::tr("Model"));
    m_model->setMenu(menus.models);
    m_task->setObjectName("task");
    m_task->setAccessibleName(Tr::tr("Task"));
    m_task->setPlaceholderText(Tr::tr("What should the agent find? Type a question or paste a bug report."));
    m_task->setMaxLength(std::numeric_limits<int>::max());
    m_task->setToolTip(plainTip(Tr::tr("What the agent is asked. Enter starts the run."), Tr::tr("Task")));
    m_strategy->setObjectName("strategy");
    m_strategy->setAccessibleName(Tr::tr("Strategy"));
    QPushButton* run =
        buttonFor(menus.run, Tr::tr("Makes calls until the model answers. While it runs, this pauses it."));
    run->setDefault(true);
    run->setFont(strongFont());
    run->setMinimumWidth(run->fontMetrics().horizontalAdvance(Tr::tr("Run Again")) + 26);

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(8, 2, 8, 8);
    layout->setSpacing(6);
    m_recordedTask->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_recordedTask->setObjectName("recordedTask");
    m_forRuns = {
        m_task,
        m_model,
        m_strategy,
        run,
        buttonFor(menus.step, Tr::tr("Makes one call, and waits.")),
        buttonFor(menus.stop, Tr::tr("Ends the run, also in the middle of a call.")),
        buttonFor(menus.compare, Tr::tr("Runs this task under several strategies, and shows them side by side."))};
    m_forRecordings = {
        m_recordedTask, m_harness,
        buttonFor(menus.details, Tr::tr("The session's id, retries, compactions and warnings.")),
        buttonFor(menus.diff, Tr::tr("Explains the difference in cost between this session and another."))};
    layout->addWidget(m_workspace);
    for (QWidget* widget : m_forRuns + m_forRecordings)
        layout->addWidget(widget, widget == m_task || widget == m_recordedTask ? 1 : 0);
    m_recordedTask->setContentsMargins(6, 0, 6, 0);
    m_harness->setContentsMargins(6, 0, 6, 0);
    setFocusProxy(m_task);

    connect(m_task, &QLineEdit::textEdited, &controller, &Controller::setTask);
    connect(m_task, &QLineEdit::returnPressed, this, [this, &menus] {
        if (!m_controller.selection().run().isMoving && menus.run->isEnabled())
            menus.run->trigger();
    });
    connect(&menus, &Menus::taskFocusRequested, this, [this] {
        m_task->setFocus();
        m_task->selectAll();
    });
    const auto pick = [this] {
        pickStrategy(window(), m_controller, m_strategy->mapToGlobal(m_strategy->rect().bottomRight() + QPoint(0, 6)));
    };
    connect(&menus, &Menus::strategiesRequested, this, pick);
    connect(m_strategy, &Segments::chosen, this, [=, this](int index) {
        if (index < toggledPresets.size())
            m_controller.chooseStrategy(toggledPresets[index]);
        else
            pick();
    });
    connect(&controller, &Controller::taskChanged, this, &TopBar::refresh);
    connect(&controller, &Controller::choicesChanged, this, &TopBar::refresh);
    connect(&controller.selection(), &Selection::runChanged, this, &TopBar::refresh);
    refresh();
}

void TopBar::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.fillRect(rect(), theme().surface);
    painter.fillRect(rect().adjusted(0, height() - 1, 0, 0), theme().hairline);
}

void TopBar::refresh()
{
    const bool isRecording = m_controller.selection().run().isRecording();
    const bool isLesson = m_controller.showsLessonRun();
    const QList<QWidget*> shown = isLesson      ? QList<QWidget*>{m_recordedTask, m_harness}
                                  : isRecording ? m_forRecordings
                                                : m_forRuns;
    for (QWidget* widget : m_forRuns + m_forRecordings)
        widget->setHidden(!shown.contains(widget));
    if (isRecording || isLesson) {
        const Trace& trace = m_controller.selection().trace();
        m_recordedTask->setText(oneLine(trace.task(), 400));
        m_harness->setText(isLesson ? Tr::tr("Strategy: %1").arg(translatedData(m_controller.choices().strategy.title))
                                    : describeRecording(trace));
    }
    if (m_task->text() != m_controller.task()) {
        m_task->setText(m_controller.task());
        m_task->setCursorPosition(0);
    }
    const QString source = isLesson ? QString() : m_controller.selection().sourceName();
    setChoiceText(*m_workspace, source.isEmpty() ? Tr::tr("Open") : source.section(u'/', -1),
                  source.isEmpty() ? Tr::tr("A folder, a demo or a trace") : source);

    const Choices& choices = m_controller.choices();
    const Seat& seat = m_controller.setup().seat;
    const QString name = choices.byHand              ? Tr::tr("Me")
                         : choices.model.isOffline() ? modelTitle(seat.name)
                                                     : seat.name.section(u':', 1);
    const bool isExplorer = !choices.byHand && seat.name == QLatin1String(ModelChoice::explorer);
    setChoiceText(*m_model, m_controller.isConnecting() ? Tr::tr("Connecting…") : name,
                  isExplorer ? Tr::tr("A deterministic heuristic, not an LLM. It uses no network.")
                             : (name + u'\n' + seat.endpoint).trimmed());

    const auto preset = int(toggledPresets.indexOf(choices.strategy.name));
    const auto more = int(toggledPresets.size());
    m_strategy->setText(more, preset < 0 ? oneLine(translatedData(choices.strategy.title), 16) : Tr::tr("More"));
    m_strategy->setCurrent(preset < 0 ? more : preset);
}

} // namespace workset
