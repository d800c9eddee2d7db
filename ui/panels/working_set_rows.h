#pragma once

#include "core/analysis/figures.h"
#include "core/context/history.h"
#include "core/workspace/workspace.h"

namespace workset {

/// One line of the working set: a block, a group of like blocks, or the end of the cached prefix.
struct WorkingSetRow {
    enum class Change : quint8 {
        None,
        New,
        Offloaded,
        Truncated,
        Summarised,
        Carded,
        Compacted,
        Restored,
        Dropped,
        Left,
        Pinned,
        Stale,
        Touched,
        LeftOut
    };

    BlockId block;
    BlockKind kind = BlockKind::User;
    QString title;
    Tokens tokens = 0;
    Change change = Change::None;
    QString why;
    /// For a row that has no block, such as the files left out.
    QString detail;
    bool isDivider = false;
    std::vector<WorkingSetRow> children;

    bool isAbsent() const { return change == Change::Left || change == Change::LeftOut; }
};

QString nameOf(WorkingSetRow::Change change);
QString explain(WorkingSetRow::Change change);

/// Why a block that the call before had is not in this one.
QString whyLeft(const Snapshot& snapshot, CallId call, BlockId block);
/// What the working set says of a block in the call that it enters.
WorkingSetRow::Change changeOnEntering(const Block& block);
/// The blocks that were pinned when the call was made.
QSet<BlockId> pinnedIn(const Trace& trace, CallId call);

/// The call's blocks in order, with what changed since the call before it, and then what left or stayed out.
/// With a `live` workspace, they are compared with its files as they now are.
std::vector<WorkingSetRow> workingSetRows(const Snapshot& snapshot, CallId call,
                                          const std::optional<Workspace>& live = {});

} // namespace workset
