#pragma once

#include "ui/state/controller.h"

namespace workset {

/// "Claude Code 2.1 · from its log"
QString describeRecording(const Trace& trace);

/// The recording's harness, session and file, its calls by role, and its retries, compactions and warnings.
void showRecordingDetails(QWidget* parent, Controller& controller);

} // namespace workset
