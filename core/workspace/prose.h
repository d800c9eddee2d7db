#pragma once

#include <QStringList>

namespace workset {

/// A paragraph as lines short enough to be read whole, broken between sentences where it can be.
QStringList proseLines(const QString& paragraph);

} // namespace workset
