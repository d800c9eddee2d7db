#pragma once

#include "core/models/explorer/wording.h"

namespace workset::explorer {

/// Answers a question over documents, from where `Search` has counted the clues or the notes name the sources.
class Study {
public:
    Study(const Conversation& conversation, const Memory& memory, const Clues& clues, const Evidence& evidence,
          const Ranking& ranking)
        : m_conversation(conversation), m_memory(memory), m_clues(clues), m_evidence(evidence), m_ranking(ranking)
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
    Wording m_wording{m_conversation.question};
};

} // namespace workset::explorer
