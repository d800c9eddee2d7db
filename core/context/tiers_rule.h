#pragma once

#include "core/base/fields.h"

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
};

void fields(auto& f, TiersRule& rule)
{
    f("abstract_characters", rule.abstractCharacters, Range{20, 1e6});
    f("overview_characters", rule.overviewCharacters, Range{200, 1e6});
    f("file_overviews", rule.fileOverviews);
    f("preload_overview", rule.preloadOverview);
    f("search", rule.search);
    f("shows_path", rule.showsPath);
    f("results", rule.results, Range{1, 1000});
    f("start_folders", rule.startFolders, Range{0, 1000});
    f("folders_per_round", rule.foldersPerRound, Range{1, 1000});
    f("steady_rounds", rule.steadyRounds, Range{1, 1000});
    f("parent_share", rule.parentShare, Range{0, 1});
}

} // namespace workset
