#pragma once

#include "core/agent/planner.h"

#include <functional>

namespace workset {

/// How a step ended.
struct Progress {
    enum State : quint8 { Moving, Paused, Stopped };

    State state = Moving;
    Reason why;
};

/// The agent loop, one step at a time, on the calling thread. Between steps anything may change: the setup, the
/// history, the branch.
class Session {
public:
    static constexpr char byHand[] = "me";

    Session(Workspace workspace, Setup setup);
    /// Goes on with a saved run. If the workspace differs from the one it saw, that is noted as a warning.
    static Result<Session> resume(const Trace& trace, Workspace workspace, Setup setup);

    Journal& journal() { return m_journal; }
    Setup& setup() { return m_setup; }
    const Workspace& workspace() const { return m_planner.workspace(); }
    /// Called whenever the trace has gained something worth saving or showing, also in the middle of a step.
    void onChange(std::function<void()> changed) { m_changed = std::move(changed); }

    /// The task, or a follow-up.
    Result<> say(const QString& text);
    bool awaitsUser() const { return m_journal.history(mainAgent).awaitsUser(m_journal.trace()); }

    /// One model call of whichever agent is due, and the tool calls in its reply.
    Progress step(const CallObserver& observer = {});
    /// The same, with the user in the model's seat.
    Progress stepByHand(Reply reply, const CallObserver& observer = {});
    /// Steps until the run pauses or stops.
    Progress run(const CallObserver& observer = {});
    /// Records that the run ends here.
    Progress stop(const Reason& why);

    /// The run with an agent's next request added as a preview call, or why it cannot be assembled. `draft`
    /// stands in for the message that the run is waiting for. Nothing is sent and nothing is kept.
    std::variant<Snapshot, Reason> preview(const QString& draft = {}, const std::stop_token& stop = {},
                                           AgentId agent = mainAgent);

private:
    Progress advance(const Setup& setup, const CallObserver& observer);
    /// Runs pending tool calls and hands back finished subagents' reports, until a model call is due.
    Progress settle(const std::stop_token& stop);
    Progress send(PlannedCall planned, const Setup& setup, const CallObserver& observer);
    void recordReply(PlannedCall planned, const Request& request, const Exchange& exchange);
    Progress end(AgentId agent, const Reason& why);
    bool pausesAt(EntryId place);

    Journal m_journal;
    Planner m_planner;
    Setup m_setup;
    std::function<void()> m_changed = [] {};
    /// Where a breakpoint last paused the run, so that going on passes it.
    std::optional<EntryId> m_pausedAt;
};

} // namespace workset
