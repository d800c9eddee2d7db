#include "core/retrieval/symbols/tag_cache.h"

#include "core/base/user_files.h"

#include <QDataStream>
#include <QDir>
#include <QFileInfo>

namespace workset {
namespace {

constexpr quint64 tagsVersion = 1;
/// The oldest beyond these are dropped.
constexpr int mostCachedFiles = 100'000;

QString tagCachePath()
{
    return cachePath("tags/tags.sqlite");
}

QByteArray bytesOfDigest(Digest digest)
{
    return {reinterpret_cast<const char*>(&digest), sizeof digest};
}

QByteArray packedTags(const SourceTags& tags)
{
    QByteArray bytes;
    QDataStream out(&bytes, QIODevice::WriteOnly);
    out.setVersion(QDataStream::Qt_6_0);
    out << quint32(tags.definitions.size()) << quint32(tags.references.size());
    for (const SourceDefinition& one : tags.definitions)
        out << one.name << one.role << one.firstLine << one.lastLine << one.head << one.headLine << one.parent;
    for (const SourceReference& one : tags.references)
        out << one.name << one.count;
    return bytes;
}

SourceTags unpackedTags(const QByteArray& bytes)
{
    QDataStream in(bytes);
    in.setVersion(QDataStream::Qt_6_0);
    quint32 definitions = 0;
    quint32 references = 0;
    in >> definitions >> references;
    SourceTags tags{std::vector<SourceDefinition>(definitions), std::vector<SourceReference>(references)};
    for (SourceDefinition& one : tags.definitions)
        in >> one.name >> one.role >> one.firstLine >> one.lastLine >> one.head >> one.headLine >> one.parent;
    for (SourceReference& one : tags.references)
        in >> one.name >> one.count;
    return tags;
}

} // namespace

TagCache::TagCache()
{
    const QString path = tagCachePath();
    const QString folder = QFileInfo(path).path();
    QDir().mkpath(folder);
    // It holds lines of the user's code.
    QFile::setPermissions(folder, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    const auto open = [&] {
        m_database.emplace(path);
        m_database->run("PRAGMA synchronous = OFF");
        return m_database->run("CREATE TABLE IF NOT EXISTS tags (key BLOB UNIQUE, tags BLOB, checksum INTEGER)");
    };
    if (!open() && QFile::remove(path))
        open();
    m_select = m_database->prepare("SELECT tags, checksum FROM tags WHERE key = ?");
}

Digest TagCache::keyFor(const SourceLanguage& language, Digest content)
{
    return digestOf(bytesOfDigest(content).append(language.grammar), tagsVersion);
}

std::optional<SourceTags> TagCache::find(Digest key)
{
    if (!m_database->run(*m_select, {bytesOfDigest(key)}) || !m_select->next())
        return std::nullopt;
    const QByteArray bytes = m_select->value(0).toByteArray();
    const bool isIntact = m_select->value(1).toLongLong() == checksumOf(bytes);
    m_select->finish();
    return isIntact ? std::optional(unpackedTags(bytes)) : std::nullopt;
}

void TagCache::store(const std::vector<std::pair<Digest, const SourceTags*>>& entries)
{
    if (entries.empty())
        return;
    m_database->run("BEGIN IMMEDIATE");
    QSqlQuery insert = m_database->prepare("INSERT OR REPLACE INTO tags VALUES (?, ?, ?)");
    for (const auto& [key, tags] : entries) {
        const QByteArray bytes = packedTags(*tags);
        m_database->run(insert, {bytesOfDigest(key), bytes, checksumOf(bytes)});
    }
    m_database->run(QString("DELETE FROM tags WHERE rowid <= (SELECT max(rowid) FROM tags) - %1").arg(mostCachedFiles));
    const std::optional<QString> error = m_database->takeError();
    if (!error) {
        m_database->run("COMMIT");
        return;
    }
    m_database->run("ROLLBACK");
    // Damage past the first page shows only in use, and would have every file parsed for ever.
    if (error->contains("malformed"))
        QFile::remove(tagCachePath());
}

} // namespace workset
