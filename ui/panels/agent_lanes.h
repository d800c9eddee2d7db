#pragma once

#include "core/analysis/isolation.h"
#include "ui/state/selection.h"

#include <QWidget>

namespace workset {

/// A lane for each agent, with its calls along the time. A click or the arrow keys select a call.
class AgentLanes : public QWidget {
    Q_OBJECT
public:
    explicit AgentLanes(Selection& selection);

    /// `chosen` is the agent whose lane stands out.
    void setTimeline(Snapshot snapshot, AgentTimeline timeline, AgentId chosen);
    /// How long the calls took, and on which clock.
    QString caption() const;
    QRectF rectOf(CallId call) const;
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    bool event(QEvent* event) override;

private:
    QRectF laneRect(size_t lane) const;
    QRectF barRect(const AgentTimeline::Bar& bar) const;
    CallId callAt(QPoint point) const;
    QString headingOf(CallId call) const;
    QString factsOf(CallId call) const;
    void followSelection();

    Selection& m_selection;
    Snapshot m_snapshot;
    AgentTimeline m_timeline;
    AgentId m_chosen;
};

} // namespace workset
