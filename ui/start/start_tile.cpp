#include "ui/start/start_tile.h"

#include "ui/kit/painting.h"

#include <QKeyEvent>

namespace workset {

StartTile::StartTile(Look look, const QString& title, const QString& detail, const QString& aside)
    : m_look(look), m_title(title), m_detail(detail), m_aside(aside)
{
    setAccessibleName(title);
    setAccessibleDescription(detail);
    setToolTip(plainTip(detail, title));
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

QFont StartTile::titleFont() const
{
    QFont font = m_look == Row ? this->font() : strongFont();
    if (m_look == Lead)
        font.setPointSizeF(font.pointSizeF() * 1.3);
    return font;
}

QMargins StartTile::padding() const
{
    return m_look == Lead   ? QMargins(18, 14, 18, 12)
           : m_look == Card ? QMargins(14, 12, 14, 8)
                            : QMargins(10, 5, 10, 5);
}

QSize StartTile::sizeHint() const
{
    const int detail = m_look == Row ? QFontMetrics(smallFont()).height() : 2 * fontMetrics().height() + 8;
    return QSize(16 * fontMetrics().height(), QFontMetrics(titleFont()).height() + detail).grownBy(padding());
}

void StartTile::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    const Theme& colours = theme();
    const bool isPointedAt = underMouse() || hasFocus();
    const double warmth = (m_look == Lead ? 0.08 : 0) + (isDown() ? 0.12 : isPointedAt ? 0.05 : 0);
    const QColor frame = isPointedAt      ? colours.accent
                         : m_look == Lead ? colours.tint(colours.accent, 0.4)
                                          : colours.hairline;
    if (hasFocus()) {
        fillRounded(painter, rect(), 8, colours.accent);
        fillRounded(painter, rect().adjusted(2, 2, -2, -2), 6, colours.tint(colours.accent, warmth));
    } else if (m_look != Row || isPointedAt) {
        fillRounded(painter, rect(), 8, colours.tint(colours.accent, warmth), m_look == Row ? QColor() : frame);
    }

    const QRect inside = rect().marginsRemoved(padding());
    QRectF line(inside.x(), inside.y(), inside.width(), QFontMetrics(titleFont()).height());
    if (!m_aside.isEmpty())
        line.adjust(0, 0, -paintText(painter, line, m_aside, smallFont(), colours.muted, Qt::AlignRight) - 8, 0);
    paintText(painter, line, m_title, titleFont(), m_look == Lead ? colours.accent : colours.text);
    const QRect below = inside.adjusted(0, int(line.height()), 0, 0);
    if (m_look == Row) {
        paintText(painter, below, m_detail, smallFont(), colours.muted);
        return;
    }
    painter.setFont(font());
    painter.setPen(m_look == Lead ? colours.text : colours.muted);
    painter.drawText(below.adjusted(0, 4, 0, 0), Qt::TextWordWrap, m_detail);
}

void StartTile::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        click();
    else
        QAbstractButton::keyPressEvent(event);
}

} // namespace workset
