#include "ui/window/status_bar.h"

#include "core/base/language.h"
#include "core/base/phrasebook.h"
#include "core/base/tr.h"
#include "ui/dialogs/form_dialog.h"
#include "ui/kit/home_path.h"
#include "ui/kit/painting.h"

#include <QSlider>

namespace workset {
namespace {

/// The wait between offline calls, from slow to none.
constexpr std::array<Millis, 7> paces{3000, 2000, 1200, 800, 500, 200, 0};

QString describeFeed(const RunState& run)
{
    const QString path = withTilde(run.tracePath);
    if (run.isPartial)
        return Tr::tr("Only the start of %1 has been read.").arg(path);
    switch (run.feed) {
    case RunState::Feed::Log: return Tr::tr("Showing %1, and following it if it grows.").arg(path);
    case RunState::Feed::Proxy: return run.hasTask ? Tr::tr("Trace: %1").arg(path) : Tr::tr("No call has arrived yet.");
    case RunState::Feed::None: break;
    }
    return Tr::tr("Trace: %1").arg(path);
}

QString describeRun(const Controller& controller, const Selection& selection)
{
    const RunState& run = selection.run();
    const QString saved = run.tracePath.isEmpty() ? QString() : Tr::tr("Trace: %1").arg(withTilde(run.tracePath));
    if (controller.showsLessonRun())
        return Tr::tr("The lesson made this run. Look at any call or block; close the lesson to run your own.");
    if (run.isRecording())
        return describeFeed(run);
    const Reason outcome = selection.trace().outcomeOf(run.branch);
    const QString state = run.isMoving
                              ? (controller.isPausing() ? Tr::tr("Pausing after this call…") : Tr::tr("Running."))
                          : run.notice                       ? describe(*run.notice)
                          : outcome.rule != Rule::Unfinished ? describe(outcome)
                          : !run.workspace ? (run.hasTask ? describe(outcome) : Tr::tr("Open a folder or a demo."))
                          : controller.choices().byHand ? Tr::tr("Your turn.")
                          : run.hasTask                 ? Tr::tr("Paused.")
                                                        : Tr::tr("Ready. Nothing is sent until you press Run.");
    return state + "  " + saved;
}

QString describeWork(const WorkProgress& work)
{
    return work.total > 0 ? Tr::tr("%1: %2 of %3").arg(work.what, formatCount(work.done), formatCount(work.total))
                          : work.what;
}

class WorkMeter : public QWidget {
public:
    explicit WorkMeter(const WorkProgress& work) : m_work(work)
    {
        setFixedSize(6 * fontMetrics().height(), 6);
        hide();
    }

protected:
    void paintEvent(QPaintEvent*) override
    {
        QPainter painter(this);
        const double share = double(m_work.done) / double(std::max<qint64>(1, m_work.total));
        fillRounded(painter, rect(), 3, theme().tint(theme().muted, 0.3));
        fillRounded(painter, QRectF(0, 0, width() * share, height()), 3, theme().accent);
    }

private:
    const WorkProgress& m_work;
};

} // namespace

StatusBar::StatusBar(Controller& controller)
    : m_controller(controller), m_status(new LineLabel(smallFont(), &Theme::muted)),
      m_meter(new WorkMeter(controller.desk().progress())), m_budget(countBox(0, Tr::tr("never"))),
      m_profile(new QComboBox)
{
    setFont(smallFont());
    m_status->setObjectName("status");
    m_status->setToolTip(plainTip(Tr::tr("How the run stands, and the file that its trace is saved in.")));
    m_status->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_budget->setObjectName("offloadBudget");
    m_budget->setKeyboardTracking(false);
    m_budget->setSingleStep(100);
    m_budget->setFixedWidth(5 * fontMetrics().height());
    m_profile->setObjectName("profile");
    m_profile->setMaxVisibleItems(30);
    const ProfileLibrary profiles;
    for (const Profile& profile : profiles.all()) {
        m_profile->addItem(profile.name);
        m_profile->setItemData(
            m_profile->count() - 1,
            plainTip(profile.description.isEmpty() ? profile.name : translatedData(profile.description)),
            Qt::ToolTipRole);
    }
    auto* pace = new QSlider(Qt::Horizontal);
    pace->setObjectName("pace");
    pace->setRange(0, int(paces.size()) - 1);
    pace->setPageStep(1);
    pace->setValue(
        int(std::ranges::lower_bound(paces, controller.preferences().pace(), std::greater()) - paces.begin()));
    pace->setFixedWidth(6 * fontMetrics().height());

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(14, 3, 12, 3);
    layout->setSpacing(6);
    layout->addWidget(m_meter);
    layout->addWidget(m_status, 1);
    const auto addDial = [&](const QString& name, QWidget* dial, const QString& help) {
        QLabel* label = plainLabel(name, true);
        label->setWordWrap(false);
        label->setBuddy(dial);
        dial->setAccessibleName(name);
        dial->setFixedHeight(fontMetrics().height() + 8);
        layout->addSpacing(8);
        for (QWidget* widget : {static_cast<QWidget*>(label), dial}) {
            widget->setToolTip(plainTip(help));
            connect(&controller.selection(), &Selection::runChanged, widget, [&controller, widget] {
                widget->setHidden(controller.selection().run().isRecording() || controller.showsLessonRun());
            });
            layout->addWidget(widget);
        }
    };
    addDial(
        Tr::tr("Offload budget"), m_budget,
        Tr::tr("When the results in the window add up to more tokens than this, the oldest leave a pointer behind."));
    addDial(Tr::tr("Profile"), m_profile,
            Tr::tr("The tokenizer, window, cache rules and prices that the figures follow."));
    addDial(Tr::tr("Pace"), pace, Tr::tr("How quickly an offline run goes from call to call."));

    connect(pace, &QSlider::valueChanged, this, [&controller](int index) {
        controller.preferences().setPace(paces.at(size_t(index)));
        controller.runner().setPace(paces.at(size_t(index)));
    });
    connect(m_budget, &QSpinBox::valueChanged, this, [&controller](int tokens) {
        controller.choose([=](Choices& choices) { choices.offloadBudget = std::max(1, tokens); });
    });
    connect(m_profile, &QComboBox::textActivated, this, [&controller](const QString& name) {
        ModelChoice model = controller.choices().model;
        model.profile = name;
        controller.chooseModel(model, controller.choices().byHand);
    });

    m_countdown.setInterval(250);
    connect(&m_countdown, &QTimer::timeout, this, &StatusBar::showStatus);
    connect(&controller, &Controller::workingChanged, this, &StatusBar::showStatus);
    for (const auto signal : {&FrontDesk::progressChanged, &FrontDesk::questionChanged})
        connect(&controller.desk(), signal, this, &StatusBar::showStatus);
    connect(&controller.runner(), &Runner::retrying, this, [this](const Retry& retry) {
        m_retry = retry;
        m_retryDue.setRemainingTime(retry.wait);
        m_countdown.start();
        showStatus();
    });
    connect(&controller.selection(), &Selection::runChanged, this, [this] {
        if (!m_controller.selection().run().isMoving)
            m_retry.reset();
        showStatus();
    });
    connect(&controller, &Controller::choicesChanged, this, &StatusBar::showChoices);
    showChoices();
}

void StatusBar::showStatus()
{
    if (m_retry && !m_retryDue.hasExpired()) {
        m_status->setColour(&Theme::bad);
        return m_status->setText(Tr::tr("Trying again in %1 s. Attempt %2 failed: %3")
                                     .arg(QString::number((m_retryDue.remainingTime() + 999) / 1000),
                                          QString::number(m_retry->attempt), shownText(m_retry->cause)));
    }
    m_countdown.stop();
    m_status->setColour(&Theme::muted);
    const WorkProgress& work = m_controller.desk().progress();
    m_meter->setVisible(work.total > 0);
    m_meter->update();
    m_status->setText(m_controller.desk().question()       ? Tr::tr("Waiting for your answer.")
                      : !work.what.isEmpty()               ? describeWork(work)
                      : !m_controller.slowWork().isEmpty() ? m_controller.slowWork()
                                                           : describeRun(m_controller, m_controller.selection()));
}

void StatusBar::showChoices()
{
    const Setup& setup = m_controller.setup();
    const std::optional<Strategy::Offload> offload =
        strategyFor(m_controller.selection().trace(), mainAgent, setup).pressure.offload;
    const QSignalBlocker quiet(m_budget);
    m_budget->setEnabled(offload.has_value());
    m_budget->setValue(offload ? int(offload->budget) : 0);
    if (m_profile->findText(setup.seat.profile.name) < 0)
        m_profile->addItem(setup.seat.profile.name);
    m_profile->setCurrentText(setup.seat.profile.name);
    showStatus();
}

} // namespace workset
