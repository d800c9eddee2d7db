#pragma once

#include "core/models/model.h"
#include "core/trace/ids.h"

#include <QEventLoop>

#include <deque>
#include <map>
#include <mutex>

namespace workset {

struct Landing {
    AgentId agent;
    Exchange exchange;
    /// On the real clock.
    Millis ended = 0;
};

/// Model calls that are under way, at most one an agent. Observers run on the owner's thread, inside `waitForOne`.
class Flights {
public:
    struct Departure {
        std::shared_ptr<Model> model;
        Request request;
        CallObserver observer;
        /// Any of these ends the call, as `observer.stop` does.
        std::vector<std::stop_token> cancels;
        /// Otherwise the call is made on the owner's thread, in `waitForOne`.
        bool hasOwnThread = false;
    };

    Flights();
    ~Flights();
    Q_DISABLE_COPY_MOVE(Flights)

    void launch(AgentId agent, Departure departure);
    /// Blocks in an event loop until a call ends. Every call that was launched must be waited for.
    Landing waitForOne();

private:
    struct Flight;

    void fly(AgentId agent, const Flight& flight, const CallObserver& observer);
    CallObserver relayed(const CallObserver& observer);
    /// From any thread.
    void post(std::function<void()> task);
    std::function<void()> takeTask();

    std::map<AgentId, std::unique_ptr<Flight>> m_flights;
    std::optional<Landing> m_landed;
    QEventLoop m_loop;
    std::mutex m_mutex;
    std::deque<std::function<void()>> m_tasks;
};

} // namespace workset
