#pragma once

#include "core/analysis/meter.h"
#include "core/retrieval/catalogue/catalogue_entry.h"

namespace workset {

/// Names and descriptions by kind; tools by name alone. To keep within `budget`, all descriptions are shortened alike,
/// then left out, and then names are. How to search is said in any case.
Content catalogueListing(const std::vector<const CatalogueEntry*>& entries, int descriptionCharacters, Tokens budget,
                         const Meter& meter);

} // namespace workset
