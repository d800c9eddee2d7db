#pragma once

#include "core/base/result.h"

#include <stop_token>

namespace workset {

/// Secrets by name. Every function blocks.
class Keychain {
public:
    virtual ~Keychain() = default;

    /// Empty where nothing is stored.
    virtual Result<QByteArray> read(const QString& name, const std::stop_token& stop) = 0;
    virtual Result<> write(const QString& name, const QByteArray& secret, const std::stop_token& stop) = 0;
    /// Succeeds where nothing was stored.
    virtual Result<> remove(const QString& name, const std::stop_token& stop) = 0;
};

/// The desktop's keychain, usable from any thread. Where there is none, or it does not answer within half a minute,
/// the result is an error: nothing falls back to a file.
Keychain& systemKeychain();

} // namespace workset
