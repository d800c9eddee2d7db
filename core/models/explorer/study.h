#pragma once

#include "core/models/explorer/situation.h"

namespace workset::explorer {

/// Answers a question over documents, from where `Search` has counted the clues or the notes name the sources.
class Study {
public:
    explicit Study(const Situation& now)
        : m_conversation(now.conversation), m_memory(now.memory), m_clues(now.clues), m_evidence(now.evidence),
          m_ranking(now.ranking), m_wording(now.wording)
    {}

    /// Whether a study has begun, or the window shows that the workspace is one of documents.
    bool applies() const;
    /// Whether the notes hold findings in documents, and no search has taken over from them.
    bool followsNotes() const;
    Reply next() const;
    /// From what the window holds now.
    Reply conclude() const;

private:
    std::optional<Reply> begin() const;
    std::optional<Reply> readNext(Step step, std::vector<Lead> queue) const;
    std::optional<Reply> readAroundHits(const std::vector<Statement>& statements) const;
    std::optional<Reply> bringBack(const std::vector<Statement>& statements) const;
    QStringList filesRead() const;
    std::vector<Statement> statements() const;

    const Conversation& m_conversation;
    const Memory& m_memory;
    const Clues& m_clues;
    const Evidence& m_evidence;
    const Ranking& m_ranking;
    const Wording& m_wording;
};

} // namespace workset::explorer
