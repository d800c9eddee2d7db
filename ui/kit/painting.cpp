#include "ui/kit/painting.h"

#include "ui/kit/shaped_text.h"

#include <QHelpEvent>
#include <QRegularExpression>
#include <QToolTip>
#include <QWidget>

namespace workset {
namespace {

/// Judged without shaping, which for the hundreds of tooltips that are set and never shown would slow the start.
bool linesFit(QStringView text, const QFontMetrics& metrics, int width)
{
    constexpr char16_t firstWide = 0x2E80;
    int taken = 0;
    for (const QChar character : text.left(2000)) {
        const int advance = character.unicode() >= firstWide ? metrics.ascent() : metrics.horizontalAdvance(character);
        taken = character == u'\n' ? 0 : taken + advance;
        if (taken > width)
            return false;
    }
    return true;
}

} // namespace

void fillRounded(QPainter& painter, const QRectF& rect, double radius, const QColor& fill, const QColor& border)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(border.isValid() ? QPen(border) : QPen(Qt::NoPen));
    painter.setBrush(fill);
    painter.drawRoundedRect(border.isValid() ? rect.adjusted(0.5, 0.5, -0.5, -0.5) : rect, radius, radius);
    painter.restore();
}

double paintText(QPainter& painter, const QRectF& rect, const QString& text, const QFont& font, const QColor& colour,
                 Qt::Alignment alignment, Qt::TextElideMode elide)
{
    if (text.isEmpty())
        return 0;
    const auto line = shapedLine(text, QFont(font, painter.device()), rect.width(), elide);
    const double spare = rect.width() - widthOf(*line);
    const double indent = alignment & Qt::AlignRight ? spare : alignment & Qt::AlignHCenter ? spare / 2 : 0;
    painter.setPen(colour);
    line->draw(&painter, {rect.left() + indent, rect.center().y() - line->lineAt(0).height() / 2});
    return widthOf(*line);
}

void paintPlaceholder(QPainter& painter, const QRect& rect, const QString& text)
{
    painter.setFont(smallFont());
    painter.setPen(theme().muted);
    painter.drawText(rect.adjusted(12, 0, -12, 0), Qt::AlignCenter | Qt::TextWordWrap, text);
}

void paintChevron(QPainter& painter, QPointF centre, bool pointsDown, const QColor& colour)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(colour, 1.4, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.translate(centre);
    painter.rotate(pointsDown ? 0 : -90);
    painter.drawPolyline(QPolygonF{{-3.2, -1.6}, {0, 1.6}, {3.2, -1.6}});
    painter.restore();
}

void paintDivider(QPainter& painter, const QRectF& rect, const QString& text, const QColor& colour, Qt::PenStyle line)
{
    const QFont font = smallFont(QFont::DemiBold);
    const QFontMetricsF metrics(font);
    QRectF pill(0, 0, std::min(metrics.horizontalAdvance(text) + 26, rect.width() - 8), metrics.height() + 4);
    pill.moveCenter(rect.center());
    painter.setPen(QPen(colour, 1, line));
    painter.drawLine(QPointF(rect.left(), rect.center().y()), QPointF(rect.right(), rect.center().y()));
    fillRounded(painter, pill, pill.height() / 2, theme().tint(colour));
    paintText(painter, pill.adjusted(8, 0, -8, 0), text, font, colour, Qt::AlignHCenter);
}

QString plainTip(const QString& text, const QString& heading)
{
    if (text.isEmpty() && heading.isEmpty())
        return {};
    const auto escaped = [](const QString& plain) {
        // Qt breaks a tooltip's lines only between words, so a long path or a hash gets places to break at.
        static const QRegularExpression unbroken("([!-~]{40})(?=[!-~]{8})");
        return plain.left(2000).replace(unbroken, "\\1\u200B").toHtmlEscaped().replace(u'\n', "<br>");
    };
    // Left to itself, Qt wraps a short text too soon and a long one too late.
    const QFontMetrics metrics(QToolTip::font());
    const int widest = 26 * metrics.height();
    const bool fits = linesFit(heading, metrics, widest) && linesFit(text, metrics, widest);
    return QString(
               "<qt><table cellspacing=0 cellpadding=2 %1><tr><td style='white-space:%2'>%3%4</td></tr></table></qt>")
        .arg(fits ? QString() : QString("width=%1").arg(widest), fits ? QString("pre") : QString("pre-wrap"),
             heading.isEmpty() ? heading
                               : "<b>" + escaped(heading) + "</b>" + (text.isEmpty() ? QString() : QString("<br>")),
             escaped(text));
}

bool answerTip(const QEvent& event, QWidget& widget, const std::function<QString(QPoint)>& tipAt)
{
    if (event.type() != QEvent::ToolTip)
        return false;
    const auto& help = static_cast<const QHelpEvent&>(event);
    QToolTip::showText(help.globalPos(), tipAt(help.pos()), &widget);
    return true;
}

} // namespace workset
