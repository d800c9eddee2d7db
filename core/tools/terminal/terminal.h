#pragma once

#include "core/tools/terminal/bash.h"
#include "core/tools/terminal/mirror.h"
#include "core/tools/tool.h"

#include <list>

namespace workset {

/// One call of the `shell` tool. With neither a command nor keys, it waits and looks.
struct TerminalInput {
    QString command;
    QString keys;
    int seconds = 1;
};

/// A run's shells, one for each agent, over one copy of the workspace.
class Terminal {
public:
    /// `notes` gains what the model should know about the terminal itself.
    Result<Observation> use(const TerminalInput& input, const ToolContext& context, QStringList& notes);

private:
    struct Seat {
        AgentId agent;
        BranchId branch;
        TerminalFolders folders;
        /// Or why there is none.
        Result<QStringList> sandbox;
        std::unique_ptr<Bash> bash;
    };

    Seat& seatFor(const ToolContext& context);

    WorkspaceMirror m_mirror;
    /// The one used last comes first.
    std::list<Seat> m_seats;
    int m_seatsMade = 0;
};

} // namespace workset
