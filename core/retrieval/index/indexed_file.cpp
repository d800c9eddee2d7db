#include "core/retrieval/index/indexed_file.h"

#include "core/trace/content.h"

#include <QDateTime>
#include <QFile>

#include <sys/stat.h>

namespace workset {

std::optional<quint64> stampOf(const Workspace& workspace, const QString& path)
{
    constexpr Millis longestTick = 50;
    struct stat status {};
    if (::lstat(QFile::encodeName(workspace.root() + u'/' + path).constData(), &status) != 0)
        return std::nullopt;
    const Millis changed = Millis(status.st_ctim.tv_sec) * 1000 + status.st_ctim.tv_nsec / 1'000'000;
    if (QDateTime::currentMSecsSinceEpoch() - changed < longestTick)
        return 0;
    const std::array<qint64, 5> facts{status.st_size, status.st_mtim.tv_sec, status.st_mtim.tv_nsec, changed,
                                      qint64(status.st_ino)};
    return digestOf({reinterpret_cast<const char*>(facts.data()), sizeof facts}).low;
}

quint64 hashOfText(const Result<QByteArray>& text)
{
    return text ? digestOf(*text).low : 0;
}

std::vector<IndexedChunk> indexedChunksOf(const QString& path, const QByteArray& text)
{
    const QList<QByteArrayView> lines = splitLines(text);
    std::vector<IndexedChunk> chunks;
    for (const ChunkRange& range : chunkRangesOf(path, text)) {
        const QByteArray whole = textToEmbed(path, lines, range);
        chunks.push_back({range, digestOf(whole).low, termBagOf(whole)});
    }
    return chunks;
}

QByteArray textToEmbed(const QString& path, const QList<QByteArrayView>& lines, const ChunkRange& range)
{
    return (path + u' ' + range.name).toUtf8() + '\n' + chunkText(lines, range);
}

} // namespace workset
