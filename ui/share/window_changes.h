#pragma once

#include "ui/panels/working_set_rows.h"

// The working set as differences. `workingSetRows` words a whole window, which for every call of a long trace would
// take minutes and gigabytes.
namespace workset {

constexpr auto keysOf(WorkingSetRow::Change)
{
    return keyList("", "new", "offloaded", "truncated", "summarised", "carded", "compacted", "restored", "dropped",
                   "left", "pinned", "stale", "touched", "left_out");
}
static_assert(keyCount<WorkingSetRow::Change> == size_t(WorkingSetRow::Change::LeftOut) + 1);

struct SizedWindow {
    SizedWindow() = default;
    SizedWindow(const Snapshot& snapshot, CallId call);

    std::vector<BlockId> blocks;
    std::vector<Tokens> sizes;
};

/// Repeats `amount` blocks of the earlier window from `start`, or else adds `block` with `amount` tokens.
struct WindowEdit {
    BlockId block;
    qint32 start = 0;
    qint64 amount = 0;
};

struct WindowChanges {
    std::vector<WindowEdit> edits;
    /// Blocks of the window whose change or reason is not the usual one.
    std::vector<WorkingSetRow> remarks;
    /// What left, stayed out or belongs to no block. A row without a title has its block's.
    std::vector<WorkingSetRow> outside;
};

/// `before` is the window of the call's predecessor. Pins are looked up only if the trace `hasPins`.
WindowChanges changesOf(const Snapshot& snapshot, CallId call, const SizedWindow& before, const SizedWindow& window,
                        bool hasPins);
/// What the working set says of a block in the call that it enters.
WorkingSetRow::Change changeOnEntering(const Block& block);

} // namespace workset
