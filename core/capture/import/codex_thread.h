#pragma once

#include "core/capture/import/codex_context.h"
#include "core/capture/import/log_file.h"

#include <QSet>

namespace workset {

/// What the threads of one Codex session share. A parent is read before its children.
struct CodexSession {
    SessionLog log;
    SkippedRecords skipped;
    QSet<QString> responseIds;
    /// Every running total so far, by which the copy of a parent's usage is known in a fork.
    QSet<QByteArray> totals;
    /// The tool call that started an agent, by the agent's thread id or path.
    QHash<QString, QString> spawnCalls;
    std::optional<Millis> lastTime;
};

/// Reads one rollout file into the session.
class CodexThread {
public:
    CodexThread(CodexSession& session, LoggedAgentId agent) : m_session(session), m_log(session.log), m_agent(agent) {}

    Result<> read(const QString& path, const ImportOptions& options);
    const QString& id() const { return m_id; }

private:
    void readRecord(const Json& record, int line);
    void readMeta(const Json& meta);
    void readSettings(const Json& context);
    void readItem(const Json& item);
    void readEvent(const Json& event);
    void readUsageRecord(const Json& record);
    void readTokenCount(const Json& info);
    void readCompaction(const Json& compacted);

    LoggedCall openCall();
    void closeCall(const Usage& usage, const QString& model);
    void closeUncountedCall(const QString& error = {});
    void addCall(LoggedCall call);

    CodexSession& m_session;
    SessionLog& m_log;
    LoggedAgentId m_agent;
    CodexContext m_context{m_log};
    QString m_path;
    QString m_id;
    QString m_model;
    std::optional<std::vector<Parameter>> m_parameters;
    /// `codex exec` ends after one turn, so each further turn is a resume.
    bool m_isOneTurnARun = false;
    int m_turns = 0;

    /// A fork's file opens with a copy of its parent's, whose calls are not its own.
    bool m_isFork = false;
    std::optional<qint64> m_firstOwnOrdinal;
    bool m_isInherited = false;

    std::optional<Millis> m_now;
    /// When the last thing happened that a request waits for.
    std::optional<Millis> m_readyAt;
    /// A reply whose usage has not come yet.
    std::optional<LoggedCall> m_open;
    bool m_openHasResults = false;
    std::optional<size_t> m_lastCall;
    /// Some versions log a call's usage ahead of its reply.
    bool m_lastCallAwaitsReply = false;
    QString m_lastResponseId;
    std::optional<Usage> m_lastRecorded;
    Json m_total;
    bool m_isCompacted = false;
};

} // namespace workset
