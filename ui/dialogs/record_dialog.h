#pragma once

#include "ui/state/controller.h"

namespace workset {

/// Opens the dialog that records another harness, or brings it back. It leaves the window usable, and a recording goes
/// on while it is hidden.
void showRecorder(QWidget* parent, Controller& controller);

} // namespace workset
