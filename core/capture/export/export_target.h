#pragma once

#include "core/base/result.h"

#include <QStringList>

namespace workset {

enum class ExportFormat : quint8 { Page, Markdown, TraceCopy };

/// "html", "md" or "workset".
QString suffixOf(ExportFormat format);

/// Refuses a target that is one of the `sources` under any name, or an existing file of another kind.
Result<> checkExportTarget(const QString& target, ExportFormat format, const QStringList& sources);

} // namespace workset
