#pragma once

#include "ui/kit/line_label.h"
#include "ui/state/controller.h"

#include <QComboBox>
#include <QSpinBox>
#include <QTimer>

namespace workset {

/// Where the run stands, and the dials that people turn while watching: offload budget, profile and pace.
class StatusBar : public QWidget {
    Q_OBJECT
public:
    explicit StatusBar(Controller& controller);

private:
    void showStatus();
    void showChoices();

    Controller& m_controller;
    LineLabel* m_status;
    QWidget* m_meter;
    QSpinBox* m_budget;
    QComboBox* m_profile;
    std::optional<Retry> m_retry;
    QDeadlineTimer m_retryDue;
    QTimer m_countdown;
};

} // namespace workset
