#pragma once

#include "ui/state/controller.h"

namespace workset {

void editStrategy(QWidget* parent, Controller& controller);

} // namespace workset
