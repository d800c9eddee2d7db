#pragma once

#include "core/trace/trace.h"

#include <stop_token>

namespace workset {

/// A block that holds the text searched for.
struct Sighting {
    BlockId block;
    /// The first matching line, from 1, and its text.
    int line = 0;
    QString excerpt;
    /// The calls whose window had the block, in order. Empty for text that was written but never sent.
    std::vector<CallId> seenIn;
    /// The call whose reply it is, if any.
    CallId writtenIn;
};

/// Answers "when could the model see this text?" over all branches. Case is ignored for ASCII letters.
std::vector<Sighting> searchTrace(const Trace& trace, const QString& text, const std::stop_token& stop = {});

} // namespace workset
