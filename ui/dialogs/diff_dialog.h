#pragma once

#include "ui/state/controller.h"

#include <QWidget>

namespace workset {

/// "Why did it get dearer?": asks for two traces or logs, of which one may be the trace in the window.
void compareTraces(QWidget* parent, Controller& controller);

} // namespace workset
