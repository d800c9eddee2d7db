#pragma once

#include <QByteArray>
#include <QString>

#include <vector>

namespace workset {

/// Some whole lines of a file, from 1 and inclusive.
struct ChunkRange {
    int firstLine = 0;
    int lastLine = 0;
    /// "Session.renew" or "Sign-in > Redirects". May be empty.
    QString name;
};

/// Only a chunk of one line is larger.
constexpr qsizetype mostChunkBytes = 1600;
constexpr int mostChunkLines = 60;

/// Cuts code between definitions and documents at headings, and what is still too long at blank lines and shallow
/// indentation. Every line that is not blank is in one chunk. An edit moves only the cuts near it.
std::vector<ChunkRange> chunkRangesOf(const QString& path, const QByteArray& text);

/// The chunk's lines, with any very long one shortened and marked. `lines` are the whole file's.
QByteArray chunkText(const QList<QByteArrayView>& lines, const ChunkRange& range);

} // namespace workset
