#pragma once

#include "ui/kit/painting.h"

// The marks that say by shape or letter what colour says. Every view draws them from here.
namespace workset {

constexpr int swatchSize = 12;

/// The same in every language; a legend names it.
QChar letterOf(BlockKind kind);
/// In the middle of `rect`, which has been filled with `fill`. It draws nothing where there is no room.
void paintLetter(QPainter& painter, const QRectF& rect, BlockKind kind, const QColor& fill);
/// A square with the kind's colour and letter, at the left of `line`.
void paintSwatch(QPainter& painter, const QRectF& line, BlockKind kind);

enum class CacheStrip : quint8 { Read, Written, Fresh };
/// Solid, dashed or a hairline.
void paintCacheStrip(QPainter& painter, const QRectF& rect, CacheStrip use, bool faded = false);
/// Where the reused prefix ends: straight, or a zigzag after a break.
void paintPrefixEnd(QPainter& painter, double x, double top, double bottom, bool broke);
/// A cache breakpoint.
void paintWedge(QPainter& painter, QPointF tip);
/// Around whatever has the keyboard.
void paintFocusRing(QPainter& painter, const QRectF& rect, double radius = 5);

} // namespace workset
