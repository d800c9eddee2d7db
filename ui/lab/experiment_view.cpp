#include "ui/lab/experiment_view.h"

#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/base/user_files.h"
#include "core/lab/lab_text.h"
#include "ui/dialogs/dialogs.h"
#include "ui/dialogs/form_dialog.h"
#include "ui/kit/file_chooser.h"
#include "ui/kit/painting.h"
#include "ui/share/export_dialog.h"

#include <QUrl>

namespace workset {
namespace {

using Uses = ExperimentPage::Uses;

/// The user's own run may have used part of a script, so an offline model is seated anew.
Result<Setup> setupForLab(Setup setup, const ModelChoice& model)
{
    if (!model.isOffline())
        return setup;
    const Result<Seat> seat = makeSeat(model, ProfileLibrary());
    if (!seat)
        return seat.error();
    setup.seat.model = seat->model;
    return setup;
}

} // namespace

ExperimentView::ExperimentView(Controller& controller, ExperimentPage* page)
    : m_controller(controller), m_page(page), m_inputs(new LineLabel(smallFont(), &Theme::muted)),
      m_run(new QPushButton), m_saveJson(new QPushButton(Tr::tr("Save JSON…"))), m_progress(new QProgressBar),
      m_status(new LineLabel(smallFont(), &Theme::accent)), m_banner(new Banner),
      m_placeholder(new WrappedLabel({}, font(), &Theme::muted)),
      m_result(new ResultView(page->liveControls()->layout()->count() > 0 ? page->liveControls() : nullptr)),
      m_scroll(new QScrollArea)
{
    m_inputs->setObjectName("inputs");
    m_inputs->setToolTip(plainTip(Tr::tr("The experiment takes these from the main window. Change them there.")));
    m_status->setToolTip(plainTip(Tr::tr("How far the experiment has come, or what its result was run on.")));
    m_scroll->setAccessibleName(Tr::tr("Result"));
    m_run->setObjectName("runExperiment");
    m_placeholder->setObjectName("placeholder");
    m_placeholder->setAlignment(Qt::AlignCenter);
    m_progress->setTextVisible(false);
    m_progress->setFixedHeight(4);
    m_progress->setAccessibleName(Tr::tr("Progress"));

    auto* body = new QWidget;
    auto* column = new QVBoxLayout(body);
    column->setContentsMargins(16, 12, 16, 16);
    column->addWidget(m_result);
    column->addWidget(m_placeholder, 100);
    column->addStretch(1);
    m_scroll->setWidget(body);
    m_scroll->setWidgetResizable(true);
    m_scroll->setFrameShape(QFrame::NoFrame);
    m_scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(makeHead());
    auto* rule = new QWidget;
    rule->setFixedHeight(1);
    rule->setBackgroundRole(QPalette::Mid);
    rule->setAutoFillBackground(true);
    layout->addWidget(rule);
    layout->addWidget(m_progress);
    layout->addWidget(m_banner);
    layout->addWidget(m_scroll, 1);
    for (QPushButton* button : findChildren<QPushButton*>())
        button->setAutoDefault(false);

    connect(m_run, &QPushButton::clicked, this, [this] { m_job.isRunning() ? cancel() : run(); });
    connect(m_saveJson, &QPushButton::clicked, this, &ExperimentView::saveJson);
    connect(&m_job, &ExperimentJob::progressed, this, &ExperimentView::showProgress);
    connect(&m_job, &ExperimentJob::partlyDone, this, &ExperimentView::showResult);
    connect(&m_job, &ExperimentJob::approvalNeeded, this, &ExperimentView::askApproval);
    connect(&m_job, &ExperimentJob::ended, this, &ExperimentView::end);
    connect(m_result, &ResultView::failed, m_banner, &Banner::showProblem);
    connect(m_result, &ResultView::traceRequested, this, &ExperimentView::traceRequested);
    connect(page, &ExperimentPage::traceRequested, this, &ExperimentView::traceRequested);
    connect(page, &ExperimentPage::liveControlChanged, this, [this] {
        if (m_measured)
            showResult(*m_measured);
    });
    connect(page, &ExperimentPage::offerChanged, this, &ExperimentView::refresh);
    connect(&controller, &Controller::choicesChanged, this, &ExperimentView::refresh);
    connect(&controller, &Controller::taskChanged, this, &ExperimentView::refresh);
    connect(&controller.selection(), &Selection::runChanged, this, &ExperimentView::refresh);
    refresh();
}

QWidget* ExperimentView::makeHead()
{
    auto* head = new QWidget;
    head->setBackgroundRole(QPalette::Base);
    head->setAutoFillBackground(true);
    auto* title = new LineLabel(figureFont(), &Theme::text);
    title->setText(about().title);
    m_run->setMinimumWidth(5 * fontMetrics().height());
    auto* top = new QHBoxLayout;
    top->addWidget(title);
    top->addSpacing(12);
    top->addWidget(m_status, 1);
    top->addStretch();
    auto* exportPage = new QPushButton(Tr::tr("Export as a Web Page…"));
    exportPage->setObjectName("exportComparison");
    top->addWidget(exportPage);
    exportPage->hide();
    connect(this, &ExperimentView::stateChanged, exportPage, [this, exportPage] {
        exportPage->setVisible(about().key == "compare" && m_measured && m_state != State::Running);
    });
    connect(exportPage, &QPushButton::clicked, this,
            [this] { new ExportDialog(this, m_measured.value(), ExportFormat::Page); });
    top->addWidget(m_saveJson);
    top->addWidget(m_run);
    auto* column = new QVBoxLayout(head);
    column->setContentsMargins(16, 12, 16, 10);
    column->setSpacing(4);
    column->addLayout(top);
    column->addWidget(new WrappedLabel(about().question, font()));
    column->addSpacing(4);
    column->addWidget(m_page);
    column->addSpacing(2);
    column->addWidget(m_inputs);
    return head;
}

void ExperimentView::run()
{
    if (m_job.isRunning() || !whyNotOffered().isEmpty())
        return;
    const Result<ExperimentPage::Work> work = m_page->prepare();
    if (!work)
        return m_banner->showProblem(work.error().message);
    m_banner->dismiss();
    m_measured.reset();
    m_measuredInputs = describeInputs();
    const ModelChoice model = about().uses == Uses::Nothing ? ModelChoice() : m_controller.choices().model;
    m_job.start(about().key, std::bind_front(setupForLab, m_controller.setup(), model), *work);
    showProgress(Tr::tr("Running"), 0, 0);
    setState(State::Running);
}

void ExperimentView::cancel()
{
    if (!m_job.isRunning())
        return;
    m_job.cancel();
    showProgress({}, 0, 0);
}

void ExperimentView::showEvent(QShowEvent*)
{
    refresh();
}

QString ExperimentView::whyNotOffered() const
{
    if (const QString own = m_page->whyNotOffered(); !own.isEmpty())
        return own;
    if (about().uses >= Uses::Workspace && !m_controller.selection().run().workspace)
        return Tr::tr("This experiment runs in a workspace. Open a folder or a demo in the main window.");
    if (about().uses >= Uses::Task && m_controller.task().trimmed().isEmpty())
        return Tr::tr("This experiment needs a task. Type one in the main window.");
    return {};
}

QString ExperimentView::describeInputs() const
{
    const std::optional<Workspace>& workspace = m_controller.selection().run().workspace;
    const Seat& seat = m_controller.setup().seat;
    QStringList parts;
    if (about().uses >= Uses::Model)
        parts.append(describeOrigin({.model = seat.name, .profile = seat.profile.name}));
    if (const std::optional<Tokens> budget = m_controller.choices().offloadBudget;
        about().uses >= Uses::Model && budget)
        parts.append(Tr::tr("Offload budget: %1.").arg(formatCount(*budget)));
    if (about().uses >= Uses::Workspace && workspace) {
        parts.append(Tr::tr("Workspace: %1, %Ln file(s).", nullptr, int(workspace->files().size()))
                         .arg(workspace->source().section(u'/', -1)));
    }
    if (about().uses >= Uses::Task && !m_controller.task().isEmpty())
        parts.append(Tr::tr("Task: %1").arg(oneLine(m_controller.task(), 300)));
    return parts.join(u' ');
}

void ExperimentView::setState(State state)
{
    m_state = state;
    refresh();
    emit stateChanged();
}

void ExperimentView::refresh()
{
    const bool isRunning = m_state == State::Running;
    const QString refusal = whyNotOffered();
    const QString inputs = describeInputs();
    m_inputs->setText(inputs);
    m_inputs->setVisible(!inputs.isEmpty());
    m_page->setEnabled(!isRunning);
    m_run->setText(isRunning ? Tr::tr("Cancel") : Tr::tr("Run"));
    m_run->setToolTip(isRunning ? Tr::tr("Esc") : refusal.isEmpty() ? Tr::tr("F5") : plainTip(refusal));
    m_run->setEnabled(isRunning || refusal.isEmpty());
    m_run->setDefault(!isRunning && isVisible());
    m_saveJson->setVisible(m_measured && !isRunning);
    m_progress->setVisible(isRunning);
    m_result->setVisible(m_measured.has_value());
    m_placeholder->setVisible(!m_measured);
    m_placeholder->setText(isRunning            ? Tr::tr("The result will appear here.")
                           : !refusal.isEmpty() ? refusal
                           : m_state == State::Empty && !about().firstStep.isEmpty() ? about().firstStep
                           : m_state == State::Empty
                               ? Tr::tr("Press Run. Each row and point of the result opens the trace behind it.")
                               : Tr::tr("There is no result. Press Run to try again."));
    if (!isRunning) {
        const bool isOutdated = m_measured && !inputs.isEmpty() && inputs != m_measuredInputs;
        m_status->setText(isOutdated ? Tr::tr("The result below is from before a change. %1").arg(m_measuredInputs)
                                     : QString());
    }
}

void ExperimentView::showProgress(const QString& what, qint64 done, qint64 total)
{
    constexpr int steps = 1000;
    m_progress->setRange(0, total > 0 ? steps : 0);
    m_progress->setValue(total > 0 ? int(steps * done / total) : 0);
    m_status->setText(m_job.isCancelled() ? Tr::tr("Cancelling…")
                      : total > 0
                          ? Tr::tr("%1 of %2 · %3").arg(formatCount(done), formatCount(total), oneLine(what, 200))
                          : oneLine(what, 200) + u'…');
}

void ExperimentView::showResult(const LabResult& measured)
{
    m_measured = measured;
    LabResult shown = m_page->derive(measured);
    if (m_job.isRunning() && !shown.verdict.isEmpty())
        shown.verdict = Tr::tr("So far: %1").arg(shown.verdict);
    m_result->setResult(shown);
    refresh();
}

void ExperimentView::askApproval(const LabEstimate& estimate, const Setup& setup)
{
    if (m_job.isCancelled())
        return;
    const Seat& seat = setup.seat;
    auto* dialog = new FormDialog(
        this,
        seat.leavesMachine ? Tr::tr("Send to %1?").arg(QUrl(seat.endpoint).host()) : Tr::tr("Run a Paid Experiment?"),
        seat.leavesMachine
            ? Tr::tr("What the runs preload, and whatever the model reads, will leave your machine for %1.")
                  .arg(seat.endpoint)
            : Tr::tr("The model at %1 has a price.").arg(seat.endpoint),
        seat.leavesMachine ? Tr::tr("Send") : Tr::tr("Run"));
    if (estimate.sample && !estimate.sample->trace.calls.empty()) {
        dialog->add({}, plainLabel(Tr::tr("The largest first request, in tokens:"), true));
        dialog->add({}, blocksToSend(*estimate.sample, CallId{0}));
    }
    dialog->add({}, plainLabel(describeEstimate(estimate, setup).join(u'\n')))->setObjectName("estimate");
    connect(dialog, &QDialog::finished, this,
            [this](int result) { result == QDialog::Accepted ? m_job.approve(true) : cancel(); });
    connect(&m_job, &ExperimentJob::ended, dialog, &QDialog::reject);
    dialog->start();
}

void ExperimentView::end(const Result<LabResult>& result)
{
    if (result) {
        showResult(*result);
    } else if (m_measured) {
        m_measured->isComplete = false;
        showResult(*m_measured);
    }
    if (result && result->isComplete)
        return setState(State::Done);
    if (!result && !m_job.isCancelled()) {
        m_banner->showProblem(result.error().message);
        return setState(State::Failed);
    }
    const QString how = m_job.isCancelled() ? Tr::tr("Cancelled.") : Tr::tr("It stopped early.");
    m_banner->showNotice(m_measured ? how + u' ' + Tr::tr("The result below is partial.") : how);
    setState(State::Stopped);
}

void ExperimentView::saveJson()
{
    const QByteArray json = labJson(m_page->derive(m_measured.value())).dump(2) + '\n';
    chooseNewFile(this, "JSON (*.json)", about().key + ".json", [this, json](const QString& path) {
        if (const Result<> saved = writeFile(path, json); !saved)
            m_banner->showProblem(saved.error().message);
    });
}

} // namespace workset
