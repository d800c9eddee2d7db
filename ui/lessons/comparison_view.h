#pragma once

#include "core/lessons/lesson_page.h"

#include <QWidget>
#include <QtMath>

namespace workset {

/// For each measure, a bar a run on one scale from zero.
class ComparisonView : public QWidget {
    Q_OBJECT
public:
    explicit ComparisonView(QWidget* parent);

    /// Hides the view if there are none.
    void setComparisons(const std::vector<PageComparison>& comparisons);
    double heightInEms() const;
    int heightForWidth(int) const override { return qCeil(heightInEms() * em()); }

protected:
    void paintEvent(QPaintEvent* event) override;
    bool event(QEvent* event) override;

private:
    double em() const { return fontInfo().pixelSize(); }
    const Measurement* measurementAt(double y) const;

    std::vector<PageComparison> m_comparisons;
};

} // namespace workset
