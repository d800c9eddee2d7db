#pragma once

#include "core/trace/block.h"
#include "ui/viewer/text_document.h"

namespace workset {

/// A block as the viewer shows it. With `exact` it is the very text sent; otherwise a file loses its wrapping tag and
/// JSON is indented.
struct BlockDocument {
    TextDocument document;
    /// The one file whose line numbers the gutter shows, if it does.
    QString path;
};
BlockDocument blockDocument(const Block& block, const FileSpan& marked, bool exact);

/// The text of the line with this gutter number, without a number prefix.
QString lineOf(const TextDocument& document, int gutterNumber);

} // namespace workset
