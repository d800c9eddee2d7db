#pragma once

#include "core/base/fields.h"
#include "core/retrieval/symbols/map_settings.h"

namespace workset {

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
