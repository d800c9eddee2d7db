#pragma once

#include "core/context/strategy.h"
#include "core/lab/replay/lack_search.h"

#include <stop_token>

namespace workset {

/// Dollars for a million tokens, in place of the profile's.
struct PriceChange {
    std::optional<double> input;
    std::optional<double> output;
    std::optional<double> cacheRead;
    std::optional<double> cacheWrite;
    std::optional<double> cacheWriteLong;

    bool operator==(const PriceChange&) const = default;
};
/// "input=3,cache_read=0.3"
Result<PriceChange> parsePriceChange(const QString& text);

/// What is different in a replay. What is not set stays as it was.
struct ReplayTerms {
    std::optional<Tokens> offloadBudget;
    std::optional<std::vector<MarkPlace>> marks;
    std::optional<int> lifetimeSeconds;
    std::optional<Profile> profile;
    PriceChange prices;
    /// Lines that hold one of these texts are moved to the end.
    QStringList movedTexts;
    /// So are these of `findVolatileLines`, by their position in it; or all of them.
    std::vector<size_t> movedLines;
    bool movesAllVolatile = false;
};
/// "offload budget 4,000; lifetime 1 h", or "nothing"
QString describeTerms(const ReplayTerms& terms);
/// What stands for a call's profile. Its name says so if its rules or prices were changed.
Result<Profile> profileUnder(const ReplayTerms& terms, const Profile& original);
/// Why the trace cannot be replayed under these terms, if it cannot.
Result<> checkTerms(const Snapshot& original, const ReplayTerms& terms);

struct Replay {
    Snapshot snapshot;
    std::vector<LackedContent> lacks;
    /// The original's calls had no marks, and the other profile caches nothing without.
    bool addedMarks = false;
};

/// The same calls with the same replies at the same times, their requests made anew under the terms. Calls keep their
/// ids.
Result<Replay> replay(const Snapshot& original, const ReplayTerms& terms, const std::stop_token& stop = {});

} // namespace workset
