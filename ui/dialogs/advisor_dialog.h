#pragma once

#include "ui/state/controller.h"

namespace workset {

void showAdvice(QWidget* parent, Controller& controller);

} // namespace workset
