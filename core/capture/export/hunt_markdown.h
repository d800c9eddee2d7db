#pragma once

#include "core/analysis/figures.h"

namespace workset {

/// A branch as a write-up: the task, the answer, the bookmarks and the steps taken. Text from files and models is set
/// as code, so that it stays text wherever the Markdown is rendered.
QString huntMarkdown(const Snapshot& snapshot, BranchId branch);

} // namespace workset
