#pragma once

#include <QWidget>

namespace workset::testing {

/// What the pointer would bring up at this place, as plain text. The middle, without one.
QString tipAt(QWidget& widget, std::optional<QPoint> point = {});

/// A line for each visible widget under `root` that has no accessible name, is empty and says nothing, or is a figure,
/// a column or a field without a tooltip that wraps.
QStringList faultsIn(QWidget& root);

} // namespace workset::testing
