#pragma once

#include "core/tools/access.h"
#include "core/workspace/temporary_folder.h"
#include "core/workspace/workspace.h"

#include <QSet>

namespace workset {

/// A private copy of the allowed files' text, which is all that a terminal is shown. What was never copied needs no
/// hiding: secrets, ignored files, links that lead elsewhere, git's history, and whatever appears later.
class WorkspaceMirror {
public:
    /// Copies what has changed since the last time, and removes what has gone.
    Result<> update(const Workspace& workspace, const Access& access, const std::stop_token& stop);
    QString folder() const { return beside("workspace"); }
    /// A path that goes when the copy does.
    QString beside(const QString& name) const { return m_home.filePath(name); }
    /// Allowed files that the last update could not read.
    const QStringList& leftOut() const { return m_leftOut; }

private:
    Result<> copy(const Workspace& workspace, const FileEntry& file);
    void remove(const QString& path);

    TemporaryFolder m_home{"terminal"};
    QHash<QString, FileStatus> m_copied;
    QSet<QString> m_folders;
    QStringList m_leftOut;
};

} // namespace workset
