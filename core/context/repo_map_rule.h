#pragma once

#include "core/base/fields.h"

namespace workset {

/// A strategy's settings for the repo map.
struct RepoMapRule {
    Tokens tokens = 8192;
};

void fields(auto& f, RepoMapRule& rule)
{
    f("tokens", rule.tokens, Range{50, 1e8});
}

} // namespace workset
