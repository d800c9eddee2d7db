#pragma once

#include "core/workspace/workspace.h"

#include <QFile>
#include <QStringDecoder>

namespace workset {

/// A line, or as much of it as was asked for.
struct LineExcerpt {
    QByteArray text;
    /// The bytes of the line that lie on either side of `text`.
    qint64 bytesBefore = 0;
    qint64 bytesAfter = 0;
};

/// Reads an allowed file forwards as decoded lines, in memory that depends on neither its size nor its lines'.
class LineReader {
public:
    static Result<LineReader> open(const Workspace& workspace, const QString& path, std::stop_token stop);

    /// Line `number` (from 1, and beyond any read before), or nothing past the end. A line longer than
    /// `maxCharacters` is cut to that many, starting shortly before the byte `focus`.
    std::optional<LineExcerpt> line(qint64 number, int maxCharacters, qint64 focus = 0);
    /// Reads on to the end, and gives the number of lines or what cut the reading short.
    Result<int> finish();

private:
    LineReader() = default;
    bool fill();
    /// Passes one line in pieces, without its "\n".
    template <class Visit>
    bool readLine(Visit visit);

    QString m_path;
    std::unique_ptr<QFile> m_file;
    std::stop_token m_stop;
    QStringDecoder m_decoder;
    QByteArray m_chunk;
    qsizetype m_position = 0;
    qint64 m_linesRead = 0;
};

} // namespace workset
