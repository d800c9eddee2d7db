#include "ui/panels/agent_lanes.h"

#include "core/base/tr.h"
#include "ui/kit/marks.h"

#include <QKeyEvent>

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
    setFocusPolicy(Qt::StrongFocus);
    connect(&selection, &Selection::callChanged, this, &AgentLanes::followSelection);
}

void AgentLanes::setTimeline(Snapshot snapshot, AgentTimeline timeline, AgentId chosen)
{
    m_snapshot = std::move(snapshot);
    m_timeline = std::move(timeline);
    m_chosen = chosen;
    updateGeometry();
    followSelection();
}

void AgentLanes::followSelection()
{
    const CallId call = m_selection.call();
    setAccessibleDescription(rectOf(call).isNull() ? caption() : headingOf(call) + u'\n' + factsOf(call));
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
    QPainter painter(this);
    if (m_timeline.bars.empty())
        return paintPlaceholder(painter, rect(),
                                Tr::tr("The subagent's calls will be drawn here, beside its parent's."));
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
        if (isSelected && hasFocus())
            paintFocusRing(painter, rect.adjusted(-2, -2, 2, 2), 4);
        const QString number = call.status == CallStatus::Ok ? QString::number(numberOf(bar.call)) : QString("×");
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

void AgentLanes::keyPressEvent(QKeyEvent* event)
{
    const std::vector<AgentTimeline::Bar>& bars = m_timeline.bars;
    const int key = event->key();
    if (bars.empty() || key < Qt::Key_Left || key > Qt::Key_Down)
        return QWidget::keyPressEvent(event);
    const auto present = std::ranges::find(bars, m_selection.call(), &AgentTimeline::Bar::call);
    if (present == bars.end())
        return m_selection.selectCall(bars.front().call);

    // Left and Right stay in the lane. Up and Down go to the nearest call in the next one.
    const size_t lane = present->lane + size_t(key == Qt::Key_Down) - size_t(key == Qt::Key_Up);
    const AgentTimeline::Bar* nearest = nullptr;
    for (const AgentTimeline::Bar& bar : bars) {
        const bool isThatWay =
            key == Qt::Key_Left ? bar.call < present->call : key != Qt::Key_Right || bar.call > present->call;
        if (bar.lane == lane && isThatWay &&
            (!nearest || std::abs(bar.from - present->from) < std::abs(nearest->from - present->from)))
            nearest = &bar;
    }
    if (nearest)
        m_selection.selectCall(nearest->call);
}

QString AgentLanes::headingOf(CallId call) const
{
    const Trace& trace = m_snapshot.trace;
    return Tr::tr("Call %1 · %2").arg(QString::number(numberOf(call)), trace.agents[trace.calls[call].agent].name);
}

QString AgentLanes::factsOf(CallId call) const
{
    const CallTimes& times = m_snapshot.trace.calls[call].times;
    const CallFigures& figures = m_snapshot.figures[call];
    QStringList lines{describeCall(m_snapshot.trace, call),
                      Tr::tr("Window %1, %2").arg(formatCount(figures.window), nameOf(figures.windowBasis))};
    if (times.started && times.ended) {
        const QString took = laneSeconds(*times.ended - *times.started);
        lines += times.simulated ? Tr::tr("%1, simulated").arg(took) : took;
    }
    return lines.join(u'\n');
}

bool AgentLanes::event(QEvent* event)
{
    const auto tipAt = [this](QPoint point) {
        const CallId call = callAt(point);
        return call ? plainTip(factsOf(call), headingOf(call))
                    : plainTip(Tr::tr("A lane for each agent, and a bar for each of its calls along the time. A failed "
                                      "call has a ×."));
    };
    return answerTip(*event, *this, tipAt) || QWidget::event(event);
}

} // namespace workset
