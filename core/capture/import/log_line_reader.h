#pragma once

#include "core/base/result.h"

#include <QFile>
#include <QStringConverter>

#include <optional>

namespace workset {

/// Streams a log's lines, however it was saved: as UTF-8 or UTF-16, with byte-order marks, and with any line ends.
class LogLineReader {
public:
    static constexpr qint64 usualMostBytes = 256'000'000;

    struct Line {
        /// Without its end, and valid until the next line is taken. Only the start of one that is too long.
        QByteArrayView text;
        int number = 0;
        bool isEnded = true;
        bool isTooLong = false;
    };

    explicit LogLineReader(const QString& path, qint64 mostLineBytes = usualMostBytes);

    /// The next line that is not blank. Nothing at the end, or after a failure, which sets `error`.
    std::optional<Line> next();
    const std::optional<Error>& error() const { return m_error; }

    /// About how many of the file's bytes the lines so far took.
    qint64 position() const { return m_bytesRead - (m_buffer.size() - m_start); }
    /// The file's size when it was opened.
    qint64 size() const { return m_size; }
    /// The file ended before that size, because something has truncated it since.
    bool wasTruncated() const { return m_hasEnded && m_bytesRead < m_size; }

private:
    std::optional<Line> nextOfAny();
    void readMore();

    QFile m_file;
    qint64 m_mostLineBytes;
    qint64 m_size = 0;
    qint64 m_bytesRead = 0;
    std::optional<Error> m_error;
    QStringDecoder m_fromUtf16;
    QStringEncoder m_toUtf8{QStringEncoder::Utf8};

    /// UTF-8, of which the part from `m_start` on has not been given yet.
    QByteArray m_buffer;
    qsizetype m_start = 0;
    int m_number = 0;
    bool m_followsReturn = false;
    bool m_isInLongLine = false;
    bool m_hasEnded = false;
};

} // namespace workset
