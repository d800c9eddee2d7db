#pragma once

#include "ui/kit/segments.h"
#include "ui/window/menus.h"

namespace workset {

/// The workspace, the task, the model, the toggle and the run controls, in one row.
class TopBar : public QWidget {
    Q_OBJECT
public:
    TopBar(Controller& controller, Menus& menus);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void refresh();

    Controller& m_controller;
    QPushButton* m_workspace;
    QLineEdit* m_task;
    QPushButton* m_model;
    Segments* m_strategy;
};

} // namespace workset
