#pragma once

#include "core/workspace/workspace.h"

#include <QHash>

namespace workset {

/// What a workspace knows about its folder.
struct Listing {
    std::vector<FileEntry> files;
    /// One for each of `files`.
    std::vector<TextEncoding> encodings;
    std::vector<FileFormat> formats;
    /// The targets of those files that are symbolic links.
    QHash<QString, QString> links;
    /// The bytes on disk of the paths that are not UTF-8 there.
    QHash<QString, QByteArray> foreignPaths;
    SkippedFiles skipped;

    QByteArray onDisk(const QString& path) const;
};

/// A file is judged by this much of its start: its encoding, and whether it is binary or holds a key.
constexpr qsizetype judgedBytes = 256 * 1024;

/// Ignore files above `root` count only within `repository`, which is empty if there is none.
Result<Listing> listFolder(const QString& root, const QString& repository, const WorkspaceFilter& filter,
                           const std::stop_token& stop);

} // namespace workset
