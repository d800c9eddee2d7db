#pragma once

#include "ui/window/commands.h"
#include "ui/window/dock_area.h"

#include <QMenu>

namespace workset {

/// A name as the text of a menu item or a button, where "&" would otherwise vanish.
QString withoutMnemonic(const QString& text);

/// Every command of the window, as an action in a menu. The toolbar borrows some of them.
class Menus : public QObject {
    Q_OBJECT
public:
    Menus(QMainWindow& window, DockArea& docks, Controller& controller);

    using Condition = std::function<bool()>;

    /// `name` identifies the action. It is enabled while `condition` holds.
    QAction* add(QMenu* menu, const QString& name, const QString& text, const QList<QKeySequence>& keys,
                 const std::function<void()>& perform, Condition condition = {});
    /// Asks the conditions again. Changes to the selection and the choices do so by themselves.
    void refresh();

    QAction* run = nullptr;
    QAction* step = nullptr;
    QAction* stop = nullptr;
    QAction* compare = nullptr;
    QAction* details = nullptr;
    QAction* diff = nullptr;
    QMenu* workspaces = nullptr;
    QMenu* models = nullptr;

signals:
    void startPageRequested();
    void demoRequested();
    void taskFocusRequested();
    void strategiesRequested();

private:
    Workbench workbench() { return {m_window, m_docks, m_controller, *this}; }
    void addFileMenu(QMenu* menu);
    void addEditMenu(QMenu* menu);
    void addRunMenu(QMenu* menu);
    void addToolsMenu(QMenu* menu);
    void fillWorkspaces();
    void fillModels();
    void swapSeat();

    QMainWindow& m_window;
    DockArea& m_docks;
    Controller& m_controller;
    Selection& m_selection;
    std::vector<std::pair<QAction*, Condition>> m_conditions;
    QList<QAction*> m_workspaceCommands;
    QAction* m_modelSettings = nullptr;
    /// The model that had the seat before the user took it.
    ModelChoice m_seatHolder;
};

} // namespace workset
