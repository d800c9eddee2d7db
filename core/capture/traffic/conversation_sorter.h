#pragma once

#include "core/capture/traffic/call_outline.h"

#include <QHash>
#include <QSet>

namespace workset {

/// Whose a call is, as far as the calls so far show.
struct CallOwner {
    /// Numbered in order of appearance. Empty for the main agent.
    LoggedAgentId agent;
    CallPurpose purpose = CallPurpose::Turn;
    int conversation = 0;
    bool followsCompaction = false;

    bool operator==(const CallOwner&) const = default;
};

/// Sorts interleaved calls into conversations, and those into main agent, subagents and side calls. It goes by what a
/// harness says in headers, and else by structure: a reply comes back in its conversation's next request, a spawn's
/// argument opens a subagent, and a compaction's reply reappears as a summary. It never goes by a prompt's wording.
class ConversationSorter {
public:
    /// `path` holds the call's messages, of which those from `firstNew` on were never sent before.
    void add(const WireCall& wire, std::span<const LoggedMessageId> path, LoggedMessageId firstNew,
             const SessionLog& log);

    /// The reply of the nth call that was added, which only a later request has shown.
    void learnReply(size_t call, const std::vector<Part>& reply, const SessionLog& log);
    size_t size() const { return m_calls.size(); }

    /// The conversation that a failed call would have continued, or -1.
    int conversationOf(const WireCall& wire, std::span<const LoggedMessageId> path, const SessionLog& log) const;

    struct Verdict {
        std::vector<CallOwner> owners;
        std::vector<CallOwner> conversations;
        Table<LoggedAgent, LoggedAgentId> agents;
    };
    /// A later call may change what this says of earlier ones.
    Verdict verdict() const;

private:
    /// Calls that continue each other.
    struct Lane {
        std::vector<size_t> calls;
        /// The lane that a compaction, or another side call, was made for.
        std::optional<size_t> serves;
        CallPurpose purpose = CallPurpose::Turn;
        std::optional<LoggedAgent> spawn;
    };
    struct Sorted {
        CallOutline outline;
        size_t lane = 0;
        bool followsCompaction = false;
    };
    /// The call being sorted.
    struct Arrival {
        const CallOutline& outline;
        std::span<const LoggedMessageId> path;
        LoggedMessageId firstNew;
        const SessionLog& log;

        bool extends(const CallOutline& earlier) const;
    };

    const CallOutline& latestIn(size_t lane) const { return m_calls[m_lanes[lane].calls.back()].outline; }
    bool mayJoin(const Arrival& arrival, const Sorted& earlier) const;
    std::optional<size_t> callAnswered(const Arrival& arrival) const;
    std::optional<size_t> laneByMessages(const Arrival& arrival) const;
    std::optional<size_t> latestLaneLike(const Arrival& arrival) const;
    /// Whether the conversation goes on from `answered` without the one call since, which was then made beside it.
    bool skipsLatest(const Arrival& arrival, size_t answered) const;
    /// Whether it takes over the lane's history, with a recent spawn's brief as its last message.
    bool isFork(const Arrival& arrival, size_t lane) const;
    bool quotesSummary(const Arrival& arrival, const CallOutline& earlier) const;
    bool noteCompaction(const Arrival& arrival, size_t lane);
    void setAside(size_t lane, CallPurpose purpose);
    std::optional<LoggedAgent> claimSpawn(const Arrival& arrival, size_t before);
    CallPurpose purposeOf(size_t lane) const;
    bool isSubagent(size_t lane) const;

    std::vector<Sorted> m_calls;
    std::vector<Lane> m_lanes;
    QMultiHash<size_t, size_t> m_callsByReply;
    QSet<QString> m_claimedSpawns;
};

} // namespace workset
