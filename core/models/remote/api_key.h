#pragma once

#include "core/models/remote/endpoint.h"
#include "core/models/remote/keychain.h"

namespace workset {

enum class KeySource : quint8 { None, Environment, Keychain };

struct ApiKey {
    /// Empty for a server that is asked without a key.
    QByteArray secret;
    KeySource source = KeySource::None;
    /// The environment variable that held it.
    QString variable;

    /// For the user: "the environment variable OPENAI_API_KEY", "the system keychain", "no key".
    QString describeSource() const;
    /// `text` with a placeholder wherever the secret stood.
    QByteArray redact(QByteArray text) const;
};

/// The key that may go to this endpoint: from the variable that the user bound to it, else from its provider's usual
/// variable, else the one stored for its origin. A known provider without a key is an error; any other server is asked
/// without one. It may wait for the keychain, so call it off the GUI thread.
Result<ApiKey> keyFor(const Endpoint& endpoint, const std::stop_token& stop = {},
                      Keychain& keychain = systemKeychain());
/// For this endpoint's origin alone.
Result<> storeKey(const Endpoint& endpoint, const QByteArray& secret, const std::stop_token& stop = {},
                  Keychain& keychain = systemKeychain());
Result<> forgetKey(const Endpoint& endpoint, const std::stop_token& stop = {}, Keychain& keychain = systemKeychain());

/// Checks the endpoint, and that the key fits a header and would not cross a network in the clear.
Result<> checkSendable(const Endpoint& endpoint, const ApiKey& key);

} // namespace workset
