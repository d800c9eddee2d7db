#pragma once

#include "ui/kit/painting.h"

// Text sized in pixels, for what is drawn both in a panel and for a room.
namespace workset {

/// Its widths hold under any scale of the painter.
QFont sizedFont(double pixels, QFont::Weight weight = QFont::Normal);
double widthOf(const QString& text, const QFont& font);

double wrappedHeight(const QString& text, const QFont& font, double width);
/// As many lines as fit, the last ending in "…" if there are more. Returns the height that they took.
double paintWrapped(QPainter& painter, const QRectF& rect, const QString& text, const QFont& font,
                    const QColor& colour);

/// The name of a key, drawn as one.
void paintKeyCap(QPainter& painter, const QRectF& rect, const QString& key, bool isPressed = false);

/// A disc with a sign in it, so that its colour is not the only signal.
enum class Badge : quint8 { Plus, Minus, Tick, Cross };
void paintBadge(QPainter& painter, QPointF centre, double radius, Badge badge);

} // namespace workset
