#pragma once

#include "core/analysis/meter.h"

namespace workset {

/// What a column or an axis of the lab or the advisor means, by its key in JSON and CSV. Empty for an unknown key.
/// `table` settles the keys that mean several things.
QString explainColumn(const QString& key, const QString& table = {});
/// That under the column's title, and then its basis.
QString columnTip(const QString& key, const QString& title, std::optional<Basis> basis, const QString& table = {});

} // namespace workset
