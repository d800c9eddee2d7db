#pragma once

#include "core/base/fields.h"

namespace workset {

/// Which skills, tools, subagent types and policies are always loaded, and which must earn their place.
struct CatalogueRule {
    int results = 5;
};

void fields(auto& f, CatalogueRule& rule)
{
    f("results", rule.results, Range{1, 1000});
}

} // namespace workset
