#pragma once

#include "core/context/assembler.h"
#include "core/lab/replay/draft.h"

#include <QSet>

namespace workset {

/// Takes back what a strategy's offload stage did, and has the assembler's own rule decide again, call by call.
class OffloadReplay {
public:
    /// Without a budget each call keeps its strategy's, and a recording has none.
    OffloadReplay(DraftTrace& draft, std::optional<Tokens> budget);

    /// To be given every call in order. Returns the blocks that the original showed and the replay does not.
    std::vector<BlockId> apply(CallId id, const Profile& profile, const Meter& meter, Call& call, DraftWindow& window);

private:
    struct State {
        /// By the result that they stand for.
        QHash<BlockId, BlockId> pointers;
        /// Since the agent's latest reply.
        std::vector<Decision> decisions;
    };

    const Strategy& strategyIn(DocumentId document);
    State stateBefore(CallId id) const;
    History historyOf(CallId id, const DraftWindow& window) const;
    void decide(CallId id, const Strategy& strategy, const Profile& profile, const Meter& meter, History history,
                State& state);
    BlockId pointerFor(const Needs::Offload& offload, AgentId agent, const Strategy& strategy, const History& history,
                       const Meter& meter);

    DraftTrace& m_draft;
    std::optional<Tokens> m_budget;
    /// The original as the rule sees it, in which a command's output that came as plain text is a result too.
    Trace m_judged;
    std::map<DocumentId, Strategy> m_strategies;
    Table<State, CallId> m_states;
    /// By result, oldest first, until they are used.
    std::multimap<BlockId, BlockId> m_originalPointers;
    /// The size that each result last had in the original.
    QHash<BlockId, Tokens> m_sizes;
};

} // namespace workset
