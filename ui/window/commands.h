#pragma once

class QMainWindow;
class QMenu;

// Groups of commands that have a file of their own.
namespace workset {

class Controller;
class DockArea;
class Menus;

/// What commands act on.
struct Workbench {
    QMainWindow& window;
    DockArea& docks;
    Controller& controller;
    Menus& menus;
};

void addExportCommands(const Workbench& bench, QMenu* menu);
void addTeachingCommands(const Workbench& bench, QMenu* menu);
void addViewCommands(const Workbench& bench, QMenu* menu);
void addHelpCommands(const Workbench& bench, QMenu* menu);

} // namespace workset
