#pragma once

#include "core/base/result.h"

#include <QByteArrayList>
#include <QHash>
#include <QStringList>

#include <stop_token>

namespace workset {

/// Finds the paths in a folder that are not ignored, without judging what they hold.
class FolderWalk {
public:
    /// Ignore files above `root` count only within `repository`, which is empty if there is none.
    FolderWalk(const QString& root, const QString& repository, std::stop_token stop);

    struct Files {
        /// Sorted. A name that is not UTF-8 is decoded as text is.
        QStringList paths;
        /// The bytes on disk of those paths.
        QHash<QString, QByteArray> foreignPaths;
        /// The files whose decoded path is another's.
        int clashes = 0;
    };
    Result<Files> files() const;

    struct Others {
        QStringList links;
        /// Pipes, sockets and devices.
        int special = 0;
        int unreadableFolders = 0;
    };
    /// ripgrep either leaves links out or follows them all, out of the workspace too, so they are sought apart.
    Others othersBeside(const QStringList& files) const;
    /// Sorted, and perhaps among other paths.
    Result<QStringList> unignoredLinks(const QStringList& links) const;

private:
    Result<QByteArrayList> listed(const QByteArray& folder, const QByteArray& rules, QByteArrayList arguments) const;
    Result<> obeyMisreadRules(const QByteArray& folder, const char* ignoreFile, QByteArrayList& paths) const;

    /// Both end in "/".
    QByteArray m_root;
    QByteArray m_repository;
    std::stop_token m_stop;
};

/// Folders that are never entered, at any depth.
QStringList skippedFolders();
/// The top folder of the git repository that holds `folder`, or nothing.
QString enclosingRepository(const QString& folder);

} // namespace workset
