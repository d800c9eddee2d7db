#pragma once

#include "core/workspace/workspace.h"

namespace workset {

constexpr qint64 largestInstructionFile = 4'000'000;

/// A folder beyond the workspace, read under the workspace's own rules: nothing outside it, no secret and no binary
/// file. Use one only where `Grants::outsideFiles` is set.
class OutsideFolder {
public:
    /// Such as ".claude/skills", or "" for the home folder itself. Its links may lead anywhere in the home folder, as
    /// dotfile managers make them. Nothing if there is no such folder in it.
    static std::optional<OutsideFolder> inHome(const QString& relative, const Workspace& workspace);

    enum class Reach : quint8 { Repository, FileSystem };
    /// The folders above the workspace, the outermost first. A demo has none.
    static std::vector<OutsideFolder> above(const Workspace& workspace, Reach reach);

    QString path() const { return m_path; }
    /// Whether there is a file by that name. It may still be refused.
    bool holds(const QString& relative) const;
    /// The files below one of its folders, sorted, as paths that `text` takes. At most 5,000, and no likely secret.
    QStringList files(const QString& folder = {}) const;
    /// Decoded. The error is a clause such as "it is a likely secret".
    Result<QByteArray> text(const QString& relative, qint64 maxBytes = largestInstructionFile) const;
    /// For people and models: "~/.claude/CLAUDE.md" or "../AGENTS.md".
    QString shownPath(const QString& relative) const;

private:
    OutsideFolder(QString path, bool isInHome, Workspace workspace);
    /// The canonical path, if that is within bounds.
    QString resolved(const QString& relative) const;

    QString m_path;
    bool m_isInHome;
    Workspace m_workspace;
};

} // namespace workset
