#pragma once

#include "core/trace/block.h"

#include <vector>

namespace workset {

enum class SecretKind : quint8 { ApiKey, AccessToken, PrivateKey, Password };

struct SecretSpan {
    SecretKind kind = SecretKind::ApiKey;
    qsizetype start = 0;
    qsizetype length = 0;
};

/// The bytes that look like credentials, in order and apart. Placeholders do not count.
std::vector<SecretSpan> findSecrets(QByteArrayView text);

/// The text with a mark in place of each likely secret.
QString withoutSecrets(QByteArrayView text);
/// For text that may have been cut inside a secret: also hides any long run of letters and digits.
QString discreetLabel(const QString& label);
/// A short title that is safe to print in a build's log.
QString discreetTitleOf(const Block& block);

} // namespace workset
