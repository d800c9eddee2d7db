#pragma once

#include "core/base/json.h"
#include "core/capture/import/session_store.h"
#include "core/capture/transcript/session_log.h"

#include <QSet>

#include <stop_token>

namespace workset::opencode {

struct StoredPart {
    Json data;
    /// Its row, or its place in an export, for warnings.
    QString place;
};

struct StoredMessage {
    QString id;
    Json info;
    QString place;
    std::vector<StoredPart> parts;
};

/// What a session's tool calls refer to.
struct References {
    /// The subagents, by their session's id.
    std::map<QString, LoggedAgent> spawned;
    /// File names, without the folder.
    QSet<QString> savedOutputs;
};

/// Adds one session's messages and calls to the log.
References addSession(const std::vector<StoredMessage>& messages, LoggedAgentId agent, SessionLog& log,
                      const std::stop_token& stop);

/// The top-level sessions, newest first.
std::vector<StoredSession> sessionsIn(SessionStore& store);

} // namespace workset::opencode
