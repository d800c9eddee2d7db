#include "ui/panels/cache_lanes.h"

#include "core/analysis/cache_break.h"
#include "core/base/tr.h"
#include "ui/kit/glossary.h"
#include "ui/kit/window_bar.h"
#include "ui/panels/call_keys.h"
#include "ui/panels/wording.h"

#include <cmath>

namespace workset {
namespace {

constexpr double wedgeHeight = 6;

void paintDashes(QPainter& painter, double x, double top, double bottom)
{
    constexpr int period = 5;
    for (int dash = 0; top + dash * period < bottom; ++dash) {
        painter.fillRect(QRectF(x - 2, top + dash * period, 4, period), theme().surface);
        painter.fillRect(QRectF(x - 1, top + dash * period, 2, 3), theme().accent);
    }
}

} // namespace

CacheLanes::CacheLanes(Selection& selection, Look look) : m_selection(selection), m_look(look)
{
    setFont(smallFont());
    setFixedHeight(2 * laneHeight());
    setAccessibleName(Tr::tr("This request and the one before, on one scale"));
    setFocusPolicy(Qt::TabFocus);
    connect(&selection, &Selection::callChanged, this, &CacheLanes::followSelection);
    followSelection();
}

std::vector<CallId> CacheLanes::lanes() const
{
    const CallId call = m_selection.call();
    std::vector<CallId> calls{call ? m_selection.snapshot().figures[call].predecessor : CallId(), call};
    std::erase(calls, CallId());
    return calls;
}

void CacheLanes::followSelection()
{
    QStringList lines;
    for (const CallId call : lanes())
        lines << nameOfLane(call) << describeWindowOf(m_selection.snapshot(), call);
    setAccessibleDescription(lines.join(u'\n'));
    update();
}

int CacheLanes::laneHeight() const
{
    return fontMetrics().height() + (m_look == Roomy ? 26 : 9);
}

QString CacheLanes::nameOfLane(CallId call) const
{
    if (m_selection.trace().calls[call].status == CallStatus::Preview)
        return Tr::tr("next");
    return m_look == Roomy ? Tr::tr("Call %1").arg(numberOf(call)) : QString::number(numberOf(call));
}

void CacheLanes::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    const Snapshot& snapshot = m_selection.snapshot();
    const CallId call = m_selection.call();
    if (!call)
        return paintPlaceholder(painter, rect(),
                                Tr::tr("Once there is a call, this shows what it reused of the one before."));
    const CallId earlier = snapshot.figures[call].predecessor;
    Tokens widest = 1;
    for (const CallId lane : lanes())
        widest = std::max(widest, WindowBar::lengthOf(snapshot.figures[lane]));
    const auto widthOf = [this](const QString& text) { return fontMetrics().horizontalAdvance(text); };
    const int left = std::max(widthOf(nameOfLane(call)), earlier ? widthOf(nameOfLane(earlier)) : 0) + 10;
    const int right = m_look == Roomy ? widthOf(formatCount(widest)) + 14 : 4;
    const double scale = (width() - left - right) / double(widest);
    double top = 0;
    for (const CallId lane : lanes()) {
        const QRectF bar(left, top + wedgeHeight, width() - left,
                         laneHeight() - wedgeHeight - (m_look == Roomy ? 5 : 1));
        const QRectF labels(0, bar.top(), width(), bar.height() - 4);
        paintText(painter, labels.adjusted(3, 0, 0, 0), nameOfLane(lane), font(), theme().muted);
        if (m_look == Roomy)
            paintText(painter, labels, formatCount(snapshot.figures[lane].window), font(), theme().text,
                      Qt::AlignRight);
        paintLane(painter, bar, lane, scale);
        top += laneHeight();
    }
    if (hasFocus())
        paintFocusRing(painter, rect(), 4);
}

void CacheLanes::paintLane(QPainter& painter, const QRectF& bar, CallId call, double scale) const
{
    const Snapshot& snapshot = m_selection.snapshot();
    const CallFigures& figures = snapshot.figures[call];
    const auto xOf = [&](Tokens token) { return std::round(bar.left() + double(token) * scale); };
    WindowBar::Look look{.pixelsPerToken = scale};
    if (const std::optional<CacheBreak> miss = explainMiss(snapshot, m_selection.call()); miss && miss->at)
        look.outlined = call == m_selection.call() ? miss->at->after : miss->at->before;
    WindowBar(snapshot, call).paint(painter, bar, look);
    for (const Tokens breakpoint : figures.simulated.breakpoints)
        paintWedge(painter, {xOf(breakpoint), bar.top() - 1});
    const double simulated = xOf(figures.simulated.read);
    if (figures.cacheBasis == Basis::Reported && std::abs(simulated - xOf(figures.usage.cacheRead.value_or(0))) > 2)
        paintDashes(painter, simulated, bar.top(), bar.bottom() - 2);
}

std::vector<Legend::Item> CacheLanes::legendOf(const Selection& selection)
{
    const CallFigures& figures = selection.snapshot().figures[selection.call()];
    std::set<BlockKind> kinds;
    for (const Slot& slot : selection.window())
        kinds.insert(selection.trace().blocks[slot.block].kind);
    std::vector<Legend::Item> items = Legend::ofWindows(kinds, figures.cacheBreak.has_value());
    items.push_back({Tr::tr("breakpoint"), tipOn(Term::CacheMark), [](QPainter& painter, const QRectF& square) {
                         paintWedge(painter, square.center() + QPointF(0, 3));
                     }});
    items.push_back({Tr::tr("end of the read, %1").arg(nameOf(figures.cacheBasis)),
                     tipOn(Term::CachePrefix, figures.cacheBasis), [](QPainter& painter, const QRectF& square) {
                         paintPrefixEnd(painter, square.center().x(), square.top(), square.bottom(), false);
                     }});
    if (figures.cacheBasis == Basis::Reported) {
        items.push_back({Tr::tr("simulated, where it differs"), tipOn(Basis::Simulated),
                         [](QPainter& painter, const QRectF& square) {
                             paintDashes(painter, square.center().x(), square.top(), square.bottom() - 2);
                         }});
    }
    items.push_back(
        {Tr::tr("the block that changed"), tipOn(Term::CachePrefix), [](QPainter& painter, const QRectF& square) {
             fillRounded(painter, square, 3, theme().surface, theme().text);
         }});
    return items;
}

void CacheLanes::keyPressEvent(QKeyEvent* event)
{
    if (!stepCallsByKey(m_selection, *event))
        QWidget::keyPressEvent(event);
}

bool CacheLanes::event(QEvent* event)
{
    const auto tipAt = [this](QPoint point) {
        const std::vector<CallId> calls = lanes();
        const auto lane = size_t(point.y() / laneHeight());
        return (lane < calls.size() ? plainTip(describeWindowOf(m_selection.snapshot(), calls[lane])) : QString()) +
               plainTip(
                   Tr::tr("A wedge is a cache breakpoint. The upright line is where the reused prefix ends; it "
                          "is a red zigzag after a break. Where that was reported, dashes show the simulated end."));
    };
    return answerTip(*event, *this, tipAt) || QWidget::event(event);
}

} // namespace workset
