#pragma once

#include "ui/state/controller.h"

// Each of these opens a dialog and returns at once.
namespace workset {

void editTask(QWidget* parent, Controller& controller);
void editPatterns(QWidget* parent, Controller& controller);
void editLimits(QWidget* parent, Controller& controller);
void askForWindow(QWidget* parent, Controller& controller, const ModelChoice& model);
void confirmResume(QWidget* parent, Controller& controller);

void editSystemPrompt(QWidget* parent, Controller& controller);
void addFileRange(QWidget* parent, Controller& controller);
/// For the line at the viewer's cursor.
void bookmarkLine(QWidget* parent, Controller& controller);
/// Asks for the editor's command first if there is none and no known editor is installed.
void openInEditor(QWidget* parent, Controller& controller);
void editEditorCommand(QWidget* parent, Controller& controller);

/// Shows what the next call would send to another machine, and answers the runner.
void approveSending(QWidget* parent, Controller& controller);
/// A call's blocks by kind, with their sizes.
QWidget* blocksToSend(const Snapshot& snapshot, CallId call);

} // namespace workset
