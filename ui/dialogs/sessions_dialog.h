#pragma once

#include "ui/state/controller.h"

namespace workset {

/// Lists the sessions in the harnesses' usual folders, and opens the one chosen. Returns at once.
void browseSessions(QWidget* parent, Controller& controller);

} // namespace workset
