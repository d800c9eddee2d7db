#pragma once

#include "ui/kit/banner.h"
#include "ui/kit/line_label.h"
#include "ui/lab/experiment_job.h"
#include "ui/lab/result_view.h"

#include <QProgressBar>
#include <QScrollArea>

namespace workset {

/// An experiment's page with what every one has around it: what it runs on, Run and Cancel, progress and the result.
class ExperimentView : public QWidget {
    Q_OBJECT
public:
    enum class State : quint8 { Empty, Running, Done, Stopped, Failed };

    ExperimentView(Controller& controller, ExperimentPage* page);

    const ExperimentPage::About& about() const { return m_page->about(); }
    State state() const { return m_state; }
    void run();
    void cancel();

signals:
    void stateChanged();
    void traceRequested(const QString& path);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* makeHead();
    QString whyNotOffered() const;
    QString describeInputs() const;
    void setState(State state);
    void refresh();
    void showProgress(const QString& what, qint64 done, qint64 total);
    void showResult(const LabResult& measured);
    void askApproval(const LabEstimate& estimate, const Setup& setup);
    void end(const Result<LabResult>& result);
    void saveJson();

    Controller& m_controller;
    ExperimentPage* m_page;
    LineLabel* m_inputs;
    QPushButton* m_run;
    QPushButton* m_saveJson;
    QProgressBar* m_progress;
    LineLabel* m_status;
    Banner* m_banner;
    WrappedLabel* m_placeholder;
    ResultView* m_result;
    QScrollArea* m_scroll;
    State m_state = State::Empty;
    std::optional<LabResult> m_measured;
    /// What the result on show was run on, which the main window may have left since.
    QString m_measuredInputs;
    ExperimentJob m_job;
};

} // namespace workset
