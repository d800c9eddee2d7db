#pragma once

#include "core/trace/file_span.h"

#include <vector>

namespace workset {

/// A mention of a file in some text.
struct Citation {
    /// Where it stands in the text.
    qsizetype start = 0;
    qsizetype length = 0;
    /// The workspace's path, or the text's own where no file matches. Lines are 0 for a bare path.
    FileSpan place;
    bool exists = true;
    /// Whether every cited line was in some window. Set by `answerOf`.
    bool wasSeen = true;
};

/// Finds "path:12", "path:12-20", Python's `"path", line 12` and bare paths. A path may be absolute or lack its
/// leading folders if that leaves one file. Unknown paths are kept only if they come with a line.
std::vector<Citation> findCitations(const QString& text, const std::vector<FileEntry>& files);

} // namespace workset
