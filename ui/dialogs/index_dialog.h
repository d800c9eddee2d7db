#pragma once

#include "ui/state/controller.h"

namespace workset {

void showIndex(QWidget* parent, Controller& controller);

} // namespace workset
