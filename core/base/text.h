#pragma once

#include "core/base/result.h"

#include <QByteArray>
#include <QList>

namespace workset {

enum class TextEncoding { Utf8, Utf16LE, Utf16BE, Gb18030, Windows1252, Binary };

/// Judges by the byte-order mark, else by content. With `isPrefix` the bytes may end inside a character.
TextEncoding detectEncoding(QByteArrayView bytes, bool isPrefix = false);

/// Text in any of those encodings as valid UTF-8, with its line ends unchanged.
QByteArray toUtf8(QByteArray bytes);
/// True where lines end in a lone "\r", as on the classic Mac OS: the only "\n", if any, is the last byte.
bool endsLinesWithReturns(QByteArrayView text);

/// Text as people save it, as valid UTF-8 with no byte-order mark, and with "\n" at the end of each line.
QByteArray decodeText(QByteArray bytes);

/// A file's bytes, or an error that names the file and the cause.
Result<QByteArray> readBytes(const QString& path, qint64 maxBytes);
/// `readBytes` and `decodeText`, refusing binary files.
Result<QByteArray> readText(const QString& path, qint64 maxBytes = 64'000'000);

/// Lines without their "\n". A final "\n" starts no further line.
QList<QByteArrayView> splitLines(QByteArrayView text);
int countLines(QByteArrayView text);

/// At most `maxBytes` bytes, cut between characters.
QByteArrayView utf8Prefix(QByteArrayView text, qsizetype maxBytes);
/// One line of at most `maxCharacters`, with runs of space folded and control characters removed, for labels.
QString oneLine(QStringView text, qsizetype maxCharacters);
QString oneLine(QByteArrayView utf8, qsizetype maxCharacters);

} // namespace workset
