#pragma once

#include "core/trace/block.h"
#include "core/trace/delta.h"

namespace workset {

enum class CallRole : quint8 { Main, Subagent, Side };
constexpr auto keysOf(CallRole)
{
    return keyList("main", "subagent", "side");
}

/// What a call is for. A side call's may be `Other`, where nothing tells more.
enum class CallPurpose : quint8 { Turn, Title, Routing, Compaction, Extraction, Advisor, Other };
constexpr auto keysOf(CallPurpose)
{
    return keyList("turn", "title", "routing", "compaction", "extraction", "advisor", "other");
}

/// A preview is the next request as it would now be assembled. It is never saved or totalled.
enum class CallStatus : quint8 { Ok, Failed, Cancelled, Preview };
constexpr auto keysOf(CallStatus)
{
    return keyList("ok", "failed", "cancelled", "preview");
}

/// A cache mark on the part that ends with this slot.
struct PlacedMark {
    qint32 slot = 0;
    CacheMark mark;

    bool operator==(const PlacedMark&) const = default;
};

/// Why something changed form, left or stayed out since the call before. Why a block entered is on the block.
struct Decision {
    Reason why;
    BlockId block;
    BlockId replacement;
    /// Text to go with it, such as the names of files left out.
    Content detail;

    bool operator==(const Decision&) const = default;
};

struct ChunkRun {
    ChunkId first;
    qint32 count = 0;

    bool operator==(const ChunkRun&) const = default;
};

struct CallTimes {
    std::optional<Millis> started;
    std::optional<Millis> firstByte;
    std::optional<Millis> ended;
    bool simulated = false;

    bool operator==(const CallTimes&) const = default;
};

/// What a replayed call, which nobody sent, takes from outside its own trace.
struct CallAssumptions {
    /// The sizes that follow from what was reported for the original.
    std::optional<Tokens> input;
    std::optional<Tokens> output;
    /// The start of the request that other sessions had left in the cache.
    Tokens cached = 0;

    bool operator==(const CallAssumptions&) const = default;
};

/// One model request and its reply.
struct Call {
    /// The agent's last successful call; for a subagent's first, the call that started it.
    CallId parent;
    BranchId branch = firstBranch;
    AgentId agent = mainAgent;
    CallRole role = CallRole::Main;
    CallPurpose purpose = CallPurpose::Turn;
    CallStatus status = CallStatus::Ok;
    /// It starts a conversation of its own, so only its tools and system prompt can repeat its parent's.
    bool opensConversation = false;
    /// The history was compacted between its parent and this call.
    bool followsCompaction = false;

    /// As the command line names it: "explorer", "me", "anthropic:claude-haiku-4-5".
    QString model;
    /// The base URL; empty where nothing was sent.
    QString endpoint;
    /// Whether someone bills for it. Other calls are priced only as a simulation.
    bool billed = false;
    /// Calls share a prompt cache if this is equal.
    QString cacheScope;
    DocumentId profile;
    DocumentId strategy;
    ListingId listing;
    /// The agent's history as it stood when this call was due. A fork starts from here.
    EntryId history;

    Delta<Slot> window;
    std::vector<PlacedMark> marks;
    std::vector<Parameter> parameters;
    Tokens maxOutputTokens = 0;
    std::vector<Decision> decisions;
    /// The request body as sent.
    Delta<ChunkRun> wire;

    std::vector<BlockId> reply;
    Finish finish = Finish::Complete;
    QString error;
    std::optional<Usage> reported;
    /// The input of the last pass, where the server made several and `reported` is their sum.
    std::optional<Tokens> reportedWindow;
    CallTimes times;
    CallAssumptions assumed;

    bool operator==(const Call&) const = default;
};

} // namespace workset
