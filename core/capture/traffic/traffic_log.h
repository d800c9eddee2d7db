#pragma once

#include "core/capture/traffic/conversation_sorter.h"

namespace workset {

/// Gathers calls from the wire into a session log: stores each prompt and message once, rebuilds the context behind a
/// previous reply's id, folds retries, and has the calls sorted.
class TrafficLog {
public:
    /// Anything that is no model call or token count is ignored.
    void add(const HttpExchange& exchange);
    void add(WireCall wire, const QString& place);
    void warn(const QString& problem) { m_log.warn(problem); }

    /// Gives the calls to their agents, and says whether that, or a retry, changed any call that was settled before.
    bool settle();
    SessionLog& log() { return m_log; }
    /// For each of the log's calls, a number that stays its own when others are removed.
    const std::vector<int>& serials() const { return m_serials; }

private:
    /// What a later request gets by naming a reply's id.
    struct StoredReply {
        LoggedMessageId lastMessage;
        std::vector<Part> reply;
        std::vector<Part> lastingSystem;
        QString missing;
    };
    struct Failure {
        Digest body;
        int serial = 0;
    };

    LoggedMessageId intern(LoggedMessageId previous, Message message);
    LoggedPromptId intern(LoggedPrompt prompt);
    /// Fills in the call's prompt, messages and marks, and gives its messages.
    std::vector<LoggedMessageId> store(WireCall& wire, const QString& place);
    /// A reply that was not recorded is known once a request sends it back.
    void learnReplies(const std::vector<LoggedMessageId>& path);
    void foldRetry(const Digest& body);

    SessionLog m_log;
    ConversationSorter m_sorter;
    QHash<Digest, LoggedMessageId> m_messages;
    QHash<Digest, LoggedPromptId> m_prompts;
    QHash<QString, StoredReply> m_replies;
    std::vector<Failure> m_failures;
    /// By its last message, the serial of a call without a reply, and its place in the sorter.
    QHash<LoggedMessageId, std::pair<int, size_t>> m_unanswered;
    std::vector<int> m_serials;
    int m_nextSerial = 0;
    size_t m_settled = 0;
    bool m_isRevised = false;
    bool m_hasMasked = false;
};

} // namespace workset
