#pragma once

#include <QFutureWatcher>
#include <QtConcurrentRun>

#include <functional>
#include <stop_token>

namespace workset {

/// Gives the GUI thread precedence over the calling one. On two cores, the panels' jobs would otherwise hold it up.
void yieldToWindow();

/// Holds jobs' results back until the window has been laid out and painted, so that input is heard between the two.
void holdResultsForPaint();
/// Calls `deliver` now, or once results are no longer held.
void deliverUnlessHeld(QObject* context, const std::function<void()>& deliver);

/// Computes a value off the GUI thread. Only the newest request is delivered, and at most one waits, so holding down
/// an arrow key builds no backlog. The work must own all that it uses.
template <class Value>
class LatestJob {
public:
    using Work = std::function<Value(const std::stop_token&)>;

    explicit LatestJob(std::function<void(const Value&)> deliver)
    {
        const auto finish = [this, deliver = std::move(deliver)] {
            m_isRunning = false;
            if (m_waiting)
                start(std::exchange(m_waiting, nullptr));
            else if (!m_stop.stop_requested())
                deliver(*m_watcher.result());
        };
        QObject::connect(&m_watcher, &QFutureWatcherBase::finished, &m_watcher,
                         [this, finish] { deliverUnlessHeld(&m_watcher, finish); });
    }
    ~LatestJob() { m_stop.request_stop(); }
    Q_DISABLE_COPY_MOVE(LatestJob)

    void start(Work work)
    {
        cancel();
        if (m_isRunning) {
            m_waiting = std::move(work);
            return;
        }
        m_isRunning = true;
        m_stop = {};
        m_watcher.setFuture(QtConcurrent::run([work = std::move(work), stop = m_stop.get_token()] {
            yieldToWindow();
            return std::make_shared<const Value>(work(stop));
        }));
    }

    void cancel()
    {
        m_waiting = nullptr;
        m_stop.request_stop();
    }

    bool isBusy() const { return m_waiting || (m_isRunning && !m_stop.stop_requested()); }

private:
    QFutureWatcher<std::shared_ptr<const Value>> m_watcher;
    std::stop_source m_stop;
    Work m_waiting;
    bool m_isRunning = false;
};

} // namespace workset
