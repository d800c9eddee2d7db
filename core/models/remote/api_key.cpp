#include "core/models/remote/api_key.h"

#include <QSet>

namespace workset {
namespace {

bool isPrivateChannel(const Endpoint& endpoint)
{
    return endpoint.baseUrl.scheme() == "https" || isLocal(endpoint);
}

ApiKey keyInVariable(const QString& variable)
{
    return {qgetenv(qPrintable(variable)).trimmed(), KeySource::Environment, variable};
}

Result<ApiKey> findKey(const Endpoint& endpoint, const std::stop_token& stop, Keychain& keychain)
{
    if (!endpoint.keyVariable.isEmpty()) {
        if (const ApiKey key = keyInVariable(endpoint.keyVariable); !key.secret.isEmpty())
            return key;
        // Some keys would pass for a variable's name, but none is all in capitals.
        const bool isSurelyAName = endpoint.keyVariable == endpoint.keyVariable.toUpper();
        return Error{
            Tr::tr("The environment variable that is bound to %1 (%2) is not set. Set it, or bind another.")
                .arg(endpoint.name, isSurelyAName ? endpoint.keyVariable : endpoint.keyVariable.left(3) + "…")};
    }
    const QStringList variables = usualKeyVariables(endpoint);
    for (const QString& variable : variables) {
        if (const ApiKey key = keyInVariable(variable); !key.secret.isEmpty())
            return key;
    }
    if (!isPrivateChannel(endpoint))
        return ApiKey();
    const Result<QByteArray> stored = keychain.read(originOf(endpoint), stop);
    if (stored && !stored->isEmpty())
        return ApiKey{*stored, KeySource::Keychain};
    if (variables.isEmpty())
        return ApiKey();
    if (!stored) {
        return Error{Tr::tr("There is no key for %1. Set the environment variable %2. %3")
                         .arg(endpoint.name, variables.first(), stored.error().message)};
    }
    return Error{Tr::tr("There is no key for %1. Set the environment variable %2, or store a key in the settings.")
                     .arg(endpoint.name, variables.first())};
}

} // namespace

QString ApiKey::describeSource() const
{
    switch (source) {
    case KeySource::Environment: return Tr::tr("the environment variable %1").arg(variable);
    case KeySource::Keychain: return Tr::tr("the system keychain");
    case KeySource::None: break;
    }
    return secret.isEmpty() ? Tr::tr("no key") : Tr::tr("your input");
}

QByteArray ApiKey::redact(QByteArray text) const
{
    if (secret.isEmpty())
        return text;
    const QByteArray escaped = QByteArray(secret).replace("/", "\\/");
    for (const QByteArray& spelling : QSet{secret, secret.toPercentEncoding(), escaped})
        text.replace(spelling, "[…]");
    return text;
}

Result<ApiKey> keyFor(const Endpoint& endpoint, const std::stop_token& stop, Keychain& keychain)
{
    if (const Result<> checked = checkEndpoint(endpoint); !checked)
        return checked.error();
    Result<ApiKey> key = findKey(endpoint, stop, keychain);
    if (!key)
        return key;
    if (const Result<> checked = checkSendable(endpoint, *key); !checked)
        return checked.error();
    return key;
}

Result<> storeKey(const Endpoint& endpoint, const QByteArray& secret, const std::stop_token& stop, Keychain& keychain)
{
    const ApiKey key{secret.trimmed()};
    if (key.secret.isEmpty())
        return Error{Tr::tr("The key is empty.")};
    if (Result<> checked = checkSendable(endpoint, key); !checked)
        return checked;
    if (const Result<> written = keychain.write(originOf(endpoint), key.secret, stop); !written)
        return Error{Tr::tr("%1 Put the key in an environment variable instead.").arg(written.error().message)};
    return {};
}

Result<> forgetKey(const Endpoint& endpoint, const std::stop_token& stop, Keychain& keychain)
{
    return keychain.remove(originOf(endpoint), stop);
}

Result<> checkSendable(const Endpoint& endpoint, const ApiKey& key)
{
    if (Result<> checked = checkEndpoint(endpoint); !checked || key.secret.isEmpty())
        return checked;
    if (!isPrivateChannel(endpoint)) {
        return Error{Tr::tr("A key is never sent over plain http to another machine (%1). Use https, or a tunnel to "
                            "localhost.")
                         .arg(endpoint.baseUrl.host())};
    }
    if (!std::ranges::all_of(key.secret, [](char c) { return c > ' ' && c <= '~'; })) {
        return Error{
            Tr::tr("The key from %1 holds a space or an unusual character. Copy it again.").arg(key.describeSource())};
    }
    return {};
}

} // namespace workset
