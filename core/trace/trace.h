#pragma once

#include "core/base/table.h"
#include "core/trace/call.h"

namespace workset {

/// A chain of calls with its own window.
struct Agent {
    /// "main", "explore-1"
    QString name;
    AgentId parent;
    /// The call, and the tool call in its reply, that started a subagent.
    CallId spawnedIn;
    BlockId spawnedBy;
    /// A subagent's own model and strategy, by name. Empty for those of the run.
    QString model;
    QString strategy;
    /// It makes one call, without tools.
    bool isSingleCall = false;

    bool operator==(const Agent&) const = default;
};

/// A fork holds its parent's calls before `forkedAt`, and then its own.
struct Branch {
    BranchId parent;
    CallId forkedAt;

    bool operator==(const Branch&) const = default;
};

enum class MaterialStatus : quint8 { Unchecked, Checked, Superseded };
constexpr auto keysOf(MaterialStatus)
{
    return keyList("unchecked", "checked", "superseded");
}

/// Full content kept outside the window.
struct Material {
    /// "S-01"
    QString key;
    BlockId block;
    MaterialStatus status = MaterialStatus::Unchecked;
    /// The path of a file that was read, or else the block's title.
    QString source;
    /// When it entered the run, on the calls' clock.
    std::optional<Millis> time;
    /// From 1. It rises each time that the source is read again and has changed.
    int version = 1;
    /// Who may restore it.
    AgentId agent = mainAgent;

    bool operator==(const Material&) const = default;
};

enum class EntryKind : quint8 { Append, Replace, Remove, Reinstate, Pin, Unpin, SetSystem, Undo, Fold };
constexpr auto keysOf(EntryKind)
{
    return keyList("append", "replace", "remove", "reinstate", "pin", "unpin", "set_system", "undo", "fold");
}

/// One step of an agent's history. History is never rewritten: a later entry changes how earlier ones are presented.
/// Entries form a tree, whose paths are the branches. In a `Fold`, `replacement` stands for all turns up to `through`,
/// and `block` is their full text.
struct Entry {
    EntryKind kind = EntryKind::Append;
    BlockId block;
    BlockId replacement;
    EntryId undone;
    /// The call whose reply an appended block is part of, or the side call that a replacement results from.
    CallId call;
    Reason why;
    EntryId parent;
    BranchId branch = firstBranch;
    AgentId agent = mainAgent;
    CallId through;

    bool operator==(const Entry&) const = default;
};

enum class EventKind : quint8 { Stop, Retry, Warning, TokenCount, Compaction, Resume };
constexpr auto keysOf(EventKind)
{
    return keyList("stop", "retry", "warning", "token_count", "compaction", "resume");
}

/// Something that happened and is not a call.
struct Event {
    EventKind kind = EventKind::Warning;
    Reason why;
    BranchId branch = firstBranch;
    /// The newest call and history entry at the time.
    CallId afterCall;
    EntryId afterEntry;
    /// What a failed attempt may have been billed, for the spending cap.
    std::optional<Dollars> cost;
    Tokens unpricedTokens = 0;

    bool operator==(const Event&) const = default;
};

/// A profile or a strategy, as the calls used it.
struct Document {
    QString name;
    Content json;

    bool operator==(const Document&) const = default;
};

/// The workspace's allowed files at one time, so that a trace opens without the workspace.
struct WorkspaceListing {
    /// A folder, or "demo:NAME".
    QString source;
    QStringList include;
    QStringList exclude;
    /// Sorted by path.
    std::vector<FileEntry> files;

    bool operator==(const WorkspaceListing&) const = default;
};

struct Bookmark {
    QString path;
    int line = 0;
    /// The line as it read then.
    QString text;
    QString note;
    bool removed = false;

    bool operator==(const Bookmark&) const = default;
};

/// Whose calls a recorded or imported trace holds. Any field may be unknown.
struct Recording {
    /// "Claude Code"
    QString harness;
    QString version;
    QString session;
    /// Where the harness was working.
    QString folder;

    bool operator==(const Recording&) const = default;
};

struct WireChunk {
    Content bytes;

    bool operator==(const WireChunk&) const = default;
};

enum class TraceSource : quint8 { Run, Proxy, Import };
constexpr auto keysOf(TraceSource)
{
    return keyList("run", "proxy", "import");
}

/// Everything recorded about a run. A value: copies are cheap and may cross threads.
struct Trace {
    TraceSource source = TraceSource::Run;
    Table<Agent, AgentId> agents;
    Table<Block, BlockId> blocks;
    Table<Bookmark, BookmarkId> bookmarks;
    Table<Branch, BranchId> branches;
    Table<Call, CallId> calls;
    Table<Document, DocumentId> documents;
    Table<Entry, EntryId> history;
    Table<Event, EventId> events;
    Table<WorkspaceListing, ListingId> listings;
    Table<Material, MaterialId> materials;
    /// One row, or none for Workset's own runs.
    Table<Recording, RecordingId> recordings;
    Table<WireChunk, ChunkId> wireChunks;

    /// The call's working set, in the order sent.
    std::vector<Slot> windowOf(CallId call) const;
    std::vector<ChunkRun> wireRunsOf(CallId call) const;
    QByteArray wireBytesOf(CallId call) const;
    /// The material that keeps this block, if one does.
    MaterialId materialOf(BlockId block) const;
    MaterialId materialWithKey(const QString& key) const;
    /// The branch's calls of all agents, inherited ones first.
    std::vector<CallId> callsOf(BranchId branch) const;
    /// The branch's own events, and those inherited from before it forked.
    std::vector<EventId> eventsOf(BranchId branch) const;
    /// The branch that was written to last.
    BranchId latestBranch() const;
    /// Why the branch stopped, or Rule::Unfinished if it has moved since its last stop.
    Reason outcomeOf(BranchId branch) const;
    /// The user's first message.
    QString task() const;
    QString strategyNameOf(CallId call) const;
};

} // namespace workset
