#pragma once

#include "core/capture/transcript/session_log.h"

namespace workset {

/// Tells which agent each thread of a Claude Code session is, and which tool call started it. All subagents share one
/// folder, whoever started them, so only that call tells a child from a grandchild.
class ClaudeAgents {
public:
    /// A tool call that the thread made. Those that give a task to an agent are remembered.
    void noteToolCall(const QString& thread, const Json& block);
    /// A tool result that names the agent it came from.
    void noteResult(const QString& toolCallId, const QString& thread);
    void noteFirstPrompt(const QString& thread, const QByteArray& text);
    /// The `.meta.json` beside a subagent's file.
    void noteMeta(const QString& thread, const Json& meta);

    /// Sets the call's agent, which is added to the log at its first call. The harness's own errands are side calls.
    void assign(LoggedCall& call, const QString& thread, SessionLog& log);
    /// Subagents that a result names and no row belongs to.
    QStringList unlogged() const;

private:
    struct Spawn {
        QString id;
        QString thread;
        QString type;
        QByteArray prompt;
        bool isTaken = false;
    };
    struct Thread {
        QString metaCallId;
        QString resultCallId;
        QString type;
        std::optional<QByteArray> prompt;
        LoggedAgentId agent;
    };

    LoggedAgent describe(const QString& name, const Thread& thread);

    std::vector<Spawn> m_spawns;
    std::map<QString, Thread> m_threads;
};

} // namespace workset
