#pragma once

#include "core/tools/arguments.h"
#include "core/tools/tool.h"

namespace workset {

/// What each row of a material shows. Tools list their spans in the order of their rows.
std::vector<std::vector<FileSpan>> spansByRow(const QList<QByteArrayView>& rows, const std::vector<FileSpan>& files);

/// "an unchecked report by a subagent" or "an unchecked summary", if a material starts as one. Otherwise empty.
QString uncheckedKindOf(const MaterialView& material);
/// The one file whose lines a material shows. Empty if it only names or cites a file.
QString fileShownBy(const MaterialView& material);

/// `restore` with a pattern: the matching rows of the material `only`, or of all, as "S-01:12:text".
Result<ToolOutput> searchMaterials(const QString& only, const Arguments& arguments, const ToolContext& context);

} // namespace workset
