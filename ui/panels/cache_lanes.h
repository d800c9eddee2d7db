#pragma once

#include "ui/kit/legend.h"
#include "ui/state/selection.h"

#include <QWidget>

namespace workset {

/// The selected request and the one before it on one scale, with their breakpoints and where each one's read ends.
class CacheLanes : public QWidget {
    Q_OBJECT
public:
    /// `Roomy` adds sizes.
    enum Look : quint8 { Compact, Roomy };

    CacheLanes(Selection& selection, Look look);

    static std::vector<Legend::Item> legendOf(const Selection& selection);

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    bool event(QEvent* event) override;

private:
    int laneHeight() const;
    QString nameOfLane(CallId call) const;
    void paintLane(QPainter& painter, const QRectF& bar, CallId call, double scale) const;
    /// The calls from top to bottom.
    std::vector<CallId> lanes() const;
    void followSelection();

    Selection& m_selection;
    Look m_look;
};

} // namespace workset
