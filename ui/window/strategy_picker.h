#pragma once

#include "ui/state/controller.h"

#include <QWidget>

namespace workset {

/// Pops up every preset and the user's own strategies, by group, with what each one is. `corner` is where its top
/// right goes, on the screen.
void pickStrategy(QWidget* window, Controller& controller, QPoint corner);

} // namespace workset
