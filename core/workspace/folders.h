#pragma once

#include <QString>

#include <map>

namespace workset {

/// "src/a" for "src/a/b.ts", and "" for a path at the top.
QString folderOf(const QString& path);
QString nameOf(const QString& path);
QString joinPath(const QString& folder, const QString& name);
/// A path that stays on one line: its line ends and tabs are written as in C.
QString shownPath(QString path);

/// Says where things are, for a note to a model about what was left out.
class FolderTally {
public:
    /// Counts towards the folder that holds `path`.
    void add(const QString& path, qint64 count = 1);
    qint64 total() const { return m_total; }
    /// "src/api/ (40), docs/ (3), elsewhere (2)", as deep as `maxFolders` names allow. The counts add up to the total.
    QString describe(size_t maxFolders = 6) const;

private:
    std::map<QString, qint64> m_counts;
    qint64 m_total = 0;
};

} // namespace workset
