#pragma once

#include "core/base/json.h"
#include "core/capture/transcript/session_log.h"
#include "core/wire/api.h"

#include <QHash>

// For logs that keep each agent's history as a list of messages, in which a reply stands for a call.
namespace workset {

/// Writes one agent's messages and calls into a log.
class AgentChain {
public:
    AgentChain(SessionLog& log, LoggedAgentId agent, LoggedPrompt prompt);

    /// Joins a message of the same role before it. Empty messages are left out.
    void add(Message message, MessageNature nature = MessageNature::Unstated);
    size_t length() const { return m_length; }
    /// Goes back to an earlier length. Messages that are then added unchanged are not stored again.
    void rewind(size_t length) { m_length = length; }
    void noteCompaction() { m_isCompacted = true; }
    /// A turn that was sent the messages so far. The reference holds until the log's next call.
    LoggedCall& addTurn();

private:
    SessionLog& m_log;
    LoggedAgentId m_agent;
    LoggedPromptId m_prompt;
    std::vector<LoggedMessageId> m_path;
    size_t m_length = 0;
    QHash<QString, QString> m_toolNames;
    bool m_isCompacted = false;
};

/// The prompt of a log that has neither the system prompt nor the tools.
LoggedPrompt unloggedPrompt();

/// One item of a request's history in that API's form, without cache marks.
Message messageFrom(Api api, const Json& item);

/// Gives each subagent that has no spawning call the one that had its task as an argument.
void linkSubagentsByTask(SessionLog& log);

} // namespace workset
