#pragma once

#include "core/compress/facts.h"
#include "core/compress/trade.h"

// Offloading and compressing, in words.
namespace workset {

/// "Pointer", "Truncated", "Extractive summary"…, for a block that stands for other text.
QString reductionName(ReductionKind kind, const Block& standIn);
/// What was done to the text and by whom, for someone who has not met the term.
QString explainReduction(ReductionKind kind, const Block& standIn);
/// "1,606 → 120"
QString sizeChangeOf(const Reduction& reduction);
/// "S-03 docs/plan.md"
QString materialTitle(const Trace& trace, MaterialId material);
/// Its version, status and time.
QStringList materialFacts(const Trace& trace, MaterialId material);
QString nameOf(MaterialStatus status);
QString nameOf(FactKind kind);

} // namespace workset
