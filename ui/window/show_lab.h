#pragma once

#include "ui/state/controller.h"

// A main window has one lab, whose traces open in a further main window so that the user's own run stays.
namespace workset {

void showLab(QWidget* parent, Controller& controller);
/// The lab's Compare. With an offline model, where a run is free, it starts at once.
void showComparison(QWidget* parent, Controller& controller);

} // namespace workset
