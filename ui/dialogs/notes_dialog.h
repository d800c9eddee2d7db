#pragma once

class QWidget;

namespace workset {

class Controller;

/// The open workspace's notes and their versions, to read, compare, edit and clear.
void showNotes(QWidget* parent, Controller& controller);

} // namespace workset
