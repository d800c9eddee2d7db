#pragma once

#include "ui/lab/experiment_page.h"

#include <QThread>
#include <QTimer>

#include <condition_variable>

namespace workset {

/// Runs an experiment on a thread of its own, since one can last an hour. Its signals come on the owner's thread, and
/// of progress and partial results only the newest, a few times a second.
class ExperimentJob : public QObject {
    Q_OBJECT
public:
    /// Gives the setup, or why there is none. It runs on the job's thread.
    using MakeSetup = std::function<Result<Setup>()>;

    ExperimentJob();
    /// Cancels, and waits for the step under way.
    ~ExperimentJob() override;

    void start(const QString& experiment, MakeSetup setup, ExperimentPage::Work work);
    void cancel() { m_stop.request_stop(); }
    /// Answers `approvalNeeded`.
    void approve(bool isApproved);
    bool isRunning() const { return m_thread != nullptr; }
    bool isCancelled() const { return m_stop.stop_requested(); }

signals:
    void progressed(const QString& what, qint64 done, qint64 total);
    void partlyDone(const workset::LabResult& result);
    void approvalNeeded(const workset::LabEstimate& estimate, const workset::Setup& setup);
    void ended(const workset::Result<workset::LabResult>& result);

private:
    struct Count {
        QString what;
        qint64 done = 0;
        qint64 total = 0;
    };

    Laboratory::Options optionsFor(const QString& experiment, const Setup& setup);
    void deliverNews();

    std::unique_ptr<QThread> m_thread;
    std::stop_source m_stop;
    QTimer m_newsTimer;
    std::mutex m_mutex;
    std::condition_variable_any m_answered;
    std::optional<bool> m_answer;
    std::optional<Count> m_count;
    std::optional<LabResult> m_partial;
};

} // namespace workset
