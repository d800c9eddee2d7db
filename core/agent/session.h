#pragma once

#include "core/agent/loop_step.h"
#include "core/agent/planner.h"

#include <functional>

namespace workset {

/// The agent loop, one step at a time, on the calling thread. Between steps anything may change: the setup, the
/// history, the branch. It works in English, so that requests and records do not depend on the interface's language.
class Session {
public:
    static constexpr const char* byHand = byHandModel;

    Session(Workspace workspace, Setup setup);
    /// Goes on with a saved run. If the workspace differs from the one it saw, that is noted as a warning.
    static Result<Session> resume(const Trace& trace, Workspace workspace, Setup setup);

    Journal& journal() { return m_journal; }
    Setup& setup() { return m_setup; }
    Planner& planner() { return m_planner; }
    const Workspace& workspace() const { return m_planner.workspace(); }
    /// Called whenever the trace has gained something worth saving or showing, also in the middle of a step.
    void onChange(std::function<void()> changed);
    /// Asked during a step. While it says yes, a subagent goes on to its next call without waiting for the others'
    /// calls to end; once it says no, the step ends as soon as they have.
    void goOnWhile(std::function<bool()> goesOn) { m_state.goesOn = std::move(goesOn); }

    /// The task, or a follow-up.
    Result<> say(const QString& text);
    bool awaitsUser() const { return m_journal.history(mainAgent).awaitsUser(m_journal.trace()); }

    /// One model call of whichever agent is due, with any side calls before it and the tool calls in its reply.
    /// Subagents behind an endpoint all make theirs at once.
    Progress step(const CallObserver& observer = {});
    /// The same, with the user in the model's seat.
    Progress stepByHand(Reply reply, const CallObserver& observer = {});
    /// Steps until the run pauses or stops.
    Progress run(const CallObserver& observer = {});
    /// Records that the run ends here.
    Progress stop(const Reason& why);
    /// Ends a subagent and those below it, and tells its parent so.
    void cancel(AgentId subagent);
    /// Through these, another thread can cancel a subagent in the middle of its call.
    std::shared_ptr<Cancellations> cancellations() const { return m_state.cancellations; }

    /// The run with an agent's next request added as a preview call, or why it cannot be assembled. `draft`
    /// stands in for the message that the run is waiting for. Nothing is sent and nothing is kept.
    std::variant<Snapshot, Reason> preview(const QString& draft = {}, const std::stop_token& stop = {},
                                           AgentId agent = mainAgent);

private:
    Progress finish(const std::optional<Progress>& progress);

    Journal m_journal;
    Planner m_planner;
    Setup m_setup;
    LoopState m_state;
};

} // namespace workset
