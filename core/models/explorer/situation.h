#pragma once

#include "core/models/explorer/wording.h"

namespace workset::explorer {

/// How much an agent lets into its window.
struct Allowance {
    size_t clues;
    int filesPerClue;
    size_t filesInspected;
    int hitsPerFile;
    /// Chunks or abstracts from an index.
    int retrieved;
};

constexpr size_t answerFiles = 5;

/// All that the explorer makes of one request.
struct Situation {
    explicit Situation(const Request& request);
    Q_DISABLE_COPY_MOVE(Situation)

    std::vector<const PastCall*> calls(Stage stage) const { return callsOf(stage, conversation); }
    /// Reads back those that are offloaded, once.
    std::optional<Reply> restore(const std::vector<const PastCall*>& needed) const
    {
        return restoreOnce(needed, conversation, wording.restoring());
    }

    const Conversation conversation;
    const Allowance allowance;
    const Clues clues;
    const Memory memory = recalledMemory(conversation);
    const Evidence evidence = gatherEvidence(conversation, memory);
    const Ranking ranking{clues, evidence};
    const Wording wording{conversation.question};
};

} // namespace workset::explorer
