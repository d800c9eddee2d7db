#pragma once

#include "core/analysis/meter.h"
#include "core/context/history.h"
#include "core/context/strategy.h"

#include <QHash>

#include <map>
#include <span>

namespace workset {

/// The workspace as the assembler knows it: a listing, and the files that have been read for it so far.
struct WorkspaceSnapshot {
    std::span<const FileEntry> files;
    /// From `fileBlock`; empty for a file that could not be read.
    std::map<History::StandingKey, std::optional<Block>> read;
    /// Symbolic links, and the allowed files that they lead to.
    QHash<QString, QString> links;
};

/// What the loop has made for one request, as it takes I/O: maps, listings, chunks, a catalogue. A block's label names
/// it for the user's edits. Each enters whole if it fits, in this order, and ahead of any preloaded files.
struct Supplies {
    /// After the strategy's own.
    std::vector<ToolDefinition> tools;
    /// Of the kind Instructions.
    std::vector<Block> instructions;
    /// Of the kind Preload.
    std::vector<Block> preload;
    std::vector<Decision> decisions;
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
    /// False once saving has failed: then nothing may leave the window.
    bool canSave = true;
    Supplies supplies;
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

/// What the loop must do before asking again. Only one member is set.
struct Needs {
    struct Offload {
        BlockId block;
        Reason why;
    };
    struct Shortening {
        BlockId block;
        Tokens tokens = 0;
        Tokens budget = 0;
    };
    struct Compaction {
        /// The last turn to leave.
        CallId through;
        CompactForm form = CompactForm::Index;
        Tokens budget = 0;
        /// What the request would hold, and the size that this is over.
        Tokens needed = 0;
        Tokens limit = 0;
    };
    std::vector<Offload> offloads;
    std::optional<Shortening> cards;
    std::optional<Compaction> compaction;
    std::optional<Shortening> truncation;
    std::vector<History::StandingKey> files;
};

/// The next request, what is needed to build it, or why there can be none. No I/O, no model, no state.
std::variant<Assembly, Needs, Reason> assemble(const AssemblyInput& input);

} // namespace workset
