#pragma once

#include "core/agent/journal.h"
#include "core/context/assembler.h"

namespace workset {

/// A summary or cards that a model must write first.
struct SideRequest {
    CallPurpose purpose = CallPurpose::Compaction;
    std::vector<Slot> window;
    /// It names the full text, and holds all that is needed to use the reply later.
    Decision asked;
    std::optional<Reply> offlineReply;
};

/// Who writes summaries and cards. In a preview nobody does, and their size is estimated.
enum class CompressionWriter : quint8 { Model, Extraction, Nobody };

/// Takes things out of an agent's window as the assembler needs, by writing materials and history entries.
class Relief {
public:
    /// `strategy` is already scaled to the profile.
    Relief(Journal& journal, AgentId agent, const Strategy& strategy, const Profile& profile, const Meter& meter,
           CompressionWriter writer);

    /// Meets the needs, or gives the call that must come first. What is to leave must have been saved.
    std::optional<SideRequest> meet(const Needs& needs);
    /// Uses the reply to the agent's latest call if that was such a call, unless it is in use or the user has moved
    /// on. Where it failed, extraction steps in.
    void useSideCall();

private:
    void offload(const std::vector<Needs::Offload>& offloads);
    void truncate(const Needs::Shortening& need);
    std::optional<SideRequest> askForCards(const Needs::Shortening& need);
    void placeCards(const Needs::Shortening& need, CallId sideCall);
    std::optional<SideRequest> compact(const Needs::Compaction& need);
    void placeSummary(const Needs::Compaction& need, BlockId transcript, CallId sideCall);
    void fold(const Needs::Compaction& need, BlockId transcript, const Content& text, Rule why, CallId sideCall = {});
    void replace(BlockId block, const Content& text, const Reason& why, CallId sideCall = {});
    std::optional<SideRequest> ask(CallPurpose purpose, const Request& request, const Decision& asked);
    QString usableReply(CallId sideCall) const;
    bool isByModel(CallId sideCall) const { return sideCall && !trace().calls[sideCall].endpoint.isEmpty(); }
    const Trace& trace() const { return m_journal.trace(); }
    History history() const { return m_journal.history(m_agent); }

    Journal& m_journal;
    AgentId m_agent;
    const Strategy& m_strategy;
    const Profile& m_profile;
    const Meter& m_meter;
    CompressionWriter m_writer;
};

} // namespace workset
