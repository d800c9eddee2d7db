#pragma once

#include "core/capture/import/agent_chain.h"
#include "core/capture/import/log_file.h"

namespace workset::gemini_cli {

/// Replays one agent's journal. Records add, rewrite and remove messages, so each call is taken, with its window, at
/// the moment when its reply first appears.
class ChatJournal {
public:
    ChatJournal(SessionLog& log, LoggedAgentId agent);

    /// `place` starts any warning about the record.
    void apply(const Json& record, const QString& place);
    /// Call after the last record.
    void reportSkipped() const { m_skipped.report(m_log); }
    /// The first record that named the session.
    const Json& header() const { return m_header; }
    /// The subagents that its tool calls name, by their session's id.
    const std::map<QString, LoggedAgent>& spawned() const { return m_spawned; }

private:
    struct Entry {
        QString id;
        Json record;
        /// The chain's length before it, once it has been sent.
        size_t start = 0;
    };

    void put(const Json& record, const QString& place);
    void putAll(const Json& records, const QString& place);
    void patch(const Json& change);
    void update(const Json& change);
    void rearrange(std::vector<Entry> entries);
    void invalidate(size_t position);

    void takeCall(size_t position);
    void openCall(size_t position);
    void noticeCompaction(size_t end);
    void send(size_t end);
    void sendTurn(size_t first, size_t end);

    SessionLog& m_log;
    LoggedAgentId m_agent;
    AgentChain m_chain;
    SkippedRecords m_skipped;
    Json m_header;
    std::map<QString, LoggedAgent> m_spawned;

    std::vector<Entry> m_entries;
    QHash<QString, size_t> m_positions;
    /// The entries before this one are in the chain as they now read.
    size_t m_sent = 0;
    /// Places in the log's calls, by the id of the reply.
    QHash<QString, size_t> m_calls;

    /// The first prompt or summary, and the number of entries, as of the last call.
    Entry m_opening;
    size_t m_lastCount = 0;
    Json m_summary;
    int m_reopenings = 0;
    std::optional<Millis> m_lastEnd;
};

/// What a user's message says, unless it is the context that the harness puts first.
QString promptIn(const Json& record);

} // namespace workset::gemini_cli
