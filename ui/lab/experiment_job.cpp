#include "ui/lab/experiment_job.h"

namespace workset {

ExperimentJob::ExperimentJob()
{
    m_newsTimer.setInterval(120);
    m_newsTimer.callOnTimeout(this, &ExperimentJob::deliverNews);
}

ExperimentJob::~ExperimentJob()
{
    cancel();
    if (m_thread)
        m_thread->wait();
}

void ExperimentJob::start(const QString& experiment, MakeSetup setup, ExperimentPage::Work work)
{
    m_stop = {};
    m_count.reset();
    m_partial.reset();
    const auto outcome = std::make_shared<Result<LabResult>>();
    m_thread.reset(QThread::create([=, this, makeSetup = std::move(setup), run = std::move(work)] {
        if (const Result<Setup> made = makeSetup()) {
            Laboratory lab(optionsFor(experiment, *made));
            *outcome = run(lab);
        } else {
            *outcome = made.error();
        }
    }));
    connect(m_thread.get(), &QThread::finished, this, [this, outcome] {
        m_newsTimer.stop();
        m_thread->wait();
        m_thread.release()->deleteLater();
        emit ended(*outcome);
    });
    m_thread->start();
    m_newsTimer.start();
}

void ExperimentJob::approve(bool isApproved)
{
    const std::scoped_lock lock(m_mutex);
    m_answer = isApproved;
    m_answered.notify_all();
}

Laboratory::Options ExperimentJob::optionsFor(const QString& experiment, const Setup& setup)
{
    Laboratory::Options options{setup, newLabFolder(experiment), {m_stop.get_token()}};
    options.usesTitles = true;
    options.progress = [this](const QString& what, qint64 done, qint64 total) {
        const std::scoped_lock lock(m_mutex);
        m_count = Count{what, done, total};
    };
    options.partial = [this](const LabResult& result) {
        const std::scoped_lock lock(m_mutex);
        m_partial = result;
    };
    options.approve = [this, setup](const LabEstimate& estimate) {
        std::unique_lock lock(m_mutex);
        m_answer.reset();
        QMetaObject::invokeMethod(
            this, [=, this] { emit approvalNeeded(estimate, setup); }, Qt::QueuedConnection);
        m_answered.wait(lock, m_stop.get_token(), [this] { return m_answer.has_value(); });
        return m_answer.value_or(false);
    };
    return options;
}

void ExperimentJob::deliverNews()
{
    std::unique_lock lock(m_mutex);
    const std::optional<Count> count = std::exchange(m_count, std::nullopt);
    const std::optional<LabResult> partial = std::exchange(m_partial, std::nullopt);
    lock.unlock();
    if (count)
        emit progressed(count->what, count->done, count->total);
    if (partial)
        emit partlyDone(*partial);
}

} // namespace workset
