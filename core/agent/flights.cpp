#include "core/agent/flights.h"

#include "core/base/language.h"

#include <QDateTime>
#include <QThread>

#include <future>
#include <list>

namespace workset {

struct Flights::Flight {
    Departure departure;
    std::stop_source stop;
    std::list<std::stop_callback<std::function<void()>>> stopCauses;
    std::unique_ptr<QThread> thread;
};

Flights::Flights() = default;
Flights::~Flights() = default;

void Flights::launch(AgentId agent, Departure departure)
{
    Flight& flight = *(m_flights[agent] = std::make_unique<Flight>(std::move(departure)));
    CallObserver& observer = flight.departure.observer;
    flight.departure.cancels.push_back(std::exchange(observer.stop, flight.stop.get_token()));
    for (const std::stop_token& cause : flight.departure.cancels)
        flight.stopCauses.emplace_back(cause, [&flight] { flight.stop.request_stop(); });
    if (!flight.departure.hasOwnThread)
        return post([this, agent, &flight] { fly(agent, flight, flight.departure.observer); });
    flight.thread.reset(QThread::create(
        inPresentLanguage([this, agent, &flight] { fly(agent, flight, relayed(flight.departure.observer)); })));
    flight.thread->setObjectName("subagent call");
    flight.thread->start();
}

Landing Flights::waitForOne()
{
    while (!m_landed) {
        if (const std::function<void()> task = takeTask())
            task();
        else
            m_loop.exec();
    }
    Landing landing = *std::exchange(m_landed, std::nullopt);
    if (const std::unique_ptr<QThread>& thread = m_flights.at(landing.agent)->thread)
        thread->wait();
    m_flights.erase(landing.agent);
    return landing;
}

void Flights::fly(AgentId agent, const Flight& flight, const CallObserver& observer)
{
    Landing landing{agent, flight.departure.model->complete(flight.departure.request, observer)};
    landing.ended = QDateTime::currentMSecsSinceEpoch();
    post([this, landing = std::move(landing)] { m_landed = landing; });
}

CallObserver Flights::relayed(const CallObserver& observer)
{
    CallObserver relay = observer;
    if (observer.text)
        relay.text = [this, &observer](const QString& piece) { post([&observer, piece] { observer.text(piece); }); };
    if (observer.retry) {
        relay.retry = [this, &observer](const Retry& retry) {
            const auto allowed = std::make_shared<std::promise<bool>>();
            std::future<bool> answer = allowed->get_future();
            post([&observer, retry, allowed] { allowed->set_value(observer.retry(retry)); });
            return answer.get();
        };
    }
    return relay;
}

void Flights::post(std::function<void()> task)
{
    const std::scoped_lock lock(m_mutex);
    m_tasks.push_back(std::move(task));
    if (QThread::currentThread() != m_loop.thread())
        QMetaObject::invokeMethod(&m_loop, &QEventLoop::quit, Qt::QueuedConnection);
}

std::function<void()> Flights::takeTask()
{
    const std::scoped_lock lock(m_mutex);
    if (m_tasks.empty())
        return {};
    std::function<void()> task = std::move(m_tasks.front());
    m_tasks.pop_front();
    return task;
}

} // namespace workset
