#pragma once

#include "core/base/fields.h"

namespace workset {

/// The chunks that are retrieved before the first call.
struct ChunksRule {
    int top = 10;
};

void fields(auto& f, ChunksRule& rule)
{
    f("top", rule.top, Range{1, 1000});
}

/// How the index ranks, for those chunks and for the tools.
struct IndexRule {
    int results = 8;
};

void fields(auto& f, IndexRule& rule)
{
    f("results", rule.results, Range{1, 1000});
}

} // namespace workset
