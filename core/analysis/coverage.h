#pragma once

#include "core/analysis/figures.h"

#include <QHash>

namespace workset {

/// From the least to the most that the model can see of a file.
enum class Visibility : quint8 { Unseen, PathOnly, SubagentOnly, Offloaded, Lines, Whole };

struct FileCoverage {
    Visibility visibility = Visibility::Unseen;
    /// Merged ranges of lines, for whichever way the file is most visible.
    std::vector<std::pair<int, int>> ranges;
    int totalLines = 0;
    /// The block that shows the most of it, and a call that has that block, where one does.
    BlockId block;
    CallId call;

    int lineCount() const;
};

/// How much of each file the model can see in this call, by path. Files that it knows nothing of are absent.
QHash<QString, FileCoverage> coverageAt(const Trace& trace, CallId call);

} // namespace workset
