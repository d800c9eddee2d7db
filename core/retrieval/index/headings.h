#pragma once

#include "core/retrieval/symbols/outline.h"

#include <QList>

namespace workset {

/// The sections of a document in Markdown, reStructuredText or AsciiDoc. Each ends where the next begins.
std::vector<OutlineItem> outlineOfDocument(const QList<QByteArrayView>& lines);

} // namespace workset
