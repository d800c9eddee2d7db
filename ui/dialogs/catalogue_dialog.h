#pragma once

#include "ui/state/controller.h"

namespace workset {

void showCatalogue(QWidget* parent, Controller& controller);

} // namespace workset
