#include "ui/present/stage_edges.h"

#include "core/base/tr.h"
#include "ui/lessons/lesson_progress.h"

#include <QMouseEvent>

namespace workset {

StageHeader::StageHeader(QWidget* stage) : StagePart(stage, "stageHeader", Tr::tr("Title")) {}

void StageHeader::setTitle(const StageTitle& title)
{
    m_title = title;
    QStringList lines{title.title, title.tag, title.context, title.aside};
    lines.removeAll(QString());
    setAccessibleDescription(lines.join(u'\n'));
    update();
}

void StageHeader::paint(QPainter& painter) const
{
    const Theme& colours = theme();
    QRectF above(0, 0, area().width(), 28);
    QRectF line(0, above.bottom(), area().width(), 44);
    const bool isPlainToggle = m_title.toggle == "eager" || m_title.toggle == "jit";
    if (m_title.toggle) {
        paintToggle(painter);
        above.setRight(toggleRect().left() - 24);
        line.setRight(above.right());
    }
    if (!isPlainToggle && !m_title.aside.isEmpty()) {
        QRectF& home = m_title.toggle ? line : above;
        home.setRight(home.right() - 24 -
                      paintText(painter, home.adjusted(home.width() * 0.45, 0, 0, 0), m_title.aside,
                                sizedFont(stage_type::body - 1, QFont::DemiBold), colours.accent, Qt::AlignRight));
    }
    paintText(painter, above, m_title.context, sizedFont(stage_type::body - 1), colours.muted);
    line.setLeft(18 + paintText(painter, line, m_title.title, sizedFont(stage_type::title, QFont::Bold), colours.text));
    if (m_title.tag.isEmpty() || line.width() < 100)
        return;
    const QFont font = sizedFont(stage_type::body, QFont::DemiBold);
    const QRectF pill(line.left(), line.top() + 5, std::min(line.width(), widthOf(m_title.tag, font) + 32), 35);
    fillRounded(painter, pill, pill.height() / 2, colours.tint(colours.accent, 0.16), colours.accent);
    paintText(painter, pill.adjusted(14, 0, -14, 0), m_title.tag, font, colours.accent, Qt::AlignHCenter);
}

void StageHeader::mousePressEvent(QMouseEvent* event)
{
    const QPointF at = event->position() / zoom();
    if (m_title.toggle && toggleRect().contains(at))
        emit strategyChosen(at.x() < toggleRect().center().x() ? QString("eager") : QString("jit"));
}

QRectF StageHeader::toggleRect() const
{
    constexpr double width = 280;
    return {area().width() - width, 12, width, 52};
}

void StageHeader::paintToggle(QPainter& painter) const
{
    const Theme& colours = theme();
    const QRectF whole = toggleRect();
    fillRounded(painter, whole, whole.height() / 2, colours.surface, colours.tint(colours.muted, 0.4));
    QRectF half(whole.left() + 4, whole.top() + 4, whole.width() / 2 - 4, whole.height() - 8);
    for (const auto& [name, text] : {std::pair("eager", Tr::tr("Eager")), std::pair("jit", Tr::tr("JIT"))}) {
        const bool isChosen = m_title.toggle == QLatin1String(name);
        if (isChosen)
            fillRounded(painter, half, half.height() / 2, colours.accent);
        paintText(painter, half, text, sizedFont(stage_type::heading, QFont::DemiBold),
                  isChosen ? colours.onAccent : colours.muted, Qt::AlignHCenter);
        half.translate(half.width(), 0);
    }
}

StageFooter::StageFooter(QWidget* stage) : StagePart(stage, "stageFooter", Tr::tr("Progress")) {}

void StageFooter::setProgress(StageProgress progress)
{
    m_progress = std::move(progress);
    setAccessibleDescription(m_progress.problem.isEmpty() ? m_progress.hint : m_progress.problem);
    update();
}

void StageFooter::paint(QPainter& painter) const
{
    const Theme& colours = theme();
    const QFont font = sizedFont(stage_type::small);
    QRectF room = area();
    if (!m_progress.problem.isEmpty()) {
        fillRounded(painter, room, 10, colours.tint(colours.bad, 0.14), colours.bad);
        paintText(painter, room.adjusted(16, 0, -16, 0), m_progress.problem.simplified(),
                  sizedFont(stage_type::small, QFont::Medium), colours.text);
        return;
    }
    room.setRight(room.right() - paintText(painter, room, Tr::tr("Keys"), font, colours.muted, Qt::AlignRight) - 8);
    paintKeyCap(painter, QRectF(room.right() - 26, room.center().y() - 13, 26, 26), "?");
    room.setRight(room.right() - 52);
    const double track = area().width() * 0.45;
    paintText(painter, room.adjusted(track + 20, 0, 0, 0), m_progress.hint, font, colours.muted, Qt::AlignRight);
    room.setWidth(track);
    if (m_progress.roles.empty()) {
        room.setWidth(std::min(track, 56.0 * m_progress.count));
        paintSteps(painter, QRectF(0, room.center().y() - 4, room.width(), 8), m_progress.current, m_progress.count);
    } else {
        paintCalls(painter, room);
    }
}

/// The main agent's calls stand on the upper of two lanes.
void StageFooter::paintCalls(QPainter& painter, const QRectF& room) const
{
    const Theme& colours = theme();
    const double pitch = std::min(34.0, room.width() / m_progress.count);
    const auto markOf = [&](int call) {
        const bool isMain = m_progress.roles[size_t(call)] == CallRole::Main;
        return QRectF(room.left() + call * pitch, room.center().y() + (isMain ? -9 : 3), std::max(1.0, pitch * 0.82),
                      8);
    };
    for (int call = 0; call < m_progress.count; call += std::max(1, int(1 / pitch)))
        fillRounded(painter, markOf(call), pitch > 8 ? 4 : 0,
                    call < m_progress.current ? colours.tint(colours.accent, 0.6) : colours.tint(colours.muted, 0.35));
    QRectF current = markOf(m_progress.current).adjusted(0, -4, 0, 4);
    current.setWidth(std::max(5.0, current.width()));
    fillRounded(painter, current, 5, colours.accent);
}

} // namespace workset
