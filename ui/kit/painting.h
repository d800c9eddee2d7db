#pragma once

#include "ui/kit/theme.h"

#include <QPainter>

#include <functional>

class QEvent;

namespace workset {

/// An invalid `border` draws none.
void fillRounded(QPainter& painter, const QRectF& rect, double radius, const QColor& fill, const QColor& border = {});

/// One line, centred vertically and shortened to fit. Returns the width that it took.
double paintText(QPainter& painter, const QRectF& rect, const QString& text, const QFont& font, const QColor& colour,
                 Qt::Alignment alignment = Qt::AlignLeft, Qt::TextElideMode elide = Qt::ElideRight);

/// What an empty view says: why it is empty, and what would fill it.
void paintPlaceholder(QPainter& painter, const QRect& rect, const QString& text);

void paintChevron(QPainter& painter, QPointF centre, bool pointsDown, const QColor& colour = theme().muted);

/// A rule across `rect`, with the text in a pill at its middle.
void paintDivider(QPainter& painter, const QRectF& rect, const QString& text, const QColor& colour, Qt::PenStyle line);

/// A tooltip that wraps, and in which text from files and models stays text. Several can be joined with `+`.
QString plainTip(const QString& text, const QString& heading = {});
/// Shows what `tipAt` gives for the pointer's place, if this is a request for a tooltip. It says whether it was.
bool answerTip(const QEvent& event, QWidget& widget, const std::function<QString(QPoint)>& tipAt);

} // namespace workset
