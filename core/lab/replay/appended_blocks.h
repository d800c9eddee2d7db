#pragma once

#include "core/lab/replay/draft.h"

namespace workset {

/// Blocks that are added to the end of a request, and that stay in their place in the requests that continue it.
class AppendedBlocks {
public:
    /// Puts back those of the call's parent, where what they followed is still there. Returns the last of them.
    BlockId carryInto(const Trace& trace, CallId call, DraftWindow& window);
    void append(const Trace& trace, CallId call, BlockId block, Tokens tokens, DraftWindow& window);

private:
    struct Appended {
        /// The block that it follows. A result goes by its tool call, as a pointer may take its place.
        BlockId after;
        QString afterToolCall;
        DraftWindow::Place place;
    };

    QHash<CallId, std::vector<Appended>> m_byCall;
};

} // namespace workset
