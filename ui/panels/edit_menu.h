#pragma once

#include "ui/state/controller.h"

namespace workset {

QString nameOf(BlockEdit edit);

/// The edits that apply to a block, and a fork at the call. Either id may be empty.
void showEditMenu(Controller& controller, CallId call, BlockId block, QWidget* parent, QPoint globalPosition);

} // namespace workset
