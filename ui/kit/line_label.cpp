#include "ui/kit/line_label.h"

#include "core/base/text.h"
#include "ui/kit/painting.h"
#include "ui/kit/shaped_text.h"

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
    const QString line = oneLine(text, 1000);
    if (line == m_text)
        return;
    const bool isSized = sizePolicy().horizontalPolicy() != QSizePolicy::Ignored;
    const int before = isSized && isVisible() ? sizeHint().width() : 0;
    m_text = line;
    m_keptWidth = 0;
    setAccessibleName(m_text);
    // A new size has the whole window laid out again, so a figure that gets a little shorter keeps its room.
    const int spare = before > 0 ? before - sizeHint().width() : -1;
    if (spare >= 0 && spare < fontMetrics().height())
        m_keptWidth = before;
    else if (isSized)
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
    return {std::max(m_keptWidth, qRound(widthOf(*shapedLine(m_text, font()))) + 2), fontMetrics().height() + 2};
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
