#pragma once

#include <QString>

namespace workset {

/// For people to read: a path in the home folder starts with "~". Any other comes back as it is.
QString withTilde(const QString& path);

} // namespace workset
