#pragma once

#include <QWidget>

namespace workset {

/// Where Tab stops in a window. Docks come column by column as they now stand, without those behind a tab.
QWidgetList tabStopsOf(QWidget& window);
/// For a window's `focusNextPrevChild`. Qt's own order is that in which the widgets were made.
bool moveFocusAsSeen(QWidget& window, bool forwards);

} // namespace workset
