#pragma once

#include "core/base/keys.h"

namespace workset {

enum class TierSearch : quint8 { Descend, Flat };
constexpr auto keysOf(TierSearch)
{
    return keyList("descend", "flat");
}

/// A strategy's settings for abstracts and overviews. The numbers are OpenViking's.
struct TiersRule {
    int abstractCharacters = 256;
    int overviewCharacters = 4000;
    bool fileOverviews = true;
    bool preloadOverview = true;
    TierSearch search = TierSearch::Descend;
    bool showsPath = true;
    int results = 5;
    int startFolders = 10;
    int foldersPerRound = 4;
    /// The descent ends after this many rounds that leave the best results as they were.
    int steadyRounds = 3;
    /// The share of a score that comes from the folder above.
    double parentShare = 0;

    bool operator==(const TiersRule&) const = default;
};

} // namespace workset
