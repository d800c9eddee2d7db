#pragma once

#include "ui/state/selection.h"

#include <QWidget>

namespace workset {

/// The selected call's cache use at length: cause, price and remedy, both requests on one scale, and their diff.
void showCacheView(QWidget* parent, Selection& selection);

} // namespace workset
