#pragma once

#include "core/retrieval/tiers/tier_tree.h"
#include "core/trace/retrieval.h"

namespace workset {

struct TierMatches {
    /// Best first.
    std::vector<const TierNode*> files;
    /// The folders that a descent opened, in order.
    std::vector<const TierNode*> opened;
    /// A step is a round of the descent. A score is a share of the best file's or the best folder's.
    Retrieval retrieval;
};

/// The best `rule.results` files under `top`, which is one of the tree's nodes.
TierMatches searchTiers(const TierTree& tree, const TierNode& top, const QString& query, const TiersRule& rule);

} // namespace workset
