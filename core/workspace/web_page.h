#pragma once

#include <QByteArray>

namespace workset {

/// What a reader sees of a page, a paragraph a line, with headings, lists and tables marked as in Markdown. Scripts,
/// styles, navigation and hidden parts are left out. Empty for a page with no text, or nested too deeply to parse.
QByteArray readableText(const QByteArray& html);

} // namespace workset
