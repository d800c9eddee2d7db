#pragma once

#include "core/capture/transcript/session_log.h"

#include <QHash>

namespace workset {

/// The items that a Codex thread would send next. Tools and developer messages that lead them are its prompt, as the
/// codec reads a request, so a log's window equals a recording's.
class CodexContext {
public:
    explicit CodexContext(SessionLog& log) : m_log(log) {}

    /// They are put first unless the items hold them.
    void setBaseInstructions(const QByteArray& text) { m_base = Content::text(text); }
    /// Returns the item as a message, which is empty for an item of the prompt.
    Message add(const Json& item, MessageNature nature = MessageNature::Unstated);
    /// Starts again from a `compacted` record.
    void compact(const Json& compacted);
    void rollBack(qint64 userTurns);
    /// Codex sends a stand-in result, which it does not log, for each tool call that a turn left unanswered.
    void abortOpenCalls();

    LoggedPromptId prompt();
    LoggedMessageId lastMessage() const { return m_last; }

private:
    void append(Message message, MessageNature nature);
    std::vector<LoggedMessageId> userMessages() const;

    SessionLog& m_log;
    Content m_base;
    LoggedPrompt m_lead;
    bool m_leadHasBase = false;
    LoggedPromptId m_prompt;
    LoggedMessageId m_last;
    QHash<QString, QString> m_toolNames;
    QStringList m_openCalls;
};

} // namespace workset
