#pragma once

#include "ui/kit/window_bar.h"
#include "ui/state/controller.h"

#include <QAbstractScrollArea>
#include <QCache>
#include <QSet>

namespace workset {

/// A row a call, on one scale of tokens. It paints only the rows in sight.
class ContextMap : public QAbstractScrollArea {
    Q_OBJECT
public:
    explicit ContextMap(Controller& controller);

    /// `factor` 0 fits the widest call.
    void zoomBy(double factor, std::optional<double> aroundX = {});
    /// The middle of a block in the viewport, or of the row's label without one.
    QPoint pointOf(CallId call, BlockId block = {});
    /// The rows' texts, markers included.
    QStringList rowTexts() const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    struct Row {
        CallId call;
        /// If set, the row is a marker before the call and not the call itself.
        QString marker;
    };

    void rebuildRows();
    void revealSelection();
    void updateScrollBars();
    void paintAxis(QPainter& painter) const;
    void paintRow(QPainter& painter, int index);
    void stepBlock(int by);
    void fold(CallId call, bool folded);
    QString tipAt(QPoint point);
    QString tipOnCall(CallId call) const;
    /// For screen readers: the selected call and block.
    void describeSelection();
    QString placeholder() const;
    QString labelOf(CallId call) const;

    /// Rows are taller where a short run leaves room.
    int rowHeight() const;
    int axisHeight() const { return fontMetrics().height() + 2; }
    QRect rowRect(int index) const;
    int rowAt(QPoint point) const;
    int rowOf(CallId call) const;
    /// Where the bars are drawn.
    QRect plotRect() const;
    double pixelsPerToken() const;
    double xOf(double token) const;
    const WindowBar& barOf(CallId call);
    const WindowBar::Piece* pieceAt(QPoint point);

    Controller& m_controller;
    Selection& m_selection;
    std::vector<Row> m_rows;
    /// Calls that started a subagent, and those of them whose subagents are folded away.
    QSet<CallId> m_spawning;
    QSet<CallId> m_folded;
    QCache<CallId, WindowBar> m_bars{200};
    Tokens m_widest = 1;
    /// Of the columns at either side.
    int m_numberWidth = 0;
    int m_figureWidth = 0;
    double m_zoom = 1;
    int m_generation = -1;
    int m_hoveredRow = -1;
};

} // namespace workset
