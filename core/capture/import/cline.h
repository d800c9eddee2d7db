#pragma once

#include "core/base/json.h"
#include "core/capture/transcript/session_log.h"

#include <stop_token>

namespace workset::cline {

/// One agent's files.
struct AgentFiles {
    /// The name of the messages file, for warnings.
    QString name;
    Json messages;
    /// Null if it was never compacted.
    Json compaction;
};

void addHistory(const AgentFiles& history, LoggedAgentId agent, SessionLog& log, const std::stop_token& stop);

/// A prompt as it is sent: without the tags that the log puts around it.
QString barePrompt(QString logged);

} // namespace workset::cline
