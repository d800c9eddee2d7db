#pragma once

#include "core/base/fields.h"

namespace workset {

/// A strategy's settings for the subagents that its agent starts.
struct SubagentRule {
    int maxTurns = 12;
    Tokens reportTokens = 1500;
};

void fields(auto& f, SubagentRule& rule)
{
    f("max_turns", rule.maxTurns, Range{1, 1e8});
    f("report_tokens", rule.reportTokens, Range{50, 1e8});
}

} // namespace workset
