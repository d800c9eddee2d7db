#include "ui/kit/segments.h"

#include "ui/kit/painting.h"

#include <QKeyEvent>

namespace workset {
namespace {
constexpr int chevronRoom = 12;
}

Segments::Segments(Look look, QList<Segment> segments) : m_look(look), m_segments(std::move(segments))
{
    setFont(look == Bold ? strongFont() : smallFont(QFont::Medium));
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    setCurrent(0);
}

void Segments::setCurrent(int index)
{
    m_current = index;
    setAccessibleDescription(m_segments.value(index).text);
    update();
}

void Segments::setText(int index, const QString& text)
{
    m_segments[index].text = text;
    setCurrent(m_current);
    updateGeometry();
    update();
}

QRect Segments::rectOf(int index) const
{
    const int inset = m_look == Bold ? 2 : 0;
    QRect rect(inset, inset, 0, fontMetrics().height() + (m_look == Bold ? 8 : 4));
    for (int i = 0; i <= index; ++i) {
        rect.translate(rect.width(), 0);
        rect.setWidth(fontMetrics().horizontalAdvance(m_segments[i].text) + (m_look == Bold ? 30 : 14) +
                      (m_segments[i].opensMenu ? chevronRoom / 2 : 0));
    }
    return rect;
}

QSize Segments::sizeHint() const
{
    const QRect last = rectOf(int(m_segments.size()) - 1);
    return {last.right() + 1 + last.top(), last.bottom() + 1 + last.top()};
}

void Segments::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    const Theme& colours = theme();
    if (m_look == Bold || hasFocus())
        fillRounded(painter, rect(), height() / 2.0, m_look == Bold ? colours.window : colours.surface,
                    hasFocus() ? colours.accent : colours.hairline);
    for (int i = 0; i < m_segments.size(); ++i) {
        QRectF shape = rectOf(i);
        QColor ink = m_look == Bold && !m_segments[i].opensMenu ? colours.text : colours.muted;
        if (i == m_current) {
            fillRounded(painter, shape, shape.height() / 2,
                        m_look == Bold ? colours.accent : colours.tint(colours.accent),
                        m_look == Bold ? QColor() : colours.tint(colours.accent, hasFocus() ? 1 : 0.45));
            ink = m_look == Bold ? colours.onAccent : colours.accent;
        }
        if (m_segments[i].opensMenu) {
            shape.setRight(shape.right() - chevronRoom);
            paintChevron(painter, {shape.right() - 2, shape.center().y()}, true, ink);
        }
        paintText(painter, shape, m_segments[i].text, font(), ink, Qt::AlignHCenter);
    }
}

void Segments::mousePressEvent(QMouseEvent* event)
{
    choose(indexAt(event->pos()));
}

void Segments::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Left || event->key() == Qt::Key_Right)
        choose(m_current + (event->key() == Qt::Key_Left ? -1 : 1));
    else if (event->key() == Qt::Key_Space || event->key() == Qt::Key_Down)
        choose(m_segments.last().opensMenu ? int(m_segments.size()) - 1 : m_current);
    else
        QWidget::keyPressEvent(event);
}

bool Segments::event(QEvent* event)
{
    const auto tipAt = [this](QPoint point) { return plainTip(m_segments.value(indexAt(point)).help); };
    return answerTip(*event, *this, tipAt) || QWidget::event(event);
}

int Segments::indexAt(QPoint point) const
{
    for (int i = 0; i < m_segments.size(); ++i) {
        if (point.x() <= rectOf(i).right())
            return i;
    }
    return -1;
}

void Segments::choose(int index)
{
    if (index < 0 || index >= m_segments.size())
        return;
    if (!m_segments[index].opensMenu)
        setCurrent(index);
    emit chosen(index);
}

} // namespace workset
