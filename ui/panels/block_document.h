#pragma once

#include "core/compress/source.h"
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

/// What to say in place of a block's text when the viewer has none to show.
QString whyNoText(const Block& block);
/// The block's own rows that show a place, as `blockDocument` takes them.
FileSpan rowsShowing(const Block& block, const SourcePlace& place);

/// The text of the line with this gutter number, without a number prefix.
QString lineOf(const TextDocument& document, int gutterNumber);

} // namespace workset
