#pragma once

#include "core/capture/traffic/traffic.h"

namespace workset {

/// The keys, tokens and cookies that an exchange carries in its headers and its URL, so that any copy of them in its
/// bodies can be masked too.
class Credentials {
public:
    explicit Credentials(const HttpExchange& exchange);

    /// Short values, such as a dummy key, may be ordinary words, and are left.
    QByteArray masked(QByteArray text) const;
    /// For a server's error, which may quote the key however short it is.
    QString maskedMessage(QString message) const;

private:
    void add(const QByteArray& value);
    void addHeader(const QByteArray& name, const QByteArray& value);

    /// Longest first.
    QByteArrayList m_values;
};

} // namespace workset
