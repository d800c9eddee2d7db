#pragma once

#include "ui/kit/marks.h"

#include <QWidget>

#include <functional>
#include <set>

namespace workset {

/// Names marks, on as many lines as they need. Each explains itself on hover.
class Legend : public QWidget {
    Q_OBJECT
public:
    struct Item {
        QString name;
        QString tip;
        /// Draws the mark in a square of `swatchSize`.
        std::function<void(QPainter&, const QRectF&)> paint;
    };

    Legend();

    void setItems(std::vector<Item> items);
    const std::vector<Item>& items() const { return m_items; }
    QRect rectOf(size_t item) const { return m_places.at(item); }

    /// The kinds, and the cache's strips.
    static std::vector<Item> ofWindows(const std::set<BlockKind>& kinds, bool hasBreak);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    bool event(QEvent* event) override;

private:
    void arrange();

    std::vector<Item> m_items;
    std::vector<QRect> m_places;
};

} // namespace workset
