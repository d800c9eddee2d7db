#pragma once

#include "core/base/fields.h"
#include "core/retrieval/tiers/tier_settings.h"

namespace workset {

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
