#include "ui/panels/agent_lanes.h"

#include "core/base/tr.h"
#include "ui/kit/painting.h"

#include <QHelpEvent>
#include <QToolTip>

#include <cmath>

namespace workset {
namespace {

constexpr double laneMargin = 6;
constexpr double laneNameWidth = 76;

int laneLineHeight()
{
    return QFontMetrics(smallFont()).height();
}

QString laneSeconds(Millis time)
{
    return Tr::tr("%L1 s").arg(double(time) / 1000, 0, 'f', time < 100'000 ? 1 : 0);
}

} // namespace

AgentLanes::AgentLanes(Selection& selection) : m_selection(selection)
{
    setAccessibleName(Tr::tr("Timeline of the agents' calls"));
    setMinimumHeight(36);
    connect(&selection, &Selection::callChanged, this, qOverload<>(&QWidget::update));
}

void AgentLanes::setTimeline(Snapshot snapshot, AgentTimeline timeline, AgentId chosen)
{
    m_snapshot = std::move(snapshot);
    m_timeline = std::move(timeline);
    m_chosen = chosen;
    setAccessibleDescription(caption());
    updateGeometry();
    update();
}

QString AgentLanes::caption() const
{
    if (!m_timeline.length)
        return Tr::tr("in the order made; times are not known");
    const QString length = laneSeconds(*m_timeline.length);
    const QString timed = m_timeline.isSimulated ? Tr::tr("%1, simulated").arg(length) : length;
    return m_timeline.cutsIdleTime ? Tr::tr("%1, with long waits cut short").arg(timed) : timed;
}

QSize AgentLanes::sizeHint() const
{
    constexpr size_t mostRoomyLanes = 8;
    return {200, int(std::min(m_timeline.lanes.size(), mostRoomyLanes)) * (laneLineHeight() + 7) + laneLineHeight()};
}

QRectF AgentLanes::laneRect(size_t lane) const
{
    const double pitch =
        std::min<double>(laneLineHeight() + 7, double(height() - laneLineHeight()) / double(m_timeline.lanes.size()));
    return {laneMargin + laneNameWidth, double(lane) * pitch, width() - laneNameWidth - 2 * laneMargin, pitch};
}

QRectF AgentLanes::barRect(const AgentTimeline::Bar& bar) const
{
    constexpr double narrowest = 3;
    const QRectF lane = laneRect(bar.lane);
    const double span = lane.width() - narrowest;
    const double inset = std::floor(lane.height() / 6);
    return {std::round(lane.left() + bar.from * span), std::round(lane.top() + inset),
            std::max(narrowest, std::round((bar.to - bar.from) * span) - 1),
            std::max(1.0, std::round(lane.height() - 2 * inset))};
}

QRectF AgentLanes::rectOf(CallId call) const
{
    const auto bar = std::ranges::find(m_timeline.bars, call, &AgentTimeline::Bar::call);
    return bar == m_timeline.bars.end() ? QRectF() : barRect(*bar);
}

CallId AgentLanes::callAt(QPoint point) const
{
    for (const AgentTimeline::Bar& bar : m_timeline.bars) {
        if (barRect(bar).adjusted(-1, -1, 1, 1).contains(point))
            return bar.call;
    }
    return {};
}

void AgentLanes::paintEvent(QPaintEvent*)
{
    if (m_timeline.bars.empty())
        return;
    QPainter painter(this);
    const Theme& colours = theme();
    const Trace& trace = m_snapshot.trace;
    for (size_t i = 0; i < m_timeline.lanes.size(); ++i) {
        const QRectF lane = laneRect(i);
        const bool isChosen = m_timeline.lanes[i] == m_chosen;
        painter.fillRect(QRectF(lane.left(), std::floor(lane.center().y()), lane.width(), 1), colours.hairline);
        // Crowded lanes have room for one name.
        if (isChosen || lane.height() >= laneLineHeight() - 4) {
            paintText(
                painter,
                {laneMargin, lane.center().y() - laneLineHeight() / 2.0, laneNameWidth - 4, double(laneLineHeight())},
                trace.agents[m_timeline.lanes[i]].name, smallFont(isChosen ? QFont::DemiBold : QFont::Normal),
                isChosen ? colours.text : colours.muted);
        }
    }
    for (const AgentTimeline::Bar& bar : m_timeline.bars) {
        const Call& call = trace.calls[bar.call];
        const QColor fill = call.status != CallStatus::Ok ? colours.bad
                            : call.agent == mainAgent     ? colours.of(BlockKind::Assistant)
                                                          : colours.of(BlockKind::Summary);
        const QRectF rect = barRect(bar);
        const bool isSelected = bar.call == m_selection.call();
        fillRounded(painter, rect, 2, colours.tint(fill, 0.45), isSelected ? colours.text : fill);
        const QString number = QString::number(numberOf(bar.call));
        if (rect.height() >= laneLineHeight() - 4 &&
            rect.width() > QFontMetrics(smallFont()).horizontalAdvance(number) + 4)
            paintText(painter, rect, number, smallFont(), colours.text, Qt::AlignHCenter);
    }
    const QRectF last = laneRect(m_timeline.lanes.size() - 1);
    paintText(painter, {laneMargin, last.bottom(), last.right() - laneMargin, double(laneLineHeight())}, caption(),
              smallFont(), colours.muted, Qt::AlignRight);
}

void AgentLanes::mousePressEvent(QMouseEvent* event)
{
    if (const CallId call = callAt(event->pos()))
        m_selection.selectCall(call);
}

bool AgentLanes::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    QString tip;
    if (const CallId id = callAt(help->pos())) {
        const Call& call = m_snapshot.trace.calls[id];
        const CallFigures& figures = m_snapshot.figures[id];
        QStringList lines{describeCall(m_snapshot.trace, id),
                          Tr::tr("Window %1, %2").arg(formatCount(figures.window), nameOf(figures.windowBasis))};
        if (call.times.started && call.times.ended) {
            const QString took = laneSeconds(*call.times.ended - *call.times.started);
            lines += call.times.simulated ? Tr::tr("%1, simulated").arg(took) : took;
        }
        tip = plainTip(
            lines.join(u'\n'),
            Tr::tr("Call %1 · %2").arg(QString::number(numberOf(id)), m_snapshot.trace.agents[call.agent].name));
    }
    QToolTip::showText(help->globalPos(), tip, this);
    return true;
}

} // namespace workset
