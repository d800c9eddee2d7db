#pragma once

#include "core/retrieval/tiers/file_tiers.h"

namespace workset {

struct TierNode {
    /// A folder's ends in "/". The top folder's is empty.
    QString path;
    /// Positions in the tree, in path order.
    std::vector<size_t> children;
    /// At any depth; 1 for a file.
    int files = 0;
    int lines = 0;
    /// Of a file's content.
    Digest digest;
    std::shared_ptr<const TierSummary> summary;

    bool isFolder() const { return path.isEmpty() || path.endsWith(u'/'); }
    /// As a model sees it.
    QString shownName() const;
};

/// An abstract and an overview for each file and folder of a workspace.
class TierTree {
public:
    /// Brings them into step with the disk. Only files whose content has changed are summarised again.
    Result<> update(const Workspace& workspace, const TiersRule& rule, const ScanWatch& watch = {});

    /// In path order, so the top folder comes first, and what a folder holds follows it.
    const std::vector<TierNode>& nodes() const { return m_nodes; }
    const TierNode* find(const QString& path) const;
    /// How many files the last update summarised.
    int summarisedCount() const { return m_summarised; }
    QString lacks() const { return m_scan.lacks(); }

private:
    SourceScan m_scan{SourceScan::Reads::AllFiles};
    /// Set while the nodes match the scan.
    std::optional<TiersRule> m_rule;
    std::vector<TierNode> m_nodes;
    int m_summarised = 0;
};

} // namespace workset
