#include "core/trace/content.h"

#include <xxhash.h>

#include <atomic>

namespace workset {

struct Content::Data {
    ContentType type = ContentType::Text;
    QByteArray bytes;
    QString format;
    QSize pixels;
    Tokens statedTokens = 0;
    Digest digest;
    /// The count plus one, so that zero means "not counted".
    mutable std::array<std::atomic<Tokens>, keyCount<Vocabulary>> counts{};
};

Digest digestOf(QByteArrayView bytes, quint64 seed)
{
    const XXH128_hash_t hash = XXH3_128bits_withSeed(bytes.data(), size_t(bytes.size()), seed);
    return {hash.high64, hash.low64};
}

Content::Content()
{
    static const Content empty = text(QByteArray());
    m_data = empty.m_data;
}

Content Content::text(QByteArray utf8)
{
    return of(ContentType::Text, std::move(utf8), {}, {}, 0);
}

Content Content::image(QByteArray bytes, const QString& mediaType, QSize pixels)
{
    return of(ContentType::Image, std::move(bytes), mediaType, pixels, 0);
}

Content Content::opaque(QByteArray bytes, const QString& api)
{
    return of(ContentType::Opaque, std::move(bytes), api, {}, 0);
}

Content Content::absent(Tokens tokens)
{
    return of(ContentType::Absent, {}, {}, {}, tokens);
}

Content Content::of(ContentType type, QByteArray bytes, const QString& format, QSize pixels, Tokens statedTokens)
{
    // Files keep checksums that are made from the digest, so this number must not follow the enumeration.
    constexpr quint64 types = 4;
    static_assert(keyCount<ContentType> <= types);
    const quint64 seed = digestOf(format.toUtf8(), quint64(statedTokens) * types + quint64(type)).low;
    auto data = std::make_shared<Data>();
    data->digest = digestOf(bytes, seed);
    data->type = type;
    data->bytes = std::move(bytes);
    data->format = format;
    data->pixels = pixels;
    data->statedTokens = statedTokens;
    return Content(std::move(data));
}

ContentType Content::type() const
{
    return m_data->type;
}

const QByteArray& Content::bytes() const
{
    return m_data->bytes;
}

const QString& Content::format() const
{
    return m_data->format;
}

QSize Content::pixels() const
{
    return m_data->pixels;
}

Tokens Content::statedTokens() const
{
    return m_data->statedTokens;
}

Digest Content::digest() const
{
    return m_data->digest;
}

std::optional<Tokens> Content::knownCount(Vocabulary vocabulary) const
{
    const Tokens stored = m_data->counts[size_t(vocabulary)].load(std::memory_order_relaxed);
    return stored > 0 ? std::optional(stored - 1) : std::nullopt;
}

void Content::rememberCount(Vocabulary vocabulary, Tokens count) const
{
    m_data->counts[size_t(vocabulary)].store(count + 1, std::memory_order_relaxed);
}

} // namespace workset
