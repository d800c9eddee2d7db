#pragma once

#include "core/lab/replay/appended_blocks.h"

#include <QSet>

namespace workset {

/// A line, or a few that change together, in what a request repeats from the one before.
struct VolatileLine {
    /// The title of its block.
    QString source;
    /// How it read before and after its first change.
    QString before;
    QString after;
    CallId firstChange;
    int changes = 0;
    /// Every way that it read, and the blocks to take it from.
    QSet<QByteArray> readings;
    QSet<BlockId> blocks;
};

/// In the order of their first change.
std::vector<VolatileLine> findVolatileLines(const Trace& trace);
/// The lines of prompts, instructions and preloads that hold this text. Empty if there are none.
std::optional<VolatileLine> linesHolding(const Trace& trace, const QString& text);

/// Takes lines out of their blocks and appends them to the latest message whenever they have changed. They stay there.
class LineMover {
public:
    LineMover(DraftTrace& draft, std::vector<VolatileLine> lines) : m_draft(draft), m_lines(std::move(lines)) {}

    /// To be given every call in order.
    void apply(CallId id, const Meter& meter, DraftWindow& window);

private:
    struct Split {
        /// Empty if nothing is left.
        BlockId rest;
        QByteArray moved;
    };

    const Split& splitOf(BlockId id);

    DraftTrace& m_draft;
    std::vector<VolatileLine> m_lines;
    QHash<BlockId, Split> m_splits;
    AppendedBlocks m_appended;
};

} // namespace workset
