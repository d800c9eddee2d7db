#pragma once

#include "core/base/fields.h"

namespace workset {

enum class MapRefresh : quint8 { Auto, Always, Files, Manual };
constexpr auto keysOf(MapRefresh)
{
    return keyList("auto", "always", "files", "manual");
}

/// A strategy's settings for the repo map. The defaults are Aider's.
struct RepoMapRule {
    /// What a reference's weight is multiplied by.
    struct Weights {
        double mentioned = 10;
        double longName = 10;
        double underscore = 0.1;
        double common = 0.1;
        double fromWindow = 50;
    };

    /// Empty for an eighth of the window, from 1,024 to 4,096.
    std::optional<Tokens> tokens;
    /// Applies while no file is whole in the window.
    double noFilesFactor = 2;
    /// The search ends this close to the budget, above or below.
    double tolerance = 0.15;
    MapRefresh refresh = MapRefresh::Auto;
    bool lineNumbers = false;
    Weights weights;
};

void fields(auto& f, RepoMapRule::Weights& weights)
{
    constexpr Range factor{0.001, 1000};
    f("mentioned", weights.mentioned, factor);
    f("long_name", weights.longName, factor);
    f("underscore", weights.underscore, factor);
    f("common", weights.common, factor);
    f("from_window", weights.fromWindow, factor);
}

void fields(auto& f, RepoMapRule& rule)
{
    f("tokens", rule.tokens, Range{50, 1e8});
    f("no_files_factor", rule.noFilesFactor, Range{1, 100});
    f("tolerance", rule.tolerance, Range{0, 0.5});
    f("refresh", rule.refresh);
    f("line_numbers", rule.lineNumbers);
    f("weights", rule.weights);
}

} // namespace workset
