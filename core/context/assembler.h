#pragma once

#include "core/analysis/meter.h"
#include "core/context/history.h"
#include "core/context/strategy.h"

#include <map>
#include <span>

namespace workset {

/// The workspace as the assembler knows it: a listing, and the files that have been read for it so far.
struct WorkspaceSnapshot {
    std::span<const FileEntry> files;
    /// From `fileBlock`; empty for a file that could not be read.
    std::map<History::StandingKey, std::optional<Block>> read;
};

struct AssemblyInput {
    const Trace& trace;
    const History& history;
    /// Already scaled to the profile.
    const Strategy& strategy;
    const Profile& profile;
    const Meter& meter;
    const std::vector<ToolDefinition>& tools;
    const WorkspaceSnapshot& workspace;
};

/// A block in its place: one that the trace has, or a new one.
struct PlannedBlock {
    std::variant<BlockId, Block> block;
    Role role = Role::User;
    Opens opens = Opens::Message;
    Tokens tokens = 0;

    const Block& in(const Trace& trace) const
    {
        const auto* id = std::get_if<BlockId>(&block);
        return id ? trace.blocks[*id] : std::get<Block>(block);
    }
};

struct Assembly {
    std::vector<PlannedBlock> window;
    std::vector<PlacedMark> marks;
    std::vector<Decision> decisions;
};

/// What the loop must do before asking again.
struct Needs {
    struct Offload {
        BlockId block;
        Tokens tokens = 0;
        Reason why;
    };
    std::vector<Offload> offloads;
    std::vector<History::StandingKey> files;
};

/// The next request, what is needed to build it, or why there can be none. No I/O, no model, no state.
std::variant<Assembly, Needs, Reason> assemble(const AssemblyInput& input);

} // namespace workset
