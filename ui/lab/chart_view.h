#pragma once

#include "ui/lab/chart_drawing.h"

#include <QPushButton>

namespace workset {

/// A chart in the window. The arrow keys move among its points, and Enter or a click asks for a point's trace.
class ChartView : public QWidget {
    Q_OBJECT
public:
    ChartView();

    void setSource(ChartSource source);
    QPoint pointOf(ChartDrawing::Place place) const
    {
        return drawing().positionOf(place).value_or(QPointF()).toPoint();
    }

signals:
    void traceRequested(const QString& path);
    void failed(const QString& message);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    bool event(QEvent* event) override;

private:
    ChartDrawing drawing() const { return {m_source, size(), fontInfo().pixelSize()}; }
    const LabChart::Point* focusedPoint() const;
    void focusOn(const std::optional<ChartDrawing::Place>& place);
    void openFocused();
    /// What the axes, bands and marks mean.
    QString tipOnChart() const;
    void save(const QString& suffix);

    ChartSource m_source;
    std::optional<ChartDrawing::Place> m_focus;
    QPushButton* m_save;
};

} // namespace workset
