#include "ui/lessons/large_type.h"

#include <QGuiApplication>
#include <QTextLayout>

#include <cmath>

namespace workset {
namespace {

double linePitch(const QFont& font)
{
    return std::ceil(font.pixelSize() * 1.32);
}

/// The last line holds all that is left over.
QStringList wrappedLines(QString text, const QFont& font, double width, qsizetype most)
{
    text.replace(u'\n', QChar::LineSeparator);
    QTextLayout layout(text, font);
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    layout.setTextOption(option);
    QStringList lines;
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid() && lines.size() < most; line = layout.createLine()) {
        line.setLineWidth(width);
        lines.append(text.mid(line.textStart(), line.textLength()).trimmed());
        if (lines.size() == most && line.textStart() + line.textLength() < text.size())
            lines.last() += QString(" …");
    }
    layout.endLayout();
    return text.isEmpty() ? QStringList() : lines;
}

} // namespace

QFont sizedFont(double pixels, QFont::Weight weight)
{
    QFont font = QGuiApplication::font();
    font.setPixelSize(std::max(1, qRound(pixels)));
    font.setWeight(weight);
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

double widthOf(const QString& text, const QFont& font)
{
    return std::ceil(QFontMetricsF(font).horizontalAdvance(text)) + 1;
}

double wrappedHeight(const QString& text, const QFont& font, double width)
{
    return double(wrappedLines(text, font, width, text.size() + 1).size()) * linePitch(font);
}

double paintWrapped(QPainter& painter, const QRectF& rect, const QString& text, const QFont& font, const QColor& colour)
{
    const double pitch = linePitch(font);
    double used = 0;
    for (const QString& line : wrappedLines(text, font, rect.width(), qsizetype((rect.height() + 0.5) / pitch))) {
        paintText(painter, QRectF(rect.left(), rect.top() + used, rect.width() + 2, pitch), line, font, colour);
        used += pitch;
    }
    return used;
}

void paintKeyCap(QPainter& painter, const QRectF& rect, const QString& key, bool isPressed)
{
    const Theme& colours = theme();
    fillRounded(painter, rect, rect.height() * 0.22, isPressed ? colours.accent : colours.window,
                isPressed ? colours.accent : colours.tint(colours.muted, 0.5));
    paintText(painter, rect, key, sizedFont(rect.height() * 0.6, QFont::DemiBold),
              isPressed ? colours.onAccent : colours.text, Qt::AlignHCenter);
}

void paintBadge(QPainter& painter, QPointF centre, double radius, Badge badge)
{
    const Theme& colours = theme();
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(centre);
    painter.scale(radius, radius);
    painter.setPen(Qt::NoPen);
    painter.setBrush(badge == Badge::Plus ? colours.accent : badge == Badge::Tick ? colours.good : colours.bad);
    painter.drawEllipse(QPointF(), 1.0, 1.0);
    painter.setPen(QPen(colours.surface, 0.24, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    if (badge == Badge::Tick) {
        painter.drawPolyline(QPolygonF{{-0.45, 0.03}, {-0.13, 0.36}, {0.46, -0.32}});
    } else {
        painter.rotate(badge == Badge::Cross ? 45 : 0);
        painter.drawLine(QPointF(-0.48, 0), QPointF(0.48, 0));
        if (badge != Badge::Minus)
            painter.drawLine(QPointF(0, -0.48), QPointF(0, 0.48));
    }
    painter.restore();
}

} // namespace workset
