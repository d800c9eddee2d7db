#pragma once

#include "core/lab/lab_result.h"
#include "ui/kit/legend.h"
#include "ui/kit/window_bar.h"

#include <QWidget>

namespace workset {

/// Several runs' context maps side by side, on one scale of tokens. A click or Enter asks for a run's trace.
class MapsView : public QWidget {
    Q_OBJECT
public:
    MapsView();

    void setMaps(const std::vector<LabMap>& maps);

signals:
    void traceRequested(const QString& path);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    bool event(QEvent* event) override;

private:
    struct Card {
        LabMap map;
        /// Those drawn: all of them, or of a long run an even sample.
        std::vector<CallId> calls;
        std::vector<WindowBar> bars;
        int allCalls = 0;
        QRect rect;
    };

    void arrange();
    int rowHeight() const { return fontMetrics().height() + 6; }
    QRect rowRect(const Card& card, size_t row) const;
    /// Where a row's bar is drawn.
    QRect barRect(const QRect& row) const;
    void paintCard(QPainter& painter, const Card& card, bool isCurrent) const;

    QString tipAt(QPoint point) const;
    void choose(size_t index, bool opens);

    std::vector<Card> m_cards;
    Legend* m_legend;
    size_t m_current = 0;
    /// The row of the current card that the keys have reached.
    size_t m_row = 0;
    Tokens m_widest = 1;
};

} // namespace workset
