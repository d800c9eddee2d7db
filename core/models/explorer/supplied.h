#pragma once

#include "core/models/explorer/evidence.h"

// What a strategy puts in the window, and what its own tools give: listings, maps, tiers and retrieved chunks.
namespace workset::explorer {

void addSupplied(const SuppliedBlock& block, Evidence& evidence);
void addTiersResult(const QString& result, Evidence& evidence);

} // namespace workset::explorer
