#pragma once

#include "core/analysis/profile.h"
#include "core/context/strategy.h"
#include "core/models/model.h"
#include "core/tools/access.h"

#include <functional>

namespace workset {

/// A model, with everything that a call to it needs.
struct Seat {
    /// As the command line names it.
    QString name;
    std::shared_ptr<Model> model;
    /// Must have a window.
    Profile profile;
    /// The base URL. Without one, calls run on a simulated clock.
    QString endpoint;
    /// Whether the spending caps apply.
    bool billed = false;
    std::vector<Parameter> parameters;
    /// The bytes that a request would be sent as; empty for a model that is not behind an API.
    std::function<QByteArray(const Request&)> encode;
    bool leavesMachine = false;
    /// The seat of another model on the same endpoint, or of the offline explorer. It contacts nobody.
    std::function<Result<Seat>(const QString& model)> neighbour;
};

struct Limits {
    /// Calls of the main agent, from the start or from the last stop.
    int maxTurns = 30;
    /// Input processed on the branch.
    std::optional<Tokens> tokenBudget;
    /// The same call with the same result, with nothing new learned in between.
    int maxRepeats = 3;
    /// Over all branches, subagents and retries.
    Dollars maxCost = 1;
    /// In place of `maxCost`, for billed models that have no price.
    Tokens maxUnpricedTokens = 500'000;
};

/// Where a run pauses by itself.
struct Breakpoints {
    bool cacheBreak = false;
    std::optional<Tokens> windowAbove;
    QStringList tools;
};

/// Everything that the user can change between two calls.
struct Setup {
    Strategy strategy;
    Seat seat;
    Limits limits;
    Breakpoints breakpoints;
    /// Where each workspace's notes are kept. Empty for the user's data folder.
    QString notesHome;
    Access access;
};

} // namespace workset
