#pragma once

#include "core/base/keys.h"
#include "core/base/units.h"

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

        bool operator==(const Weights&) const = default;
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

    bool operator==(const RepoMapRule&) const = default;
};

} // namespace workset
