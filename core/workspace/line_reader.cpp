#include "core/workspace/line_reader.h"

#include "core/base/tr.h"
#include "core/workspace/listing.h"
#include "core/workspace/search.h"

#include <cstring>

namespace workset {
namespace {

constexpr int maxCharacterBytes = 4;

bool startsCharacter(char byte)
{
    return (uchar(byte) & 0xC0) != 0x80;
}

/// Where `text` is after `count` characters from `from`.
qsizetype afterCharacters(const QByteArray& text, qsizetype from, int count)
{
    if (text.size() - from <= count)
        return text.size();
    while (from < text.size() && (!startsCharacter(text[from]) || count-- > 0))
        ++from;
    return from;
}

} // namespace

Result<LineReader> LineReader::open(const Workspace& workspace, const QString& path, std::stop_token stop)
{
    Result<std::unique_ptr<QFile>> file = workspace.openText(path);
    if (!file)
        return file.error();
    LineReader reader;
    reader.m_path = path;
    reader.m_file = *std::move(file);
    reader.m_stop = std::move(stop);
    if (const TextEncoding encoding = workspace.encoding(*workspace.find(path)); encoding != TextEncoding::Utf8) {
        reader.m_decoder = QStringDecoder(encodingLabel(encoding));
        if (!reader.m_decoder.isValid())
            reader.m_decoder = QStringDecoder(QStringDecoder::Latin1);
    }
    if (reader.fill() && reader.m_chunk.startsWith("\xEF\xBB\xBF"))
        reader.m_position = 3;
    return reader;
}

bool LineReader::fill()
{
    while (m_position == m_chunk.size()) {
        m_position = 0;
        m_chunk = m_stop.stop_requested() ? QByteArray() : m_file->read(judgedBytes);
        if (m_chunk.isEmpty())
            return false;
        if (m_decoder.isValid())
            m_chunk = QString(m_decoder(m_chunk)).toUtf8();
    }
    return true;
}

template <class Visit>
bool LineReader::readLine(Visit visit)
{
    if (!fill())
        return false;
    ++m_linesRead;
    do {
        const char* start = m_chunk.constData() + m_position;
        const qsizetype available = m_chunk.size() - m_position;
        const auto* end = static_cast<const char*>(std::memchr(start, '\n', size_t(available)));
        visit(start, end ? end - start : available);
        m_position += end ? end - start + 1 : available;
        if (end)
            break;
    } while (fill());
    return true;
}

std::optional<LineExcerpt> LineReader::line(qint64 number, int maxCharacters, qint64 focus)
{
    while (m_linesRead + 1 < number) {
        if (!readLine([](const char*, qsizetype) {}))
            return std::nullopt;
    }
    const qint64 reach = qint64(maxCharacters + 1) * maxCharacterBytes;
    const qint64 keptFrom = std::max<qint64>(focus - reach, 0);
    QByteArray kept;
    qint64 length = 0;
    bool endsInReturn = false;
    const bool found = readLine([&](const char* piece, qsizetype size) {
        const qint64 from = std::max<qint64>(keptFrom - length, 0);
        const qint64 to = std::min<qint64>(focus + reach - length, size);
        if (from < to)
            kept.append(piece + from, to - from);
        length += size;
        endsInReturn = size > 0 ? piece[size - 1] == '\r' : endsInReturn;
    });
    if (!found)
        return std::nullopt;
    length -= endsInReturn;
    kept.truncate(length - keptFrom);

    qsizetype start = 0;
    const bool fits = keptFrom == 0 && afterCharacters(kept, 0, maxCharacters) == length;
    if (!fits && focus > maxCharacters / 2)
        start = afterCharacters(kept, std::min<qint64>(focus - keptFrom - maxCharacters / 4, kept.size()), 0);
    const qsizetype end = afterCharacters(kept, start, maxCharacters);
    LineExcerpt excerpt{kept.sliced(start, end - start), std::min(keptFrom + start, length),
                        std::max<qint64>(length - keptFrom - end, 0)};
    if (!excerpt.text.isValidUtf8())
        excerpt.text = QString::fromUtf8(excerpt.text).toUtf8();
    return excerpt;
}

Result<int> LineReader::finish()
{
    bool endsInsideLine = false;
    for (; fill(); m_position = m_chunk.size()) {
        m_linesRead += QByteArrayView(m_chunk).sliced(m_position).count('\n');
        endsInsideLine = !m_chunk.endsWith('\n');
    }
    if (m_stop.stop_requested())
        return stoppedError();
    if (m_file->error() != QFile::NoError)
        return Error{Tr::tr("Cannot read %1: %2.").arg(m_path, m_file->errorString())};
    return int(std::min<qint64>(m_linesRead + endsInsideLine, std::numeric_limits<int>::max()));
}

} // namespace workset
