#pragma once

#include "core/lab/replay/draft.h"

#include <QSet>

namespace workset {

/// A reply that drew on something that its replayed request no longer holds.
struct LackedContent {
    CallId call;
    /// The title of the block.
    QString source;
    /// The name, the words or the line number that the reply took from it.
    QString evidence;
};

/// Looks for what a reply shares with a hidden block and with nothing that the request still holds.
class LackSearch {
public:
    explicit LackSearch(const Trace& trace) : m_trace(trace) {}

    /// `trace` must by now hold the window's blocks.
    std::vector<LackedContent> check(CallId call, std::span<const BlockId> hidden, const DraftWindow& window);

private:
    /// Those of the block's names and phrases that some reply has too.
    const QSet<size_t>& echoedIn(BlockId block);

    const Trace& m_trace;
    std::optional<QSet<size_t>> m_inReplies;
    QHash<BlockId, QSet<size_t>> m_echoed;
};

} // namespace workset
