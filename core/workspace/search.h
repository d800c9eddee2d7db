#pragma once

#include "core/workspace/workspace.h"

// Searching takes two passes, so that memory follows what is shown and not what matches: count the hits in every
// file, then locate those that are wanted.
namespace workset {

struct SearchPattern {
    QString text;
    bool ignoreCase = false;
    bool literal = false;
};

/// A run of matching lines in one file.
struct FileHits {
    /// An element of the workspace's `files()`.
    const FileEntry* file = nullptr;
    qint64 count = 0;
    /// The matching lines before the run.
    qint64 skipped = 0;
};

struct HitPlace {
    qint64 line = 0;
    /// Where the first match starts in the decoded line, from 0.
    qint64 byte = 0;
};

struct HitCounts {
    /// The matching lines in each file that has any, sorted by path.
    std::vector<FileHits> files;
    /// The files that have gone, been replaced or become unreadable since they were listed.
    qint64 unsearched = 0;
};

Result<HitCounts> countHits(const Workspace& workspace, const SearchPattern& pattern,
                            std::vector<const FileEntry*> files, const std::stop_token& stop);
/// The places of each run, in the order of `runs`.
Result<std::vector<std::vector<HitPlace>>> locateHits(const Workspace& workspace, const SearchPattern& pattern,
                                                      const std::vector<FileHits>& runs, const std::stop_token& stop);

/// The name by which both Qt and ripgrep know an encoding.
const char* encodingLabel(TextEncoding encoding);

} // namespace workset
