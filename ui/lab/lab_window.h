#pragma once

#include "ui/state/controller.h"

namespace workset {

void showLab(QWidget* parent, Controller& controller);

} // namespace workset
