#pragma once

#include "core/analysis/findings/finding.h"

namespace workset {

/// What a harness's build asks of a trace. Shares are in percent.
struct GateLimits {
    static constexpr double usualCostIncrease = 5;

    std::optional<Tokens> maxWindow;
    std::optional<double> minCacheHit;
    std::vector<FindingRule> failOn;
    std::optional<Snapshot> baseline;
    double maxCostIncrease = usualCostIncrease;
};

struct GateCheck {
    /// "calls", an option's name, or a rule's key.
    QString name;
    bool passed = false;
    QString message;
    std::vector<Finding> findings;
};

/// Over the latest branch. What cannot be measured fails, or says what stood in for it.
std::vector<GateCheck> runGate(const Snapshot& snapshot, const GateLimits& limits);

} // namespace workset
