#include "ui/lessons/lesson_progress.h"

#include "core/base/tr.h"
#include "ui/kit/painting.h"
#include "ui/lessons/lesson_player.h"

namespace workset {

QString describeStep(const LessonPlayer& player)
{
    return Tr::tr("Step %1 of %2").arg(player.page().step + 1).arg(player.stepCount());
}

QString describeScore(const LessonPlayer& player)
{
    const auto [right, made] = player.score();
    const bool isAtEnd = player.page().step + 1 == player.stepCount() && !revealsNext(player);
    return isAtEnd && made > 0 ? Tr::tr("Predictions right: %1 of %2").arg(right).arg(made) : QString();
}

bool revealsNext(const LessonPlayer& player)
{
    return player.page().hasReveal && !player.page().isRevealed;
}

void paintSteps(QPainter& painter, const QRectF& rect, int current, int count)
{
    const Theme& colours = theme();
    const double pitch = rect.width() / std::max(1, count);
    // Too many to tell apart are drawn as one line.
    if (pitch < rect.height()) {
        fillRounded(painter, rect.adjusted(0, rect.height() / 4, 0, -rect.height() / 4), 1,
                    colours.tint(colours.muted, 0.4));
        fillRounded(painter, QRectF(rect.topLeft(), QSizeF(pitch * (current + 1), rect.height())), 1, colours.accent);
        return;
    }
    const double gap = std::min(rect.height() * 0.75, pitch / 4);
    const double length = (rect.width() + gap) / count - gap;
    for (int step = 0; step < count; ++step) {
        const double inset = step <= current ? 0 : rect.height() / 4;
        const QRectF segment(rect.left() + step * (length + gap), rect.top() + inset, length,
                             rect.height() - 2 * inset);
        fillRounded(painter, segment, segment.height() / 2,
                    step <= current ? colours.accent : colours.tint(colours.muted, 0.4));
    }
}

} // namespace workset
