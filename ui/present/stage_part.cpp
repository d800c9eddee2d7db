#include "ui/present/stage_part.h"

namespace workset {

StagePart::StagePart(QWidget* stage, const QString& name, const QString& accessibleName) : QWidget(stage)
{
    setObjectName(name);
    setAccessibleName(accessibleName);
    hide();
}

void StagePart::place(const QRectF& rect, double zoom)
{
    m_zoom = zoom;
    setGeometry(zoomed(rect));
    show();
    placed();
    update();
}

void StagePart::setFramed(bool isFramed)
{
    m_isFramed = isFramed;
    update();
}

QRect StagePart::zoomed(const QRectF& rect) const
{
    return QRectF(rect.topLeft() * m_zoom, rect.size() * m_zoom).toRect();
}

QRectF StagePart::paintCard(QPainter& painter) const
{
    const Theme& colours = theme();
    fillRounded(painter, area(), 14, m_isFramed ? colours.accent : colours.surface,
                m_isFramed ? QColor() : colours.hairline);
    if (m_isFramed)
        fillRounded(painter, area().adjusted(3, 3, -3, -3), 11, colours.surface);
    return cardContents();
}

void StagePart::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(m_zoom, m_zoom);
    paint(painter);
}

} // namespace workset
