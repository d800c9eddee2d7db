#pragma once

#include "core/tools/arguments.h"
#include "core/tools/catalogue/catalogue_tools.h"

namespace workset {

ToolDefinition loadDefinition();
Result<ToolOutput> runLoad(const QByteArray& arguments, const CatalogueUse& use, const ToolContext& context);
/// An entry that the model may have, or an error with the nearest names.
Result<const CatalogueEntry*> entryForModel(const CatalogueView& view, const QString& name);

/// A page of the entry's body, from its line `offset`, in the entry's tag.
ToolOutput entryPage(const CatalogueEntry& entry, int resultBytes, qint64 offset = 1);

} // namespace workset
