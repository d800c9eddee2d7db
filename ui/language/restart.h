#pragma once

#include "core/base/result.h"

namespace workset {

/// Asks for the program to start again on `path`, which may be empty, once its window has closed.
void askForRestart(const QString& path);
/// Call it when the run has ended and its trace is released. It returns only if no restart was asked for, or on
/// failure.
Result<> restartIfAsked();

} // namespace workset
