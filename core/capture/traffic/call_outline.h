#pragma once

#include "core/capture/traffic/wire_call.h"
#include "core/capture/transcript/fingerprint.h"

#include <span>

namespace workset {

/// What is kept of a call in order to tell whose the later ones are.
struct CallOutline {
    struct ToolCall {
        QString id;
        /// The kind of subagent that it asks for, if it says.
        QString agentName;
        Fingerprint arguments;
    };

    CallOutline(const WireCall& wire, std::span<const LoggedMessageId> path, const SessionLog& log);

    void setReply(const std::vector<Part>& reply);
    /// The same tools, or much the same system prompt.
    bool resembles(const CallOutline& other) const;

    CallHints hints;
    LoggedPromptId prompt;
    /// Of the tools' names, in any order. Zero for none.
    size_t toolsKey = 0;
    /// The smallest hashes of the system prompt's pairs of words, sorted.
    std::vector<size_t> systemSketch;
    LoggedMessageId lastMessage;
    size_t depth = 0;
    /// The last message's first part.
    Content ending;

    std::vector<size_t> replyKeys;
    std::vector<ToolCall> toolCalls;
    Fingerprint answer;
    bool answersInOneLine = false;
};

/// What stands for a part of a reply, both as it arrives and as it is sent back: its text, and then its id if it has
/// one. A harness may change either.
std::vector<size_t> replyKeysOf(const Part& part);

} // namespace workset
