#pragma once

#include "core/base/keys.h"
#include "core/base/units.h"

#include <QByteArray>
#include <QSize>

#include <memory>

namespace workset {

enum class Vocabulary : quint8 { O200k, Cl100k };
constexpr auto keysOf(Vocabulary)
{
    return keyList("o200k_base", "cl100k_base");
}

struct Digest {
    quint64 high = 0;
    quint64 low = 0;

    bool operator==(const Digest&) const = default;
    friend size_t qHash(const Digest& digest, size_t seed = 0) { return seed ^ digest.low; }
};
Digest digestOf(QByteArrayView bytes, quint64 seed = 0);

enum class ContentType : quint8 { Text, Image, Opaque, Absent };
constexpr auto keysOf(ContentType)
{
    return keyList("text", "image", "opaque", "absent");
}

/// Immutable content, identified by its digest. Copies share the bytes and the token counts, across threads too.
class Content {
public:
    /// Empty text.
    Content();
    static Content text(QByteArray utf8);
    static Content text(const QString& text) { return Content::text(text.toUtf8()); }
    static Content text(const char* utf8) { return text(QByteArray(utf8)); }
    /// `bytes` are the image file's, not base64. `pixels` is invalid where unknown.
    static Content image(QByteArray bytes, const QString& mediaType, QSize pixels);
    /// Bytes that only the named API understands, echoed to it unchanged.
    static Content opaque(QByteArray bytes, const QString& api);
    /// Something known to have been there, of which only the size is known.
    static Content absent(Tokens tokens);
    /// Any of the above, from its stored parts.
    static Content of(ContentType type, QByteArray bytes, const QString& format, QSize pixels, Tokens statedTokens);

    ContentType type() const;
    const QByteArray& bytes() const;
    /// An image's media type, or the API of opaque content.
    const QString& format() const;
    QSize pixels() const;
    Tokens statedTokens() const;
    Digest digest() const;
    bool isEmpty() const { return type() == ContentType::Text && bytes().isEmpty(); }

    std::optional<Tokens> knownCount(Vocabulary vocabulary) const;
    void rememberCount(Vocabulary vocabulary, Tokens count) const;

    bool operator==(const Content& other) const { return digest() == other.digest(); }

private:
    struct Data;
    explicit Content(std::shared_ptr<const Data> data) : m_data(std::move(data)) {}

    std::shared_ptr<const Data> m_data;
};

} // namespace workset
