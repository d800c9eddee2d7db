#pragma once

#include <QByteArrayView>
#include <QString>

namespace workset {

/// True for the usual names of environment, key and credentials files, and not for their examples.
bool hasSecretName(const QString& path);
/// True for text with a private key's header and its body. A header alone is only a mention.
bool holdsPrivateKey(QByteArrayView text);

} // namespace workset
