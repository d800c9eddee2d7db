#pragma once

#include "core/context/assembler.h"

// The preload stage of the assembler.
namespace workset {

struct Preloaded {
    /// Without roles or framing.
    std::vector<PlannedBlock> blocks;
    QStringList didNotFit;
    /// What they were offered.
    Tokens room = 0;
    QStringList unreadable;
    /// Files that must be read before the choice can be made.
    std::vector<History::StandingKey> needed;
};

/// The instruction file, if there is one and it fits in `room`.
Preloaded preloadInstructions(const AssemblyInput& input, Tokens room);

/// The preloads that the user pinned or offloaded. They are sent under any strategy.
Tokens keptPreloadTokens(const AssemblyInput& input);

/// Those, and of the strategy's files as many as fit in `room`, in its order.
Preloaded preloadFiles(const AssemblyInput& input, Tokens room);

/// The files of the agent's last call again, if they were chosen under the same terms and still fit in `room`.
std::optional<Preloaded> preloadAsBefore(const AssemblyInput& input, Tokens room);

} // namespace workset
