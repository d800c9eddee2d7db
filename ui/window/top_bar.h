#pragma once

#include "ui/kit/line_label.h"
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
    LineLabel* m_recordedTask;
    LineLabel* m_harness;
    /// Another harness's calls cannot be run or steered, so a recording gets other widgets.
    QList<QWidget*> m_forRuns;
    QList<QWidget*> m_forRecordings;
};

} // namespace workset
