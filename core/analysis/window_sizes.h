#pragma once

#include "core/analysis/meter.h"

#include <QHash>

namespace workset {

/// A window from slot `kept` on. What lies before that is as in the call that it continues.
struct WindowEnd {
    size_t kept = 0;
    std::vector<Slot> blocks;
    std::vector<Tokens> sizes;
};

/// A window with its sizes and their running sums, so that the next call is measured by what it changes.
class WindowSizes {
public:
    struct Sums {
        Tokens tokens = 0;
        Tokens reasoning = 0;
        Basis basis = Basis::Counted;
        BlockId newest;
        bool hasUnlogged = false;
    };

    const std::vector<Slot>& blocks() const { return m_blocks; }
    const std::vector<Tokens>& sizes() const { return m_sizes; }
    /// Over the first `count` slots.
    const Sums& sumsOf(size_t count) const { return m_sums[count]; }
    /// The block's last place.
    std::optional<size_t> placeOf(BlockId block) const;
    /// Whether a block stands in it twice. Nothing of such a window may be kept.
    bool hasRepeats() const { return size_t(m_places.size()) != m_blocks.size(); }

    /// How many leading slots stay as they are.
    size_t sharedWith(const WindowEnd& end) const;
    /// Puts the kept slots in front of `end`, for a change that concerns them all.
    void widen(WindowEnd& end) const;
    void replace(const WindowEnd& end, const Trace& trace, const Meter& meter);

private:
    std::vector<Slot> m_blocks;
    std::vector<Tokens> m_sizes;
    std::vector<Sums> m_sums = std::vector<Sums>(1, Sums{0, 0, Basis::Counted, {}, false});
    QHash<BlockId, size_t> m_places;
};

} // namespace workset
