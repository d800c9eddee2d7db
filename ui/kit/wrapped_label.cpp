#include "ui/kit/wrapped_label.h"

#include <QPainter>

namespace workset {

WrappedLabel::WrappedLabel(const QString& text, const QFont& font, QColor Theme::*colour) : m_colour(colour)
{
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    setFont(font);
    setText(text);
    // A long path must not widen the panel.
    setMinimumWidth(1);
}

void WrappedLabel::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.setPen(theme().*m_colour);
    painter.drawText(contentsRect(), int(alignment()) | Qt::TextWordWrap, text());
}

} // namespace workset
