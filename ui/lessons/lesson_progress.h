#pragma once

#include <QRectF>
#include <QString>

class QPainter;

// Where a lesson stands, as the panel and the stage both say it.
namespace workset {

class LessonPlayer;

/// "Step 2 of 7"
QString describeStep(const LessonPlayer& player);
/// At the lesson's end, how many predictions were right. Otherwise empty.
QString describeScore(const LessonPlayer& player);
/// Whether going forward reveals this step, and does not leave it.
bool revealsNext(const LessonPlayer& player);

/// A segment a step. Those to come are thinner as well as paler.
void paintSteps(QPainter& painter, const QRectF& rect, int current, int count);

} // namespace workset
