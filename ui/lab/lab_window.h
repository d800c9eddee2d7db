#pragma once

#include "ui/kit/row_list.h"
#include "ui/state/controller.h"

#include <QDialog>
#include <QStackedWidget>

namespace workset {

class ExperimentView;

/// The experiments in a list, and the chosen one beside it. Closing it cancels what is running and keeps the results.
class LabWindow : public QDialog {
    Q_OBJECT
public:
    LabWindow(QWidget* parent, Controller& controller);

    /// By the name of its command.
    void choose(const QString& experiment);
    ExperimentView& current() const;
    void reject() override;

signals:
    void traceRequested(const QString& path);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void add(ExperimentView* view);

    RowList* m_list;
    QStackedWidget* m_views;
};

} // namespace workset
