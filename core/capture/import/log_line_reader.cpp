#include "core/capture/import/log_line_reader.h"

#include "core/base/text.h"
#include "core/base/tr.h"

#include <QFileInfo>

namespace workset {
namespace {

/// The place of the first "\n" or "\r" from `from` on, or -1.
qsizetype lineEndIn(QByteArrayView bytes, qsizetype from)
{
    // The standard library searches many bytes at a time, and Qt 6.4 does not.
    const std::string_view text(bytes.data(), size_t(bytes.size()));
    const size_t newline = text.find('\n', size_t(from));
    return qsizetype(std::min(newline, text.substr(0, newline).find('\r', size_t(from))));
}

} // namespace

LogLineReader::LogLineReader(const QString& path, qint64 mostLineBytes) : m_file(path), m_mostLineBytes(mostLineBytes)
{
    // Opening a named pipe would wait for its writer.
    if (const QFileInfo info(path); !info.isFile()) {
        m_error = Error{info.exists() ? Tr::tr("%1 is not a regular file.").arg(path)
                                      : Tr::tr("%1: there is no such file.").arg(path)};
    } else if (!m_file.open(QIODevice::ReadOnly)) {
        m_error = Error{Tr::tr("Cannot read %1: %2.").arg(path, m_file.errorString())};
    } else {
        m_size = m_file.size();
        const TextEncoding encoding = detectEncoding(m_file.peek(4096), true);
        if (encoding == TextEncoding::Utf16LE)
            m_fromUtf16 = QStringDecoder(QStringDecoder::Utf16LE);
        else if (encoding == TextEncoding::Utf16BE)
            m_fromUtf16 = QStringDecoder(QStringDecoder::Utf16BE);
    }
}

std::optional<LogLineReader::Line> LogLineReader::next()
{
    constexpr QByteArrayView byteOrderMark = "\xEF\xBB\xBF";
    while (std::optional<Line> line = nextOfAny()) {
        // Files that were joined have one each.
        if (line->text.startsWith(byteOrderMark))
            line->text = line->text.sliced(byteOrderMark.size());
        if (!line->text.trimmed().isEmpty())
            return line;
    }
    return std::nullopt;
}

std::optional<LogLineReader::Line> LogLineReader::nextOfAny()
{
    for (qsizetype searched = 0;;) {
        const QByteArrayView rest = QByteArrayView(m_buffer).sliced(m_start);
        if (!rest.isEmpty() && std::exchange(m_followsReturn, false) && rest.front() == '\n') {
            ++m_start;
        } else if (const qsizetype end = lineEndIn(rest, searched); end >= 0) {
            m_start += end + 1;
            m_followsReturn = rest[end] == '\r';
            if (!std::exchange(m_isInLongLine, false))
                return Line{rest.first(end), ++m_number, true, end > m_mostLineBytes};
        } else if (!m_isInLongLine && !rest.isEmpty() && (m_hasEnded || rest.size() > m_mostLineBytes)) {
            m_start += rest.size();
            m_isInLongLine = rest.size() > m_mostLineBytes;
            return Line{rest, ++m_number, false, m_isInLongLine};
        } else if (m_hasEnded || m_error) {
            return std::nullopt;
        } else {
            searched = m_isInLongLine ? 0 : rest.size();
            m_buffer.remove(0, m_buffer.size() - searched);
            m_start = 0;
            readMore();
        }
    }
}

void LogLineReader::readMore()
{
    const QByteArray block = m_file.read(65'536);
    m_bytesRead += block.size();
    if (m_file.error() != QFile::NoError)
        m_error = Error{Tr::tr("Cannot read %1: %2.").arg(m_file.fileName(), m_file.errorString())};
    else if (block.isEmpty())
        m_hasEnded = true;
    else if (m_fromUtf16.isValid())
        m_buffer += QByteArray(m_toUtf8(QString(m_fromUtf16(block))));
    else
        m_buffer += block;
}

} // namespace workset
