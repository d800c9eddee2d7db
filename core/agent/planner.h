#pragma once

#include "core/agent/agent_setup.h"
#include "core/agent/journal.h"
#include "core/agent/setup.h"
#include "core/agent/supply/supply.h"
#include "core/context/assembler.h"
#include "core/workspace/workspace.h"

#include <functional>

namespace workset {

/// A call that is ready to be sent.
struct PlannedCall {
    Call call;
    std::vector<Slot> window;
    /// For a side call whose seat has no endpoint: the reply to record, without asking the model.
    std::optional<Reply> offlineReply;
};

/// Drives the assembler: meets its needs until it gives a request.
class Planner {
public:
    explicit Planner(Workspace workspace);

    const Workspace& workspace() const { return m_workspace; }
    Facilities& facilities() { return m_facilities; }
    /// Goes on with the workspace as it now is. All that was read or made from it is made again.
    void refresh(Workspace workspace);

    ListingId recordListing(Journal& journal) const { return journal.recorder().intern(m_listing); }

    /// Called before anything leaves a window, with the trace that holds it. If it fails, nothing leaves and the run
    /// says so. Without it, materials are only in memory.
    void saveWith(std::function<Result<>(const Trace&)> save) { m_save = std::move(save); }

    /// The agent's next call, or why there can be none. It writes blocks and history entries into `journal`. The call
    /// may be a side call for a summary or cards: once that is in the trace, the next plan uses its reply.
    std::variant<PlannedCall, Reason> plan(Journal& journal, AgentId agent, const Setup& setup,
                                           const std::stop_token& stop, Planning planning);

private:
    Call callFor(Journal& journal, AgentId agent, const Setup& setup, const Seat& seat) const;
    /// False if it failed, or for a preview if the last attempt did.
    bool save(const Trace& trace, Planning planning);
    void read(const std::vector<History::StandingKey>& files, Vocabulary vocabulary, const std::stop_token& stop);

    Workspace m_workspace;
    WorkspaceListing m_listing;
    /// A preloaded file is read once a run, so that the prefix stays stable.
    WorkspaceSnapshot m_snapshot;
    Facilities m_facilities;
    std::function<Result<>(const Trace&)> m_save = [](const Trace&) { return Result<>(); };
    std::optional<Error> m_saveFailure;
};

} // namespace workset
