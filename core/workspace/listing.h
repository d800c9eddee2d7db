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
    SkippedFiles skipped;
};

/// A file is judged by this much of its start: its encoding, and whether it is binary or holds a key.
constexpr qsizetype judgedBytes = 256 * 1024;

/// Folders that are never entered, at any depth.
QStringList skippedFolders();
/// The top folder of the git repository that holds `folder`, or nothing.
QString enclosingRepository(const QString& folder);
/// Ignore files above `root` count only `inRepository`, and only as far up as the repository goes.
Result<Listing> listFolder(const QString& root, bool inRepository, const WorkspaceFilter& filter,
                           const std::stop_token& stop);

} // namespace workset
