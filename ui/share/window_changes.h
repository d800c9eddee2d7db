#pragma once

#include "ui/panels/working_set_rows.h"

#include <QSet>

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

/// A row without a title has its block's.
struct ChangeRow {
    BlockId block;
    QString title;
    Tokens tokens = 0;
    WorkingSetRow::Change change = WorkingSetRow::Change::None;
    QString why;
    /// Shared with the trace, since every call may name the same 100,000 files.
    Content detail;
};

struct WindowChanges {
    std::vector<WindowEdit> edits;
    /// Blocks of the window whose change or reason is not the usual one.
    std::vector<ChangeRow> remarks;
    /// What left, stayed out or belongs to no block.
    std::vector<ChangeRow> outside;
};

/// Goes through a branch's calls in order, and carries over what it can from one to the next.
class WindowDiffer {
public:
    explicit WindowDiffer(const Snapshot& snapshot) : m_snapshot(snapshot) {}

    /// Against the window of `base`, or without one an empty window.
    WindowChanges changesOf(CallId call, CallId base);

private:
    struct Pins {
        EntryId head;
        QSet<BlockId> blocks;
    };

    QSet<BlockId> pinsAt(CallId call);
    void addWhatStayedOut(std::vector<ChangeRow>& rows, CallId call, const SizedWindow& before);

    const Snapshot& m_snapshot;
    CallId m_call;
    SizedWindow m_window;
    QHash<AgentId, Pins> m_pins;
    QHash<Digest, int> m_lineCounts;
};

} // namespace workset
