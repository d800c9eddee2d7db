#pragma once

#include "app/command_line.h"
#include "core/agent/seats.h"
#include "core/workspace/workspace.h"

// What `run` and `compare` share.
namespace workset {

void addRunOptions(CommandLine& line);

struct RunOptions {
    Workspace workspace;
    /// Empty if none was given and the workspace is not a demo.
    QString task;
    ModelChoice model;
    Limits limits;
    std::optional<Tokens> offloadBudget;
    bool offersHistory = false;
    Access access;

    /// A preset or a file, with the options applied.
    Result<Strategy> strategy(const QString& nameOrPath) const;
    Result<Seat> seat() const;
};
Result<RunOptions> readRunOptions(CommandLine& line);

/// Stops on Ctrl+C, and tells of retries on standard error.
CallObserver terminalObserver();

} // namespace workset
