#pragma once

#include "ui/state/selection.h"

#include <QWidget>

namespace workset {

/// A column for each call, stacked by kind of block. Where calls outnumber pixels, a column shows the largest.
class GrowthChart : public QWidget {
    Q_OBJECT
public:
    explicit GrowthChart(Selection& selection);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override { mousePressEvent(event); }
    void keyPressEvent(QKeyEvent* event) override;
    bool event(QEvent* event) override;

private:
    struct Column {
        CallId call;
        TokensByKind kinds{};
        Tokens window = 0;
        Basis basis = Basis::Counted;
        bool isFaded = false;
    };

    void recompute();
    void followSelection();
    void paintShares(QPainter& painter) const;
    QRectF sharesRect() const { return {0, 2, double(width()), 11}; }
    QRectF columnRect(size_t index) const;
    const Column* columnAt(QPoint point) const;

    Selection& m_selection;
    LatestJob<std::vector<Column>> m_job;
    std::vector<Column> m_columns;
};

} // namespace workset
