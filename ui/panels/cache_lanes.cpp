#include "ui/panels/cache_lanes.h"

#include "core/analysis/cache_break.h"
#include "core/base/tr.h"
#include "ui/kit/window_bar.h"

#include <cmath>

namespace workset {
namespace {

constexpr double wedgeHeight = 6;

void paintWedge(QPainter& painter, QPointF tip)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme().muted);
    painter.drawPolygon(QPolygonF{tip + QPointF(-3.5, -5), tip + QPointF(3.5, -5), tip});
    painter.restore();
}

void paintDashes(QPainter& painter, double x, double top, double bottom)
{
    constexpr int period = 5;
    for (int dash = 0; top + dash * period < bottom; ++dash) {
        painter.fillRect(QRectF(x - 2, top + dash * period, 4, period), theme().surface);
        painter.fillRect(QRectF(x - 1, top + dash * period, 2, 3), theme().accent);
    }
}

} // namespace

CacheLanes::CacheLanes(const Selection& selection, Look look) : m_selection(selection), m_look(look)
{
    setFont(smallFont());
    setFixedHeight(2 * laneHeight() + (look == Roomy ? fontMetrics().height() + 10 : 0));
    setAccessibleName(Tr::tr("This request and the one before, on one scale"));
    if (look == Compact) {
        setToolTip(
            plainTip(Tr::tr("A wedge is a cache breakpoint. The upright line is where the reused prefix ends; it "
                            "is red after a break. Where that was reported, dashes show the simulated end.")));
    }
    connect(&selection, &Selection::callChanged, this, qOverload<>(&QWidget::update));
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
        return paintPlaceholder(painter, rect(), Tr::tr("Select a call to see what it reused."));
    const CallId earlier = snapshot.figures[call].predecessor;
    const Tokens widest =
        std::max({Tokens(1), snapshot.figures[call].window, earlier ? snapshot.figures[earlier].window : 0});
    const auto widthOf = [this](const QString& text) { return fontMetrics().horizontalAdvance(text); };
    const int left = std::max(widthOf(nameOfLane(call)), earlier ? widthOf(nameOfLane(earlier)) : 0) + 10;
    const int right = m_look == Roomy ? widthOf(formatCount(widest)) + 14 : 4;
    const double scale = (width() - left - right) / double(widest);
    double top = 0;
    for (const CallId lane : {earlier, call}) {
        if (!lane)
            continue;
        const QRectF bar(left, top + wedgeHeight, width() - left,
                         laneHeight() - wedgeHeight - (m_look == Roomy ? 5 : 1));
        const QRectF labels(0, bar.top(), width(), bar.height() - 4);
        paintText(painter, labels, nameOfLane(lane), font(), theme().muted);
        if (m_look == Roomy)
            paintText(painter, labels, formatCount(snapshot.figures[lane].window), font(), theme().text,
                      Qt::AlignRight);
        paintLane(painter, bar, lane, scale);
        top += laneHeight();
    }
    if (m_look == Roomy)
        paintLegend(painter, QRectF(left, 2 * laneHeight(), width() - left, height() - 2 * laneHeight()));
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

void CacheLanes::paintLegend(QPainter& painter, QRectF rect) const
{
    const Theme& colours = theme();
    const CallFigures& figures = m_selection.snapshot().figures[m_selection.call()];
    const double middle = std::round(rect.center().y());
    const auto label = [&](const QString& text) {
        rect.setLeft(
            std::round(rect.left() + 30 + paintText(painter, rect.adjusted(14, 0, 0, 0), text, font(), colours.muted)));
    };
    paintWedge(painter, {rect.left() + 5, middle + 3});
    label(Tr::tr("breakpoint"));
    painter.fillRect(QRectF(rect.left() + 4, middle - 6, 2, 12), figures.cacheBreak ? colours.bad : colours.text);
    label(Tr::tr("end of the read, %1").arg(nameOf(figures.cacheBasis)));
    if (figures.cacheBasis == Basis::Reported) {
        paintDashes(painter, rect.left() + 5, middle - 6, middle + 6);
        label(Tr::tr("simulated, where it differs"));
    }
    for (const auto& [colour, text] :
         {std::pair(colours.cacheRead, Tr::tr("read")), std::pair(colours.cacheWrite, Tr::tr("written"))}) {
        painter.fillRect(QRectF(rect.left(), middle - 1, 10, 3), colour);
        label(text);
    }
    fillRounded(painter, QRectF(rect.left(), middle - 5, 10, 10), 2.5, colours.surface, colours.text);
    label(Tr::tr("the block that changed"));
}

} // namespace workset
