#pragma once

#include "core/retrieval/index/chunker.h"
#include "core/retrieval/index/terms.h"
#include "core/workspace/workspace.h"

namespace workset {

struct IndexedChunk {
    ChunkRange range;
    /// A hash of `textToEmbed`, which names its vector.
    quint64 key = 0;
    TermBag terms;
};

/// What the index knows of a file. It does not hold the text.
struct IndexedFile {
    /// While this is the file's `stampOf`, it need not be read.
    quint64 stamp = 0;
    /// Of its text; 0 if it is too large or cannot be read.
    quint64 hash = 0;
    std::vector<IndexedChunk> chunks;
};

/// By path.
using IndexedFiles = std::map<QString, IndexedFile>;

/// Larger files are nearly always generated.
constexpr qint64 mostIndexedBytes = 2'000'000;

/// A hash of the file's size and times; 0 if it changed so lately that it could change again within the clock's tick.
/// Nothing if it is gone.
std::optional<quint64> stampOf(const Workspace& workspace, const QString& path);
quint64 hashOfText(const Result<QByteArray>& text);
std::vector<IndexedChunk> indexedChunksOf(const QString& path, const QByteArray& text);
/// The path and the name give a chunk its setting. Its line numbers are left out, so that moving it costs nothing.
QByteArray textToEmbed(const QString& path, const QList<QByteArrayView>& lines, const ChunkRange& range);

} // namespace workset
