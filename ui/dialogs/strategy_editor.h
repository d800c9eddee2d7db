#pragma once

#include "ui/state/controller.h"

namespace workset {

/// Opens the editor on the strategy that is chosen, and returns at once.
void editStrategy(QWidget* parent, Controller& controller);

} // namespace workset
