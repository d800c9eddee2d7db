#pragma once

#include "core/agent/cancellations.h"
#include "core/agent/guards.h"
#include "core/agent/replies.h"

#include <QSet>

namespace workset {

/// How a step ended.
struct Progress {
    enum State : quint8 { Moving, Paused, Stopped };

    State state = Moving;
    Reason why;
};

/// What a session keeps from step to step, beside its trace.
struct LoopState {
    std::function<void()> changed = [] {};
    std::function<bool()> goesOn = [] { return false; };
    /// Where breakpoints have paused the run, so that going on passes them.
    QSet<EntryId> pausedAt;
    std::shared_ptr<Cancellations> cancellations = std::make_shared<Cancellations>();
};

/// One step of a session. Only the models' work happens on other threads, and no call outlives the step.
class LoopStep {
public:
    LoopStep(Journal& journal, Planner& planner, LoopState& state, const Setup& setup, CallObserver observer);

    /// Empty if the run waits for the user. The caller records a stop.
    std::optional<Progress> take();
    std::optional<Progress> takeByHand(Reply reply);
    void endCancelled();

private:
    struct Sent {
        PlannedCall planned;
        std::vector<ToolDefinition> tools;
        Profile profile;
        Reserved reserved;
        /// The cap that forbade another attempt.
        std::optional<Reason> capped;
    };

    Progress makeCalls();
    void launchDue();
    void launch(AgentId agent);
    /// False if the call must not be sent, or not until others have landed.
    bool admits(const Snapshot& ahead);
    void send(Sent sent, Request request, const Seat& seat);
    bool mayRetry(Sent& sent, const Retry& retry);
    void land(const Landing& landing);
    Reserved reservedBeside(AgentId agent) const;

    /// Runs tool calls and hands back reports until only model calls are due. True if there was anything to do.
    bool settle();
    void settle(AgentId agent);
    void endCancelledBelow(AgentId agent);
    bool isCancelled(AgentId agent) const;
    std::vector<std::stop_token> cancelsOf(AgentId agent) const;
    bool isRemote(AgentId agent) const;

    /// The main agent's end stops the run; a subagent's is a result for its parent.
    void end(AgentId agent, const Reason& why);
    void halt(Progress::State state, const Reason& why);
    bool isMoving();
    bool pausesAt(EntryId place);

    Journal& m_journal;
    Planner& m_planner;
    LoopState& m_state;
    const Setup& m_setup;
    CallObserver m_observer;
    std::shared_ptr<Model> m_byHand;
    Flights m_flights;
    std::map<AgentId, Sent> m_sent;
    /// The agents that were due when the step began and have yet to make their call.
    QSet<AgentId> m_owed;
    Progress m_progress;
};

} // namespace workset
