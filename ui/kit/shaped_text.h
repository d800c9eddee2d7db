#pragma once

#include <QTextLayout>

#include <limits>
#include <memory>

namespace workset {

/// One line of text, shortened to `room` and ready to draw. Shaping is most of what a paint costs, so the lines used
/// last are kept. For the GUI thread.
std::shared_ptr<const QTextLayout> shapedLine(const QString& text, const QFont& font,
                                              double room = std::numeric_limits<double>::infinity(),
                                              Qt::TextElideMode elide = Qt::ElideRight);
double widthOf(const QTextLayout& line);

} // namespace workset
