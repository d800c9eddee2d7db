#pragma once

#include "core/analysis/cost_diff.h"

#include <QWidget>

namespace workset {

/// The old cost, each part of the change as a step, and the new cost, on one scale.
class CostWaterfall : public QWidget {
    Q_OBJECT
public:
    CostWaterfall();

    void setDiff(const CostDiff& diff, const ShownCostDiff& shown);
    QString text() const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    bool event(QEvent* event) override;

private:
    struct Step {
        QString name;
        QString amount;
        QString note;
        double from = 0;
        double to = 0;
        bool isTotal = false;
        std::optional<BlockKind> swatch;
        QString help;

        QString text() const { return QStringList{name, amount, note}.join("  ").trimmed(); }
    };

    void choose(size_t step);
    int rowHeight() const;
    double widestOf(QString Step::*text) const;

    std::vector<Step> m_steps;
    /// The step that the keys have reached.
    size_t m_current = 0;
};

} // namespace workset
