#pragma once

#include "core/base/units.h"

namespace workset {

/// The part of a workspace file that some content shows.
struct FileSpan {
    /// Relative to the workspace, with "/" between folders.
    QString path;
    /// From 1, inclusive. Both are 0 where only the path is shown.
    int firstLine = 0;
    int lastLine = 0;
    /// The length of the whole file, or 0 where unknown.
    int totalLines = 0;

    int lineCount() const { return firstLine > 0 ? lastLine - firstLine + 1 : 0; }
    bool operator==(const FileSpan&) const = default;
};

/// A file that the model is allowed to see.
struct FileEntry {
    QString path;
    qint64 bytes = 0;
    Millis modified = 0;

    bool operator==(const FileEntry&) const = default;
};

} // namespace workset
