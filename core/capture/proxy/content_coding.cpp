#include "core/capture/proxy/content_coding.h"

#include "core/base/tr.h"
#include "core/base/units.h"

#include <QScopeGuard>
#include <brotli/decode.h>
#include <zstd.h>

#include <span>

#define ZLIB_CONST
#include <zlib.h>

namespace workset {
namespace {

using Input = std::span<const uint8_t>;
using Room = std::span<uint8_t>;

/// Runs `step`, which shortens the input and the room by what it uses and returns false on damage, until it stalls.
Result<QByteArray> expandWith(const QByteArray& body, const char* coding, qsizetype maxBytes, const auto& step)
{
    Input input(reinterpret_cast<const uint8_t*>(body.constData()), size_t(body.size()));
    std::vector<uint8_t> buffer(size_t(64) * 1024);
    QByteArray output;
    for (;;) {
        const size_t before = input.size();
        Room room(buffer);
        if (!step(input, room))
            return Error{Tr::tr("its %1 data is damaged").arg(QLatin1String(coding))};
        output.append(reinterpret_cast<const char*>(buffer.data()), qsizetype(buffer.size() - room.size()));
        if (output.size() > maxBytes)
            return Error{Tr::tr("it is larger than %1").arg(formatBytes(maxBytes))};
        if (input.size() == before && room.size() == buffer.size())
            return output;
    }
}

Result<QByteArray> inflated(const QByteArray& body, const char* coding, int windowBits, qsizetype maxBytes)
{
    z_stream stream{};
    const bool isReady = inflateInit2(&stream, windowBits) == Z_OK;
    const auto cleanUp = qScopeGuard([&] { inflateEnd(&stream); });
    return expandWith(body, coding, maxBytes, [&](Input& input, Room& room) {
        stream.next_in = input.data();
        stream.avail_in = uInt(input.size());
        stream.next_out = room.data();
        stream.avail_out = uInt(room.size());
        const int status = isReady ? inflate(&stream, Z_NO_FLUSH) : Z_MEM_ERROR;
        input = input.last(stream.avail_in);
        room = room.last(stream.avail_out);
        // A server may compress each event of a stream by itself.
        return status == Z_STREAM_END ? inflateReset(&stream) == Z_OK : status == Z_OK || status == Z_BUF_ERROR;
    });
}

Result<QByteArray> fromZstd(const QByteArray& body, qsizetype maxBytes)
{
    ZSTD_DStream* stream = ZSTD_createDStream();
    const auto cleanUp = qScopeGuard([&] { ZSTD_freeDStream(stream); });
    return expandWith(body, "zstd", maxBytes, [&](Input& input, Room& room) {
        ZSTD_inBuffer in{input.data(), input.size(), 0};
        ZSTD_outBuffer out{room.data(), room.size(), 0};
        const bool isSound = stream && !ZSTD_isError(ZSTD_decompressStream(stream, &out, &in));
        input = input.subspan(in.pos);
        room = room.subspan(out.pos);
        return isSound;
    });
}

Result<QByteArray> fromBrotli(const QByteArray& body, qsizetype maxBytes)
{
    BrotliDecoderState* stream = BrotliDecoderCreateInstance(nullptr, nullptr, nullptr);
    const auto cleanUp = qScopeGuard([&] { BrotliDecoderDestroyInstance(stream); });
    return expandWith(body, "Brotli", maxBytes, [&](Input& input, Room& room) {
        const uint8_t* in = input.data();
        uint8_t* out = room.data();
        size_t unread = input.size();
        size_t unused = room.size();
        const bool isSound = stream && BrotliDecoderDecompressStream(stream, &unread, &in, &unused, &out, nullptr) !=
                                           BROTLI_DECODER_RESULT_ERROR;
        input = input.last(unread);
        room = room.last(unused);
        return isSound;
    });
}

Result<QByteArray> withoutOneCoding(const QByteArray& body, const QByteArray& coding, qsizetype maxBytes)
{
    constexpr int gzipWrapper = 16;
    if (body.startsWith("\x1f\x8b"))
        return inflated(body, "gzip", MAX_WBITS + gzipWrapper, maxBytes);
    if (body.startsWith("\x28\xb5\x2f\xfd"))
        return fromZstd(body, maxBytes);
    if (coding == "br")
        return fromBrotli(body, maxBytes);
    if (coding == "deflate") {
        // It should have zlib's wrapper, but some servers leave that out.
        const bool isWrapped =
            body.size() > 1 && (body[0] & 0x0f) == Z_DEFLATED && (quint8(body[0]) * 256 + quint8(body[1])) % 31 == 0;
        return inflated(body, "deflate", isWrapped ? MAX_WBITS : -MAX_WBITS, maxBytes);
    }
    return body;
}

} // namespace

Result<QByteArray> decodeBody(QByteArray body, const QByteArrayList& codings, qsizetype maxBytes)
{
    constexpr qsizetype mostCodings = 4;
    for (qsizetype layer = std::clamp<qsizetype>(codings.size(), 1, mostCodings) - 1; layer >= 0; --layer) {
        if (body.size() > maxBytes)
            return Error{Tr::tr("it is larger than %1").arg(formatBytes(maxBytes))};
        Result<QByteArray> decoded = withoutOneCoding(body, codings.value(layer), maxBytes);
        if (!decoded)
            return decoded.error();
        body = *std::move(decoded);
    }
    return body;
}

} // namespace workset
