#pragma once

#include "core/retrieval/index/indexed_file.h"

#include <QSet>

#include <functional>

namespace workset {

class Database;

/// A signed byte for each dimension, by the chunk's key.
using ChunkVectors = QHash<quint64, QByteArray>;

/// One workspace's index on disk. Each call opens a connection of its own, so any thread may make it, and other
/// processes may use the file too. Nothing here fails: a damaged file is started again, and one that cannot be used is
/// done without. `problem` then says so.
class IndexStore {
public:
    /// `source` is the workspace's.
    explicit IndexStore(const QString& source);

    const QString& path() const { return m_path; }
    const QString& problem() const { return m_problem; }

    IndexedFiles files();
    /// Writes these of `files`, or only their stamps. A path that `files` lacks is removed.
    void save(const IndexedFiles& files, const QStringList& changed, const QStringList& restamped);

    ChunkVectors vectors(const QString& space);
    void save(const QString& space, const ChunkVectors& vectors);
    /// Vectors outlive their chunks, which may come back with a branch, until they far outnumber those `inUse`.
    void dropOldVectors(const QSet<quint64>& inUse);

    Result<> clear();

private:
    void read(const std::function<void(Database&)>& work);
    void write(const std::function<void(Database&)>& work);
    void transact(const QString& begin, const std::function<void(Database&)>& work);
    void noteDamage();

    QString m_path;
    QString m_problem;
    bool m_isWritable = true;
};

/// Removes the indexes that were used longest ago, until the rest are within `mostBytes`. The newest always stays.
void trimIndexFolder(const QString& folder, qint64 mostBytes);

} // namespace workset
