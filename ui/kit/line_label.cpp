#include "ui/kit/line_label.h"

#include "core/base/text.h"
#include "ui/kit/painting.h"

#include <QEvent>
#include <QTextDocument>

namespace workset {

LineLabel::LineLabel(const QFont& font, QColor Theme::*colour, Qt::Alignment alignment)
    : m_colour(colour), m_alignment(alignment)
{
    setFont(font);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
}

void LineLabel::setText(const QString& text)
{
    m_text = oneLine(text, 1000);
    setAccessibleName(m_text);
    updateGeometry();
    update();
}

void LineLabel::setColour(QColor Theme::*colour)
{
    m_colour = colour;
    update();
}

QSize LineLabel::sizeHint() const
{
    return {fontMetrics().horizontalAdvance(m_text) + 2, fontMetrics().height() + 2};
}

void LineLabel::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    paintText(painter, rect(), m_text, font(), theme().*m_colour, m_alignment);
}

bool LineLabel::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip || sizeHint().width() <= width())
        return QWidget::event(event);
    const QWidget* explained = this;
    while (explained->toolTip().isEmpty() && !explained->isWindow())
        explained = explained->parentWidget();
    const QString help = explained->toolTip();
    return answerTip(*event, *this,
                     [&](QPoint) { return plainTip(m_text) + (Qt::mightBeRichText(help) ? help : plainTip(help)); });
}

} // namespace workset
