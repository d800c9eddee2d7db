#include "core/retrieval/index/index_store.h"

#include "core/base/tr.h"
#include "core/base/user_files.h"
#include "core/trace/database.h"

#include <QDataStream>
#include <QDir>

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

namespace workset {
namespace {

/// Part of the file's name. It rises with any change to the tables, the terms or the cuts.
constexpr int indexVersion = 1;
constexpr qint64 mostFolderBytes = 2'000'000'000;
constexpr QStringView temporaryPrefix = u"temporary-";

QByteArray packedChunks(const std::vector<IndexedChunk>& chunks)
{
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    for (const auto& [range, key, terms] : chunks) {
        stream << range.firstLine << range.lastLine << range.name << key << quint32(terms.size());
        stream.writeRawData(reinterpret_cast<const char*>(terms.data()), int(terms.size() * sizeof(TermCount)));
    }
    return bytes;
}

std::vector<IndexedChunk> unpackedChunks(const QByteArray& bytes)
{
    std::vector<IndexedChunk> chunks;
    for (QDataStream stream(bytes); !stream.atEnd();) {
        auto& [range, key, terms] = chunks.emplace_back();
        quint32 count = 0;
        stream >> range.firstLine >> range.lastLine >> range.name >> key >> count;
        terms.resize(std::min<size_t>(count, size_t(bytes.size())));
        stream.readRawData(reinterpret_cast<char*>(terms.data()), int(terms.size() * sizeof(TermCount)));
    }
    return chunks;
}

/// SQLite does not notice a changed byte inside a value.
qint64 sealOf(const QByteArray& value, quint64 owner)
{
    return qint64(digestOf(value, owner).low);
}

bool meansDamage(const QString& error)
{
    return error.contains("malformed") || error.contains("not a database") || error.contains("column") ||
           error.contains("unsupported file format");
}

/// Names and terms tell much about a workspace, so only the user may read them.
Result<> createPrivately(const QString& path)
{
    const QString folder = QFileInfo(path).absolutePath();
    QDir().mkpath(folder);
    ::chmod(QFile::encodeName(folder).constData(), S_IRWXU);
    const int descriptor = ::open(QFile::encodeName(path).constData(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600);
    if (descriptor < 0)
        return errno == EEXIST ? Result<>() : Error{qt_error_string(errno)};
    ::close(descriptor);
    return {};
}

} // namespace

IndexStore::IndexStore(const QString& source)
    : m_path(cachePath(QString("index/%1%2-%3.sqlite")
                           .arg(source.startsWith(QDir::tempPath() + u'/') ? temporaryPrefix : QStringView(),
                                QString::number(digestOf(source.toUtf8()).low, 16), QString::number(indexVersion))))
{}

IndexedFiles IndexStore::files()
{
    // The time of its last use decides which index is removed first.
    ::utimensat(AT_FDCWD, QFile::encodeName(m_path).constData(), nullptr, 0);
    IndexedFiles files;
    read([&](Database& database) {
        files.clear();
        QSqlQuery rows = database.prepare("SELECT path, stamp, hash, seal, chunks FROM files");
        for (database.run(rows, {}); rows.next();) {
            const auto hash = quint64(rows.value(2).toLongLong());
            const QByteArray chunks = rows.value(4).toByteArray();
            if (rows.value(3).toLongLong() == sealOf(chunks, hash))
                files[rows.value(0).toString()] = {quint64(rows.value(1).toLongLong()), hash, unpackedChunks(chunks)};
            else
                noteDamage();
        }
        database.check(rows);
    });
    return files;
}

void IndexStore::save(const IndexedFiles& files, const QStringList& changed, const QStringList& restamped)
{
    if (changed.isEmpty() && restamped.isEmpty())
        return;
    write([&](Database& database) {
        QSqlQuery insert = database.prepare("INSERT OR REPLACE INTO files VALUES (?, ?, ?, ?, ?)");
        QSqlQuery remove = database.prepare("DELETE FROM files WHERE path = ?");
        QSqlQuery restamp = database.prepare("UPDATE files SET stamp = ? WHERE path = ? AND hash = ?");
        for (const QString& path : changed) {
            if (const auto found = files.find(path); found != files.end()) {
                const IndexedFile& file = found->second;
                const QByteArray chunks = packedChunks(file.chunks);
                database.run(insert, {path, qint64(file.stamp), qint64(file.hash), sealOf(chunks, file.hash), chunks});
            } else {
                database.run(remove, {path});
            }
        }
        for (const QString& path : restamped)
            database.run(restamp, {qint64(files.at(path).stamp), path, qint64(files.at(path).hash)});
    });
}

ChunkVectors IndexStore::vectors(const QString& space)
{
    ChunkVectors vectors;
    read([&](Database& database) {
        QSqlQuery rows = database.prepare("SELECT chunk, seal, vector FROM vectors WHERE space = ?");
        for (database.run(rows, {space}); rows.next();) {
            const auto key = quint64(rows.value(0).toLongLong());
            const QByteArray vector = rows.value(2).toByteArray();
            if (rows.value(1).toLongLong() == sealOf(vector, key))
                vectors.insert(key, vector);
            else
                noteDamage();
        }
        database.check(rows);
    });
    return vectors;
}

void IndexStore::save(const QString& space, const ChunkVectors& vectors)
{
    write([&](Database& database) {
        QSqlQuery insert = database.prepare("INSERT OR REPLACE INTO vectors VALUES (?, ?, ?, ?)");
        for (auto vector = vectors.begin(); vector != vectors.end(); ++vector)
            database.run(insert, {space, qint64(vector.key()), sealOf(*vector, vector.key()), *vector});
    });
}

void IndexStore::dropOldVectors(const QSet<quint64>& inUse)
{
    write([&](Database& database) {
        QSqlQuery rows = database.prepare("SELECT rowid, chunk FROM vectors ORDER BY rowid DESC");
        QList<qint64> unused;
        for (database.run(rows, {}); rows.next();) {
            if (!inUse.contains(quint64(rows.value(1).toLongLong())))
                unused += rows.value(0).toLongLong();
        }
        QSqlQuery remove = database.prepare("DELETE FROM vectors WHERE rowid = ?");
        for (const qint64 row : unused.mid(std::max<qsizetype>(inUse.size(), 1000)))
            database.run(remove, {row});
    });
}

Result<> IndexStore::clear()
{
    QFile::remove(m_path + "-journal");
    if (QFile file(m_path); file.exists() && !file.remove())
        return Error{Tr::tr("Cannot remove %1: %2.").arg(m_path, file.errorString())};
    m_problem.clear();
    m_isWritable = true;
    return {};
}

void IndexStore::read(const std::function<void(Database&)>& work)
{
    if (QFileInfo(m_path).size() > 0)
        transact("BEGIN", work);
}

void IndexStore::write(const std::function<void(Database&)>& work)
{
    if (!m_isWritable)
        return;
    transact("BEGIN IMMEDIATE", work);
    trimIndexFolder(QFileInfo(m_path).absolutePath(), mostFolderBytes);
}

void IndexStore::transact(const QString& begin, const std::function<void(Database&)>& work)
{
    const auto attempt = [&]() -> std::optional<QString> {
        if (const Result<> created = createPrivately(m_path); !created)
            return created.error().message;
        Database database(m_path);
        // All of it can be made again, so nothing waits for the disk.
        database.run("PRAGMA synchronous = OFF");
        if (QFileInfo(m_path).size() == 0)
            database.run("PRAGMA auto_vacuum = FULL");
        database.run("CREATE TABLE IF NOT EXISTS files (path TEXT PRIMARY KEY, stamp, hash, seal, chunks)");
        database.run("CREATE TABLE IF NOT EXISTS vectors (space, chunk, seal, vector, PRIMARY KEY (space, chunk))");
        if (database.run(begin))
            work(database);
        database.run("COMMIT");
        return database.takeError();
    };
    std::optional<QString> error = attempt();
    if (error && meansDamage(*error) && clear()) {
        noteDamage();
        error = attempt();
    }
    if (error) {
        m_isWritable = false;
        m_problem = Tr::tr("The index is held in memory only, as %1 cannot be used: %2.").arg(m_path, *error);
    }
}

void IndexStore::noteDamage()
{
    m_problem = Tr::tr("The index in %1 was damaged. What was lost is made again.").arg(m_path);
}

void trimIndexFolder(const QString& folder, qint64 mostBytes)
{
    // Experiments make many workspaces that are gone a moment later.
    constexpr int mostTemporary = 40;
    const QFileInfoList newestFirst = QDir(folder).entryInfoList({"*.sqlite"}, QDir::Files, QDir::Time);
    qint64 bytes = 0;
    int temporary = 0;
    for (const QFileInfo& file : newestFirst) {
        const bool isSpare = file.fileName().startsWith(temporaryPrefix) && ++temporary > mostTemporary;
        if (isSpare || (bytes > 0 && bytes + file.size() > mostBytes))
            QFile::remove(file.filePath());
        else
            bytes += file.size();
    }
}

} // namespace workset
