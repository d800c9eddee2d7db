#pragma once

#include "core/analysis/citations.h"
#include "core/trace/trace.h"

#include <span>

namespace workset {

struct Answer {
    CallId call;
    QString text;
    std::vector<Citation> citations;

    /// Existing files, best first: those cited with a line in order of appearance, then those only named.
    QStringList files() const;
};

/// The last answer that the main agent gave among these calls.
std::optional<Answer> answerOf(const Trace& trace, std::span<const CallId> calls);

/// The reply's text parts, joined.
QString replyText(const Trace& trace, CallId call);
/// The shell command with which the reply's text ends, for harnesses that run it in place of a tool call.
QString commandInReply(const Trace& trace, CallId call);

} // namespace workset
