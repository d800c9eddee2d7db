#include "core/retrieval/index/indexed_file.h"

#include "core/trace/content.h"

#include <QDateTime>

namespace workset {

std::optional<quint64> stampOf(const Workspace& workspace, const QString& path)
{
    constexpr Millis longestTick = 50;
    const std::optional<FileStatus> status = workspace.status(path);
    if (!status)
        return std::nullopt;
    if (QDateTime::currentMSecsSinceEpoch() - status->changedNanoseconds / 1'000'000 < longestTick)
        return 0;
    const std::array facts{status->bytes, status->modified, status->changedNanoseconds, status->inode};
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
