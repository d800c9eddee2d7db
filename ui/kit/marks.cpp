#include "ui/kit/marks.h"

#include <cmath>

namespace workset {

QChar letterOf(BlockKind kind)
{
    constexpr std::u16string_view letters = u"TSIPUA…CR→Σ?";
    static_assert(letters.size() == keyCount<BlockKind>);
    return letters[size_t(kind)];
}

void paintLetter(QPainter& painter, const QRectF& rect, BlockKind kind, const QColor& fill)
{
    constexpr double leastRoom = 9;
    if (rect.width() < leastRoom || rect.height() < leastRoom)
        return;
    QFont font = smallFont(QFont::Bold);
    font.setPixelSize(int(std::min({rect.height() * 0.8, rect.width(), 0.9 * QFontInfo(font).pixelSize()})));
    const QFontMetricsF metrics(font);
    const QString letter = letterOf(kind);
    painter.setFont(font);
    painter.setPen(qGray(fill.rgb()) > 135 ? QColor(0, 0, 0, 190) : QColor(255, 255, 255, 235));
    // Capitals are centred by their own height, since a line's would sit too low in so small a box.
    painter.drawText(QPointF(rect.center().x() - metrics.horizontalAdvance(letter) / 2,
                             std::round(rect.center().y() + 0.36 * font.pixelSize())),
                     letter);
}

void paintSwatch(QPainter& painter, const QRectF& line, BlockKind kind)
{
    const QRectF square(std::round(line.left()), std::round(line.center().y() - swatchSize / 2.0), swatchSize,
                        swatchSize);
    fillRounded(painter, square, 3, theme().of(kind));
    paintLetter(painter, square, kind, theme().of(kind));
}

void paintCacheStrip(QPainter& painter, const QRectF& rect, CacheStrip use, bool faded)
{
    constexpr int period = 5;
    const Theme& colours = theme();
    const double strength = faded ? 0.65 : 1;
    if (use == CacheStrip::Read)
        return painter.fillRect(rect, colours.tint(colours.cacheRead, strength));
    if (use == CacheStrip::Fresh)
        return painter.fillRect(QRectF(rect.left(), std::floor(rect.center().y()), rect.width(), 1),
                                colours.tint(colours.muted, 0.45));
    // A zoomed row can be millions of pixels long.
    const QRectF shown = painter.hasClipping() ? rect & painter.clipBoundingRect() : rect;
    const QColor colour = colours.tint(colours.cacheWrite, strength);
    for (int x = int(shown.left()); x < shown.right(); x += period)
        painter.fillRect(QRectF(x, rect.top(), std::min(period - 2.0, shown.right() - x), rect.height()), colour);
}

void paintPrefixEnd(QPainter& painter, double x, double top, double bottom, bool broke)
{
    if (!broke)
        return painter.fillRect(QRectF(x - 1, top, 2, bottom - top), theme().text);
    constexpr int bends = 4;
    QPolygonF zigzag;
    for (int bend = 0; bend <= bends; ++bend)
        zigzag.append({x + (bend % 2 == 0 ? 2 : -2), top + (bottom - top) * bend / bends});
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    for (const QPen& pen : {QPen(theme().surface, 4), QPen(theme().bad, 1.8)}) {
        painter.setPen(pen);
        painter.drawPolyline(zigzag);
    }
    painter.restore();
}

void paintWedge(QPainter& painter, QPointF tip)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme().muted);
    painter.drawPolygon(QPolygonF{tip + QPointF(-3.5, -5), tip + QPointF(3.5, -5), tip});
    painter.restore();
}

void paintFocusRing(QPainter& painter, const QRectF& rect, double radius)
{
    fillRounded(painter, rect, radius, Qt::transparent, theme().accent);
}

} // namespace workset
