#include "core/base/text.h"

#include "core/base/tr.h"
#include "core/base/units.h"

#include <QFile>
#include <QFileInfo>
#include <QStringDecoder>

#include <algorithm>

namespace workset {
namespace {

constexpr QByteArrayView utf8Mark = "\xEF\xBB\xBF";

bool isContinuation(char byte)
{
    return (uchar(byte) & 0xC0) == 0x80;
}

/// UTF-16 without a mark shows as a NUL in nearly every second byte of mostly Latin text.
TextEncoding encodingWithNuls(QByteArrayView bytes)
{
    const QByteArrayView head = bytes.first(std::min<qsizetype>(bytes.size(), 4096));
    std::array<qsizetype, 2> nuls{};
    for (qsizetype i = 0; i < head.size(); ++i) {
        const auto byte = uchar(head[i]);
        nuls[i % 2] += byte == 0;
        if (byte != 0 && byte < '\t')
            return TextEncoding::Binary;
    }
    const qsizetype most = head.size() * 45 / 100;
    if (head.size() >= 8 && nuls[0] == 0 && nuls[1] >= most)
        return TextEncoding::Utf16LE;
    if (head.size() >= 8 && nuls[1] == 0 && nuls[0] >= most)
        return TextEncoding::Utf16BE;
    return TextEncoding::Binary;
}

/// Accented Latin letters mostly stand alone between ASCII ones; Chinese comes in pairs of high bytes.
bool looksLikeGbk(QByteArrayView bytes)
{
    qsizetype highPairs = 0;
    qsizetype others = 0;
    for (qsizetype i = 0; i + 1 < bytes.size(); ++i) {
        if (uchar(bytes[i]) >= 0x80)
            ++(uchar(bytes[++i]) >= 0x80 ? highPairs : others);
    }
    return highPairs > 2 * others;
}

/// True for UTF-8 with a few stray bytes, which is better repaired than read as another encoding.
bool isMostlyUtf8(QByteArrayView bytes)
{
    const QString text = QString::fromUtf8(bytes);
    const qsizetype broken = text.count(QChar::ReplacementCharacter);
    const qsizetype sound = std::ranges::count_if(text, [](QChar c) { return c.unicode() >= 0x80; }) - broken;
    return sound > 2 * broken;
}

QByteArray transcode(const QByteArray& bytes, const char* encoding)
{
    QStringDecoder decoder(encoding);
    // A Qt built without ICU knows only the Unicode encodings and Latin-1.
    return (decoder.isValid() ? QString(decoder(bytes)) : QString::fromLatin1(bytes)).toUtf8();
}

} // namespace

TextEncoding detectEncoding(QByteArrayView bytes, bool isPrefix)
{
    // UTF-32 starts as UTF-16 does, and would read as text with a NUL after every letter.
    if (bytes.startsWith(QByteArrayView("\xFF\xFE\0\0", 4)))
        return TextEncoding::Binary;
    if (bytes.startsWith("\xFF\xFE"))
        return TextEncoding::Utf16LE;
    if (bytes.startsWith("\xFE\xFF"))
        return TextEncoding::Utf16BE;
    if (bytes.contains('\0'))
        return encodingWithNuls(bytes);
    if (isPrefix && !bytes.isEmpty())
        bytes = utf8Prefix(bytes, bytes.size() - 1);
    if (bytes.startsWith(utf8Mark) || bytes.isValidUtf8() || isMostlyUtf8(bytes))
        return TextEncoding::Utf8;
    return looksLikeGbk(bytes) ? TextEncoding::Gb18030 : TextEncoding::Windows1252;
}

QByteArray toUtf8(QByteArray bytes)
{
    switch (detectEncoding(bytes)) {
    case TextEncoding::Utf16LE: bytes = transcode(bytes, "UTF-16LE"); break;
    case TextEncoding::Utf16BE: bytes = transcode(bytes, "UTF-16BE"); break;
    case TextEncoding::Gb18030: bytes = transcode(bytes, "GB18030"); break;
    case TextEncoding::Windows1252: bytes = transcode(bytes, "windows-1252"); break;
    case TextEncoding::Utf8:
    case TextEncoding::Binary:
        if (!bytes.isValidUtf8())
            bytes = QString::fromUtf8(bytes).toUtf8();
    }
    return bytes;
}

bool endsLinesWithReturns(QByteArrayView text)
{
    const qsizetype newline = text.indexOf('\n');
    if (newline < 0)
        return text.contains('\r');
    return newline == text.size() - 1 && text.first(std::max<qsizetype>(newline - 1, 0)).contains('\r');
}

QByteArray decodeText(QByteArray bytes)
{
    bytes = toUtf8(std::move(bytes));
    if (bytes.startsWith(utf8Mark))
        bytes.remove(0, utf8Mark.size());
    if (!bytes.contains('\r'))
        return bytes;
    const bool hasLoneReturns = endsLinesWithReturns(bytes);
    bytes.replace("\r\n", "\n");
    if (hasLoneReturns)
        bytes.replace('\r', '\n');
    return bytes;
}

Result<QByteArray> readBytes(const QString& path, qint64 maxBytes)
{
    const QFileInfo info(path);
    if (!info.exists())
        return Error{Tr::tr("%1: there is no such file.").arg(path)};
    if (info.isDir())
        return Error{Tr::tr("%1 is a folder, not a file.").arg(path)};
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return Error{Tr::tr("Cannot read %1: %2.").arg(path, file.errorString())};
    const auto tooLarge = [&] {
        return Error{Tr::tr("%1 is larger than the limit of %2.").arg(path, formatBytes(maxBytes))};
    };
    if (info.size() > maxBytes)
        return tooLarge();
    // Pipes have no size, and a file may grow while it is read.
    QByteArray bytes = file.read(info.size());
    for (QByteArray more; !(more = file.read(16'384)).isEmpty();) {
        bytes += more;
        if (bytes.size() > maxBytes)
            return tooLarge();
    }
    if (file.error() != QFile::NoError)
        return Error{Tr::tr("Cannot read %1: %2.").arg(path, file.errorString())};
    return bytes;
}

Result<QByteArray> readText(const QString& path, qint64 maxBytes)
{
    Result<QByteArray> bytes = readBytes(path, maxBytes);
    if (!bytes)
        return bytes;
    if (detectEncoding(*bytes) == TextEncoding::Binary)
        return Error{Tr::tr("%1 is a binary file, not text.").arg(path)};
    return decodeText(*std::move(bytes));
}

QList<QByteArrayView> splitLines(QByteArrayView text)
{
    QList<QByteArrayView> lines;
    for (qsizetype start = 0; start < text.size();) {
        const qsizetype newline = text.indexOf('\n', start);
        const qsizetype end = newline < 0 ? text.size() : newline;
        lines.append(text.sliced(start, end - start));
        start = end + 1;
    }
    return lines;
}

int countLines(QByteArrayView text)
{
    return int(text.count('\n') + (text.isEmpty() || text.endsWith('\n') ? 0 : 1));
}

QByteArrayView utf8Prefix(QByteArrayView text, qsizetype maxBytes)
{
    if (text.size() <= maxBytes)
        return text;
    while (maxBytes > 0 && isContinuation(text[maxBytes]))
        --maxBytes;
    return text.first(maxBytes);
}

QString oneLine(QStringView text, qsizetype maxCharacters)
{
    QString line;
    for (const QChar c : text) {
        if (!c.isSpace() && c.category() != QChar::Other_Control)
            line += c;
        else if (!line.isEmpty() && !line.endsWith(u' '))
            line += u' ';
        if (line.size() > maxCharacters) {
            line.truncate(maxCharacters - 1);
            if (!line.isEmpty() && line.back().isHighSurrogate())
                line.chop(1);
            return line.trimmed() + u'…';
        }
    }
    return line.trimmed();
}

QString oneLine(QByteArrayView utf8, qsizetype maxCharacters)
{
    return oneLine(QString::fromUtf8(utf8Prefix(utf8, 4096 + 4 * maxCharacters)), maxCharacters);
}

} // namespace workset
