#pragma once

#include "core/workspace/workspace.h"

namespace workset {

/// One short line on what a file holds, from its first few kilobytes: a document's title and opening, source code's
/// leading comment and main definitions, or the names in a data file. It may be empty.
QString describeText(const QString& path, const QString& head);
QString describeFile(const Workspace& workspace, const FileEntry& file);
/// The first sentence of the first comment that starts a line and is neither a licence nor meant for a program.
QString leadingComment(const QString& text);

} // namespace workset
