#pragma once

#include "core/workspace/workspace.h"

namespace workset {

/// The paths and lines of the workspace that a command's output shows. A line counts only if the file has that text
/// there. Rows without a path are looked for in the files that the command names, from `folder` or from the top.
std::vector<FileSpan> linesShownIn(const QByteArray& output, const QString& command, const QString& folder,
                                   const Workspace& workspace);

} // namespace workset
