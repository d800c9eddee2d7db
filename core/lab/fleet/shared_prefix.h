#pragma once

#include "core/analysis/divergence.h"

namespace workset {

/// How far a run's first request goes along with another run's.
struct SharedPrefix {
    /// The position of the run that it shares most with.
    size_t other = 0;
    Tokens window = 0;
    Tokens tokens = 0;
    /// What the cache rule would let it read, had the other been sent just before.
    Tokens readable = 0;
    /// The title of the block in which they part, its content and the first byte that differs. Empty if they do not.
    QString source;
    std::optional<std::pair<Digest, qsizetype>> partsAt;
    /// `before` is the other's text.
    Difference difference;
};

/// One for each run. There must be at least two, each with a call that succeeded.
std::vector<SharedPrefix> sharedPrefixes(std::span<const Snapshot> runs);

} // namespace workset
