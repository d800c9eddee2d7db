#pragma once

#include "core/analysis/figures.h"

#include <QStringList>

namespace workset {

/// The text report's paragraphs on what left the window, on subagents and on events. Some may be empty.
QStringList remarksOn(const Snapshot& snapshot, BranchId branch, const std::vector<CallId>& calls);

/// The first rows of a long list, one a line, and how many more the JSON report has.
QString foldedList(QStringList rows);

} // namespace workset
