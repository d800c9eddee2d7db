#pragma once

#include "core/base/fields.h"

namespace workset {

/// A strategy's settings for abstracts and overviews.
struct TiersRule {
    int abstractCharacters = 256;
};

void fields(auto& f, TiersRule& rule)
{
    f("abstract_characters", rule.abstractCharacters, Range{20, 1e6});
}

} // namespace workset
