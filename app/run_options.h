#pragma once

#include "app/command_line.h"
#include "core/agent/seats.h"
#include "core/workspace/workspace.h"

// What the commands that make runs share.
namespace workset {

/// The model, the profile, the caps and the access.
void addSetupOptions(CommandLine& line);
/// The task, and the patterns for the workspace that is the first argument.
void addTaskOptions(CommandLine& line);
/// Both of those, with --blocks and --json.
void addRunOptions(CommandLine& line);

struct SetupOptions {
    ModelChoice model;
    Limits limits;
    std::optional<Tokens> offloadBudget;
    bool offersHistory = false;
    Access access;

    /// A preset or a file, with the options applied.
    Result<Strategy> strategy(const QString& nameOrPath) const;
    /// Presets or files, separated by commas; "all" is every preset.
    Result<std::vector<Strategy>> strategies(const QString& list) const;
    Result<Seat> seat() const;
};
Result<SetupOptions> readSetupOptions(CommandLine& line);

struct RunOptions : SetupOptions {
    Workspace workspace;
    /// Empty if none was given and the workspace is not a demo.
    QString task;
};
Result<RunOptions> readRunOptions(CommandLine& line);

/// Stops on Ctrl+C, and tells of retries on standard error.
CallObserver terminalObserver();

} // namespace workset
