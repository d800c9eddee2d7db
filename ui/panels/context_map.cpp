#include "ui/panels/context_map.h"

#include "core/base/tr.h"
#include "ui/kit/marks.h"
#include "ui/panels/wording.h"

#include <QMultiMap>
#include <QScrollBar>
#include <QSet>

#include <cmath>

namespace workset {
namespace {

/// 1, 2 or 5 times a power of ten, at least `least`.
Tokens roundStep(double least)
{
    Tokens power = 1;
    while (double(power) * 5 < least)
        power *= 10;
    return double(power) >= least ? power : double(power) * 2 >= least ? power * 2 : power * 5;
}

/// A recording's retries and resumes, by the call that follows each.
QMultiMap<CallId, QString> happeningsIn(const Trace& trace)
{
    QMultiMap<CallId, QString> happenings;
    for (EventId id = trace.events.lastId(); id && trace.source != TraceSource::Run; --id.value) {
        const Event& event = trace.events[id];
        const CallId next{event.afterCall.value + 1};
        const bool isShown = event.kind == EventKind::Retry || event.kind == EventKind::Resume;
        if (isShown && !happenings.contains(next, describe(event.why)))
            happenings.insert(next, describe(event.why));
    }
    return happenings;
}

} // namespace

ContextMap::ContextMap(Controller& controller) : m_controller(controller), m_selection(controller.selection())
{
    setObjectName("contextMap");
    setAccessibleName(Tr::tr("Context map"));
    setFrameShape(NoFrame);
    setMinimumHeight(5 * fontMetrics().height());
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    viewport()->setMouseTracking(true);
    connect(&m_selection, &Selection::runChanged, this, &ContextMap::rebuildRows);
    connect(&m_selection, &Selection::callChanged, this, &ContextMap::revealSelection);
    for (const auto signal : {&Selection::callChanged, &Selection::focusChanged})
        connect(&m_selection, signal, this, &ContextMap::describeSelection);
    connect(&m_selection, &Selection::focusChanged, viewport(), qOverload<>(&QWidget::update));
    connect(&m_selection, &Selection::sightingsChanged, viewport(), qOverload<>(&QWidget::update));
}

void ContextMap::zoomBy(double factor, std::optional<double> aroundX)
{
    constexpr double mostPixelsPerToken = 8;
    const bool hasBlock = rowOf(m_selection.call()) >= 0 && barOf(m_selection.call()).pieceOf(m_selection.block());
    const double x =
        aroundX.value_or(hasBlock ? pointOf(m_selection.call(), m_selection.block()).x() : plotRect().left());
    const double token = (x - xOf(0)) / pixelsPerToken();
    m_zoom = std::max(1.0, m_zoom * std::min(factor, mostPixelsPerToken / pixelsPerToken()));
    updateScrollBars();
    horizontalScrollBar()->setValue(int(token * pixelsPerToken() - (x - plotRect().left())));
    viewport()->update();
}

QPoint ContextMap::pointOf(CallId call, BlockId block)
{
    const int y = rowRect(rowOf(call)).center().y();
    const WindowBar::Piece* piece = block ? barOf(call).pieceOf(block) : nullptr;
    return {piece ? int(xOf(double(piece->start) + double(piece->tokens) / 2)) : plotRect().left() / 2, y};
}

QStringList ContextMap::rowTexts() const
{
    QStringList texts;
    for (const Row& row : m_rows)
        texts.append(row.marker.isEmpty() ? labelOf(row.call) : row.marker);
    return texts;
}

void ContextMap::rebuildRows()
{
    const Trace& trace = m_selection.trace();
    if (std::exchange(m_generation, m_selection.run().generation) != m_generation) {
        m_folded.clear();
        m_zoom = 1;
    }
    m_bars.clear();
    m_rows.clear();
    m_spawning.clear();
    m_widest = 1;
    const QMultiMap<CallId, QString> happenings = happeningsIn(trace);
    BranchId branch = firstBranch;
    for (const CallId id : m_selection.calls()) {
        const Call& call = trace.calls[id];
        const CallId spawnedIn = trace.agents[call.agent].spawnedIn;
        if (spawnedIn)
            m_spawning.insert(spawnedIn);
        if (m_folded.contains(spawnedIn))
            continue;
        if (std::exchange(branch, call.branch) != call.branch)
            m_rows.push_back({id, Tr::tr("Branch %1, forked at call %2")
                                      .arg(branch.value + 1)
                                      .arg(numberOf(trace.branches[branch].forkedAt))});
        for (const QString& marker : happenings.values(id) + markersBefore(m_selection.snapshot(), id))
            m_rows.push_back({id, marker});
        m_rows.push_back({id});
        m_widest = std::max(m_widest, WindowBar::lengthOf(m_selection.snapshot().figures[id]));
    }
    m_figureWidth = fontMetrics().horizontalAdvance(u'~' + formatCount(m_widest)) + 14;
    m_numberWidth = fontMetrics().horizontalAdvance(QString::number(trace.calls.size()).fill(u'0')) + 1;
    updateScrollBars();
    viewport()->update();
}

void ContextMap::revealSelection()
{
    const CallId call = m_selection.call();
    if (call && rowOf(call) < 0)
        fold(m_selection.trace().agents[m_selection.trace().calls[call].agent].spawnedIn, false);
    if (const int row = rowOf(call); row >= 0) {
        const int top = row * rowHeight();
        // Whole rows at the top, where a cut one would run into the axis.
        const int least = (top + 2 * rowHeight() - 1 + axisHeight() - viewport()->height()) / rowHeight() * rowHeight();
        verticalScrollBar()->setValue(std::max(least, std::min(verticalScrollBar()->value(), top - rowHeight())));
    }
    viewport()->update();
}

void ContextMap::updateScrollBars()
{
    const int height = viewport()->height() - axisHeight();
    verticalScrollBar()->setRange(0, std::max(0, int(m_rows.size()) - height / rowHeight()) * rowHeight());
    verticalScrollBar()->setPageStep(height);
    verticalScrollBar()->setSingleStep(rowHeight());
    horizontalScrollBar()->setRange(0, int(std::min(1e9, (m_zoom - 1) * plotRect().width())));
    horizontalScrollBar()->setPageStep(plotRect().width());
    horizontalScrollBar()->setSingleStep(40);
}

void ContextMap::resizeEvent(QResizeEvent*)
{
    updateScrollBars();
    revealSelection();
}

void ContextMap::paintEvent(QPaintEvent*)
{
    QPainter painter(viewport());
    if (m_rows.empty())
        return paintPlaceholder(painter, viewport()->rect(), placeholder());
    paintAxis(painter);
    const int first = verticalScrollBar()->value() / rowHeight();
    for (int index = first; index < int(m_rows.size()) && rowRect(index).top() < viewport()->height(); ++index)
        paintRow(painter, index);
}

QString ContextMap::placeholder() const
{
    const RunState& run = m_selection.run();
    return run.isRecording()
               ? Tr::tr("No call has been recorded yet. Each one that the harness makes will be a row here.")
           : run.workspace ? Tr::tr("Each model call will be a row here. Type a task and press Run.")
                           : Tr::tr("Each model call will be a row here. Open a folder, a demo, a trace or a log.");
}

void ContextMap::paintAxis(QPainter& painter) const
{
    const Theme& colours = theme();
    const QRect plot = plotRect();
    const int bottom = std::min(viewport()->height(), rowRect(int(m_rows.size())).top());
    const auto label = [&](double x) { return QRectF(x - 60, 0, 120, axisHeight() - 2); };
    const Tokens limit =
        m_selection.call() ? m_selection.snapshot().profileOf(m_selection.call()).window.value_or(0) : 0;
    const double limitX = std::round(xOf(double(limit)));
    const bool showsLimit = limit > 0 && limitX >= plot.left() && limitX <= plot.right() + 1;

    const Tokens step = roundStep(80 / pixelsPerToken());
    const auto firstTick = Tokens(std::ceil(horizontalScrollBar()->value() / pixelsPerToken() / double(step))) * step;
    for (Tokens token = firstTick; xOf(double(token)) <= plot.right(); token += step) {
        const double x = std::round(xOf(double(token)));
        painter.fillRect(QRectF(x, axisHeight(), 1, bottom - axisHeight()), colours.tint(colours.hairline, 0.7));
        if (!showsLimit || std::abs(x - limitX) > 64)
            paintText(painter, label(x), step >= 1000 ? formatShort(token) : formatCount(token), smallFont(),
                      colours.muted, Qt::AlignHCenter);
    }
    if (showsLimit) {
        painter.fillRect(QRectF(limitX, axisHeight(), 1, bottom - axisHeight()), colours.bad);
        paintText(painter, label(limitX), Tr::tr("window %1").arg(formatShort(limit)), smallFont(), colours.bad,
                  Qt::AlignHCenter);
    }
}

void ContextMap::paintRow(QPainter& painter, int index)
{
    const Theme& colours = theme();
    const Row& row = m_rows[size_t(index)];
    const QRect rect = rowRect(index);
    const QRect body = viewport()->rect().adjusted(0, axisHeight(), 0, 0);
    painter.setClipRect(body);
    if (!row.marker.isEmpty())
        return paintDivider(painter, rect.adjusted(4, 0, -4, 0), row.marker, colours.accent, Qt::DashLine);

    const Trace& trace = m_selection.trace();
    const Call& call = trace.calls[row.call];
    const CallFigures& figures = m_selection.snapshot().figures[row.call];
    const bool isSelected = row.call == m_selection.call();
    const bool isPreview = call.status == CallStatus::Preview;
    const bool isNested = call.role != CallRole::Main;
    if (isSelected || index == m_hoveredRow)
        fillRounded(painter, rect, 5,
                    isSelected ? colours.tint(colours.accent, 0.13) : colours.tint(colours.muted, 0.06));

    if (isSelected && hasFocus())
        paintFocusRing(painter, rect);

    const QColor ink = isPreview                       ? colours.accent
                       : call.status != CallStatus::Ok ? colours.bad
                       : isNested                      ? colours.muted
                                                       : colours.text;
    const QRect plot = plotRect();
    const QRect number(16, rect.top(), m_numberWidth, rect.height());
    if (m_spawning.contains(row.call))
        paintChevron(painter, {9, QRectF(rect).center().y()}, !m_folded.contains(row.call));
    if (!isPreview)
        paintText(painter, number, QString::number(numberOf(row.call)), font(), colours.muted, Qt::AlignRight);
    if (call.role == CallRole::Subagent)
        painter.fillRect(QRect(number.right() + 10, rect.top(), 2, rect.height()),
                         colours.tint(colours.of(BlockKind::Summary), 0.7));
    else if (isNested)
        fillRounded(painter, QRect(number.right() + 9, rect.center().y() - 1, 4, 4), 2, colours.muted);
    const QRect label(QPoint(number.right() + (isNested ? 19 : 9), rect.top()),
                      QPoint(plot.left() - 10, rect.bottom()));
    paintText(painter, label, labelOf(row.call), font(), ink);
    const QString size =
        (figures.windowBasis == Basis::Estimated ? QString("~") : QString()) + formatCount(figures.window);
    paintText(painter, QRect(QPoint(plot.right(), rect.top()), QPoint(rect.right() - 6, rect.bottom())), size, font(),
              ink, Qt::AlignRight);

    const int gap = rect.height() / 6;
    painter.setClipRect(body & plot.adjusted(-3, 0, 3, 0));
    const std::optional<QSet<BlockId>>& sightings = m_selection.sightings();
    barOf(row.call).paint(painter, QRectF(xOf(0), rect.top() + gap, plot.width(), rect.height() - 2 * gap + 1),
                          {pixelsPerToken(), isNested || call.status != CallStatus::Ok,
                           isSelected ? m_selection.block() : BlockId(), sightings ? &*sightings : nullptr});
}

QString ContextMap::labelOf(CallId call) const
{
    const RunState& run = m_selection.run();
    const bool isPreview = m_selection.trace().calls[call].status == CallStatus::Preview;
    if (isPreview && run.isMoving)
        return Tr::tr("waiting for the reply…");
    if (isPreview && run.hasTask && run.awaitsUser)
        return Tr::tr("if you ask a follow-up");
    const Trace& trace = m_selection.trace();
    const Call& own = trace.calls[call];
    // A subagent is named where its calls do not simply follow each other.
    const CallId before{call.value - 1};
    const bool isInterleaved = own.role == CallRole::Subagent && before && trace.calls[before].agent != own.agent &&
                               before != trace.agents[own.agent].spawnedIn;
    return (isInterleaved ? trace.agents[own.agent].name + ": " : QString()) + describeCall(trace, call);
}

int ContextMap::rowHeight() const
{
    constexpr int usualRows = 12;
    const int line = fontMetrics().height();
    return std::clamp((height() - axisHeight()) / usualRows, line * 3 / 2 - 1, 2 * line);
}

QRect ContextMap::rowRect(int index) const
{
    return {0, axisHeight() + index * rowHeight() - verticalScrollBar()->value(), viewport()->width(), rowHeight()};
}

int ContextMap::rowAt(QPoint point) const
{
    const int index = (point.y() - axisHeight() + verticalScrollBar()->value()) / rowHeight();
    return point.y() >= axisHeight() && index < int(m_rows.size()) ? index : -1;
}

int ContextMap::rowOf(CallId call) const
{
    const auto after = std::ranges::upper_bound(m_rows, call, {}, &Row::call);
    return after != m_rows.begin() && (after - 1)->call == call ? int(after - m_rows.begin()) - 1 : -1;
}

QRect ContextMap::plotRect() const
{
    const int labels = std::clamp(viewport()->width() * 31 / 100, 110, 340);
    return {labels, 0, std::max(20, viewport()->width() - labels - m_figureWidth), viewport()->height()};
}

double ContextMap::pixelsPerToken() const
{
    // Once the window is nearly full, its end is worth seeing.
    const Tokens limit = m_selection.calls().empty()
                             ? 0
                             : m_selection.snapshot().profileOf(m_selection.calls().back()).window.value_or(0);
    return m_zoom * plotRect().width() / double(limit > m_widest && limit * 3 < m_widest * 5 ? limit : m_widest);
}

double ContextMap::xOf(double token) const
{
    return plotRect().left() + token * pixelsPerToken() - horizontalScrollBar()->value();
}

const WindowBar& ContextMap::barOf(CallId call)
{
    if (!m_bars.contains(call))
        m_bars.insert(call, new WindowBar(m_selection.snapshot(), call));
    return *m_bars.object(call);
}

} // namespace workset
