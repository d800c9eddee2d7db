#pragma once

#include "core/base/fields.h"

namespace workset {

/// A strategy's settings for subagents. Those of the run's own strategy hold at every depth.
struct SubagentRule {
    /// Also the most calls that a run has in flight.
    static constexpr int mostParallel = 16;

    int maxTurns = 12;
    Tokens reportTokens = 1500;
    /// The input that one subagent's own calls may process.
    Tokens tokenBudget = 500'000;
    /// How many subagents of one parent work at once.
    int parallel = 4;
    /// At 1, only the main agent starts subagents.
    int maxDepth = 1;
    /// A preset's name; empty for the run's strategy.
    QString strategy;
    /// "explorer", or a model on the run's endpoint; empty for the run's model.
    QString model;
};

void fields(auto& f, SubagentRule& rule)
{
    f("max_turns", rule.maxTurns, Range{1, 1e8});
    f("report_tokens", rule.reportTokens, Range{50, 1e8});
    f("token_budget", rule.tokenBudget, Range{1, 1e12});
    f("parallel", rule.parallel, Range{1, SubagentRule::mostParallel});
    f("max_depth", rule.maxDepth, Range{1, 4});
    f("strategy", rule.strategy);
    f("model", rule.model);
}

} // namespace workset
