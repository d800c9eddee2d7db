#include "core/wire/images.h"

#include <QtEndian>

namespace workset {
namespace {

QSize jpegSize(const QByteArray& bytes)
{
    const auto word = [&](qsizetype at) { return int(qFromBigEndian<quint16>(bytes.constData() + at)); };
    for (qsizetype at = 2; at + 9 <= bytes.size() && uchar(bytes[at]) == 0xFF; at += 2 + word(at + 2)) {
        const auto marker = uchar(bytes[at + 1]);
        const bool startsFrame = (marker & 0xF0) == 0xC0 && marker != 0xC4 && marker != 0xC8 && marker != 0xCC;
        if (startsFrame)
            return {word(at + 7), word(at + 5)};
    }
    return {};
}

QSize pixelsOf(const QByteArray& bytes)
{
    const char* data = bytes.constData();
    if (bytes.startsWith("\x89PNG") && bytes.size() >= 24)
        return {qFromBigEndian<qint32>(data + 16), qFromBigEndian<qint32>(data + 20)};
    if (bytes.startsWith("GIF8") && bytes.size() >= 10)
        return {qFromLittleEndian<quint16>(data + 6), qFromLittleEndian<quint16>(data + 8)};
    return bytes.startsWith("\xFF\xD8") ? jpegSize(bytes) : QSize();
}

} // namespace

Content imageFromBase64(QByteArrayView base64, const QString& mediaType)
{
    const QByteArray bytes = QByteArray::fromBase64(base64.toByteArray());
    return Content::image(bytes, mediaType, pixelsOf(bytes));
}

std::optional<Content> imageFromDataUrl(const QByteArray& url)
{
    constexpr QByteArrayView scheme = "data:";
    constexpr QByteArrayView separator = ";base64,";
    const qsizetype at = url.indexOf(separator);
    if (!url.startsWith("data:image/") || at < 0)
        return std::nullopt;
    return imageFromBase64(QByteArrayView(url).sliced(at + separator.size()),
                           QString::fromLatin1(url.first(at).sliced(scheme.size())));
}

QByteArray dataUrlOf(const Content& image)
{
    return "data:" + image.format().toLatin1() + ";base64," + image.bytes().toBase64();
}

} // namespace workset
