#pragma once

#include "ui/window/commands.h"

#include <QStackedWidget>

namespace workset {

class StartPage;

/// The middle of the window: the panels, or the start page until there is something to look at.
class PageStack : public QStackedWidget {
    Q_OBJECT
public:
    explicit PageStack(const Workbench& bench);

    /// The start page, with the demo ready behind it.
    void welcome();
    /// The next thing that the user opens gets the layout for its job.
    void pickNextLayout() { m_picksLayout = true; }
    void setDropTarget(bool isDropTarget);

private:
    void makeStartPage();
    void showStart();
    void runDemo();
    void followRun();
    void showPanels();

    Workbench m_bench;
    StartPage* m_start = nullptr;
    /// The user has asked for something that has not arrived yet.
    bool m_isAwaiting = false;
    bool m_runsDemo = false;
    bool m_picksLayout = false;
    int m_generation = 0;
    /// What was chosen when the start page came up.
    QString m_strategy;
    bool m_wasByHand = false;
};

} // namespace workset
