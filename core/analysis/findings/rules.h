#pragma once

#include "core/analysis/findings/finding.h"
#include "core/analysis/findings/stays.h"

#include <QHash>

namespace workset {

/// What the rules look at, and what they have found.
class FindingSearch {
public:
    FindingSearch(const Snapshot& snapshot, std::vector<CallId> calls, const std::stop_token& stop);

    const Snapshot& snapshot() const { return m_snapshot; }
    const Trace& trace() const { return m_snapshot.trace; }
    /// All succeeded.
    const std::vector<CallId>& calls() const { return m_calls; }
    const std::vector<BlockStay>& stays() const { return m_stays; }
    const Block& blockOf(const BlockStay& stay) const { return trace().blocks[stay.block]; }

    /// The rule's finding for this cause, made if it is new. It must be given evidence.
    Finding& findingFor(FindingRule rule, const QString& cause = {});
    /// Adds the whole cost of carrying the block.
    void blame(FindingRule rule, const QString& cause, const BlockStay& stay);
    /// Adds a place at which no money was lost.
    Finding& note(FindingRule rule, const QString& cause, const FindingEvidence& place, Tokens tokens, Basis basis);
    std::vector<Finding> takeFindings() { return std::move(m_findings); }

private:
    const Snapshot& m_snapshot;
    std::vector<CallId> m_calls;
    std::vector<BlockStay> m_stays;
    std::vector<Finding> m_findings;
    QHash<std::pair<int, QString>, size_t> m_byCause;
};

// What happens between calls
void findCacheBreaks(FindingSearch& search);
void findUnexplainedShrinks(FindingSearch& search);

// What is carried
void findUnusedTools(FindingSearch& search);
void findHeavyBlocks(FindingSearch& search);
void findVaguePointers(FindingSearch& search);
void findLikelySecrets(FindingSearch& search);

// What tools were asked for
/// Repeated calls, and content that was admitted twice or fetched again. One block is blamed for one of them.
void findRepeats(FindingSearch& search);
void findUnpairedToolCalls(FindingSearch& search);

} // namespace workset
