#pragma once

class QWidget;

namespace workset {

class DockArea;

/// Names the layouts side by side, and applies the one chosen.
QWidget* layoutSwitch(DockArea& docks);

} // namespace workset
