#pragma once

#include "core/agent/setup.h"
#include "core/analysis/figures.h"
#include "core/workspace/workspace.h"

namespace workset {

/// A run that an experiment means to make, or one that stands for several like it.
struct PlannedRun {
    Workspace workspace;
    QString task;
    Strategy strategy;
    int times = 1;
};

/// What an experiment is expected to use, before anything is sent.
struct LabEstimate {
    int runs = 0;
    Tokens processed = 0;
    /// With the cache working as the profile says, and with no cache. Empty if the profile has no price.
    std::optional<Dollars> cost;
    std::optional<Dollars> uncachedCost;
    /// How it was estimated, in a sentence.
    QString method;
    /// The run whose first request is the largest, to show what would be sent.
    std::optional<Snapshot> sample;
    /// The most that one call could cost. The cap keeps that much in hand.
    Dollars dearestCall = 0;
};

/// Has the offline explorer make the runs under the model's profile. Nothing is sent.
Result<LabEstimate> rehearse(const std::vector<PlannedRun>& plan, const Setup& setup, const std::stop_token& stop);

/// What these calls would cost if all their input were fresh.
std::optional<Dollars> uncachedCostOf(const Snapshot& snapshot, std::span<const CallId> calls);

/// The runs, tokens and cost, the method and the cap: a sentence each.
QStringList describeEstimate(const LabEstimate& estimate, const Setup& setup);

} // namespace workset
