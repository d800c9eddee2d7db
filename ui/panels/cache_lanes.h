#pragma once

#include "ui/state/selection.h"

#include <QWidget>

namespace workset {

/// The selected request and the one before it on one scale, with their breakpoints and where each one's read ends.
class CacheLanes : public QWidget {
public:
    /// `Roomy` adds sizes and a legend.
    enum Look : quint8 { Compact, Roomy };

    CacheLanes(const Selection& selection, Look look);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    int laneHeight() const;
    QString nameOfLane(CallId call) const;
    void paintLane(QPainter& painter, const QRectF& bar, CallId call, double scale) const;
    void paintLegend(QPainter& painter, QRectF rect) const;

    const Selection& m_selection;
    Look m_look;
};

} // namespace workset
