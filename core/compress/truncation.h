#pragma once

#include "core/analysis/meter.h"

namespace workset {

/// Keeps the start and the end, in whole lines where it can, with a marker between them that says how much is gone
/// and, given a material's id, how to get it back. Text that fits is unchanged. The marker, about 30 tokens, stays
/// whatever the budget.
QString truncateText(const QString& text, Tokens budget, const Meter& meter, const QString& materialId = {});

} // namespace workset
