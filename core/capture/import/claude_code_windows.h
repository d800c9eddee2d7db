#pragma once

#include "core/capture/import/claude_code_history.h"

namespace workset {

/// The settings in `fields`, which are named as in a request's body.
void applyClaudeSettings(LoggedCall& call, const Json& fields);

/// Rebuilds what each call was sent. An `api-request` record lists its messages by their hashes, and only those that
/// differ from the rows have a blob, so the others are taken from the rows in their order. Where there is no such
/// record, or it does not fit the rows, the rows alone make the window.
class ClaudeWindows {
public:
    ClaudeWindows(const ClaudeHistory& history, SessionLog& log) : m_history(history), m_log(log) {}

    void addShape(const Json& record);
    void addBlob(const Json& record);
    void addRequest(const Json& record);
    /// A `prompt_snapshot` attachment, which stands in where a request has no shape.
    void addSnapshot(const QString& thread, const Json& snapshot);
    /// The prompt for the thread's next call, as far as the snapshots so far tell.
    LoggedPromptId snapshotOf(const QString& thread);

    /// Sets the window of a call that answers `step`. Calls must come in the order of their file.
    void fill(LoggedCall& call, ClaudeStepId step, const QString& requestId);
    /// For a side call that was sent the conversation through `step`, and then `more`.
    void fillAside(LoggedCall& call, ClaudeStepId step, const std::vector<Message>& more);

private:
    using NodeId = Id<struct ClaudeNodeTag>;
    using RequestId = Id<struct ClaudeRequestTag>;

    /// A message at its place in a request.
    struct Node {
        NodeId previous;
        LoggedMessageId last;
        /// Messages and parts up to and including this one.
        qint64 count = 0;
        qint32 items = 0;
        qsizetype blocks = 0;
    };
    struct LoggedRequest {
        RequestId base;
        qint64 keep = 0;
        QStringList tail;
        QString shape;
        /// As JSON text, since a value would keep its whole record in memory.
        QByteArray marks;
        QByteArray settings;
        std::optional<Millis> time;
        NodeId last;
        bool isLost = false;
    };
    struct Window {
        LoggedPromptId prompt;
        LoggedMessageId last;
    };
    struct Snapshot {
        Json fields;
        LoggedPromptId prompt;
    };

    NodeId resolve(RequestId id, ClaudeStepId step);
    bool learn(const QStringList& hashes, const std::vector<ClaudeMessage>& rows);
    NodeId extend(NodeId node, const QString& hash);
    NodeId firstOf(NodeId node, qint64 count) const;
    std::vector<LoggedMark> marksOf(const LoggedRequest& request, const LoggedPrompt& prompt) const;
    Window windowFromRows(ClaudeStepId step);
    LoggedMessageId append(LoggedMessageId last, const ClaudeMessage& message);

    const ClaudeHistory& m_history;
    SessionLog& m_log;
    QHash<QString, LoggedPromptId> m_shapes;
    QHash<QString, Snapshot> m_snapshots;
    QHash<QString, ClaudeMessage> m_messages;
    QSet<QString> m_unlabelledBlobs;
    Table<LoggedRequest, RequestId> m_requests;
    QHash<QString, RequestId> m_requestIds;
    Table<Node, NodeId> m_nodes;
    QHash<std::pair<NodeId, QString>, NodeId> m_successors;
    QHash<ClaudeStepId, Window> m_windows;
    QSet<ClaudeStepId> m_requestedSteps;
    QHash<QString, QString> m_toolNames;
};

} // namespace workset
