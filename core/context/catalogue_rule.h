#pragma once

#include "core/base/fields.h"

namespace workset {

/// When the entries of one kind enter the window.
enum class Admission : quint8 {
    Never,
    Always,
    OnDemand,
    /// Always while all of the kind fit a share of the window, else on demand.
    ByShare,
};
constexpr auto keysOf(Admission)
{
    return keyList("never", "always", "on_demand", "by_share");
}

/// Which skills, tools, subagent types and policies are always loaded, and which must earn their place.
struct CatalogueRule {
    Admission skills = Admission::OnDemand;
    Admission tools = Admission::OnDemand;
    Admission subagents = Admission::OnDemand;
    Admission policies = Admission::OnDemand;
    /// Of the window, for ByShare.
    double share = 0.1;
    /// Names that are loaded although their kind is on demand. They may have wildcards.
    QStringList alwaysLoad;
    /// Built-in tools that join the catalogue, beside those that the strategy offers.
    QStringList deferredTools;
    /// The share of the window for the list of what can be loaded.
    double listingShare = 0.01;
    int descriptionCharacters = 1536;
    /// How many entries a search gives.
    int results = 5;
    /// How many of the best entries for each of the user's messages are admitted unasked.
    int admitTop = 0;
    /// What comes back after a compaction: of each entry that was in use, and in all.
    Tokens returnTokens = 5000;
    Tokens returnTotal = 25'000;
    /// How long an MCP server has to start and list its tools, and to answer a call.
    double startSeconds = 30;
    double callSeconds = 60;
};

void fields(auto& f, CatalogueRule& rule)
{
    f("skills", rule.skills);
    f("tools", rule.tools);
    f("subagents", rule.subagents);
    f("policies", rule.policies);
    f("share", rule.share, Range{0, 1});
    f("always_load", rule.alwaysLoad);
    f("deferred_tools", rule.deferredTools);
    f("listing_share", rule.listingShare, Range{0, 1});
    f("description_characters", rule.descriptionCharacters, Range{20, 1e6});
    f("results", rule.results, Range{1, 1000});
    f("admit_top", rule.admitTop, Range{0, 100});
    f("return_tokens", rule.returnTokens, Range{0, 1e8});
    f("return_total", rule.returnTotal, Range{0, 1e8});
    f("start_seconds", rule.startSeconds, Range{0.1, 3600});
    f("call_seconds", rule.callSeconds, Range{0.1, 86'400});
}

} // namespace workset
