#pragma once

#include "core/base/tr.h"
#include "ui/lessons/large_type.h"

#include <QWidget>

namespace workset {

/// The sizes of the stage's type, in the pixels of a 1280×720 screen.
namespace stage_type {
constexpr int small = 18;
constexpr int body = 22;
constexpr int heading = 24;
constexpr int title = 34;
} // namespace stage_type

/// A piece of the stage. It is placed and painted in the pixels of a 1280×720 screen, whatever the real one has.
class StagePart : public QWidget {
    Q_OBJECT
public:
    StagePart(QWidget* stage, const QString& name, const QString& accessibleName);

    /// Also shows it.
    void place(const QRectF& rect, double zoom);
    /// A thick frame says "look here".
    void setFramed(bool isFramed);

protected:
    static constexpr QPointF cardPadding{20, 12};

    double zoom() const { return m_zoom; }
    QRectF area() const { return {0, 0, width() / m_zoom, height() / m_zoom}; }
    /// From the stage's pixels to the widget's.
    QRect zoomed(const QRectF& rect) const;
    /// Returns the room inside it.
    QRectF paintCard(QPainter& painter) const;
    QRectF cardContents() const
    {
        return area().adjusted(cardPadding.x(), cardPadding.y(), -cardPadding.x(), -cardPadding.y());
    }

    virtual void paint(QPainter& painter) const = 0;
    /// Lays out child widgets.
    virtual void placed() {}

private:
    void paintEvent(QPaintEvent* event) final;

    double m_zoom = 1;
    bool m_isFramed = false;
};

} // namespace workset
