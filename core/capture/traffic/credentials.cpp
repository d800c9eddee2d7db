#include "core/capture/traffic/credentials.h"

#include <QUrlQuery>

namespace workset {
namespace {

constexpr qsizetype shortestKey = 12;
constexpr qsizetype shortestQuoted = 4;

bool namesCredential(const QByteArray& name)
{
    const QByteArray lower = name.toLower();
    if (lower.contains("ratelimit") || lower.contains("idempotency"))
        return false;
    return std::ranges::any_of(std::array{"auth", "key", "token", "secret", "password", "credential", "signature"},
                               [&](const char* word) { return lower.contains(word); }) &&
           lower != ":authority";
}

} // namespace

Credentials::Credentials(const HttpExchange& exchange)
{
    for (const HeaderList* headers : {&exchange.requestHeaders, &exchange.responseHeaders}) {
        for (const auto& [name, value] : *headers)
            addHeader(name.toLower(), value);
    }
    const auto query = QUrlQuery(exchange.url).queryItems(QUrl::FullyDecoded);
    for (const auto& [name, value] : query) {
        if (namesCredential(name.toUtf8()))
            add(value.toUtf8());
    }
    add(exchange.url.userName().toUtf8());
    add(exchange.url.password().toUtf8());
    std::ranges::stable_sort(m_values, std::greater(), &QByteArray::size);
}

void Credentials::addHeader(const QByteArray& name, const QByteArray& value)
{
    if (name.endsWith("cookie")) {
        // What follows a new cookie are its attributes.
        const QByteArrayList pairs = value.split(';');
        for (const QByteArray& pair : name == "set-cookie" ? pairs.first(1) : pairs)
            add(pair.sliced(pair.indexOf('=') + 1));
    } else if (namesCredential(name)) {
        add(value.sliced(value.trimmed().lastIndexOf(' ') + 1));
    }
}

void Credentials::add(const QByteArray& value)
{
    if (value.trimmed().size() >= shortestQuoted)
        m_values.append(value.trimmed());
}

QByteArray Credentials::masked(QByteArray text) const
{
    for (const QByteArray& value : m_values) {
        if (value.size() >= shortestKey && text.contains(value))
            text.replace(value, "[credential]");
    }
    return text;
}

QString Credentials::maskedMessage(QString message) const
{
    for (const QByteArray& value : m_values)
        message.replace(QString::fromUtf8(value), "[credential]");
    return message;
}

} // namespace workset
