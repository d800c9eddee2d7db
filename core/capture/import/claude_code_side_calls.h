#pragma once

#include "core/capture/import/claude_code_history.h"

namespace workset {

/// The calls that Claude Code makes for itself, from `calls.jsonl.record`. A row says what was sent, the rows that
/// hang on it hold the messages, and a last one says what came.
class ClaudeSideCalls {
public:
    struct Call {
        LoggedCall call;
        /// The last row of the conversation that was sent ahead of `messages`.
        QString lastRow;
        std::vector<Message> messages;
        QString requestId;
    };

    /// False for a record of an unknown type.
    bool add(const Json& record);
    /// Those that have ended.
    std::vector<Call> take();

private:
    size_t callOf(const Json& record);

    std::vector<Call> m_calls;
    QHash<QString, size_t> m_rows;
};

/// Warns of what a `cost-state` record counts beyond the log's calls that started before `until`.
void warnOfUnloggedUsage(const Json& costState, std::optional<Millis> until, SessionLog& log);

} // namespace workset
