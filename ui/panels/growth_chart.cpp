#include "ui/panels/growth_chart.h"

#include "core/base/tr.h"
#include "ui/kit/glossary.h"
#include "ui/kit/marks.h"
#include "ui/panels/call_keys.h"

#include <cmath>
#include <numeric>

namespace workset {
namespace {

QString describeKinds(const TokensByKind& kinds)
{
    const auto total = double(std::accumulate(kinds.begin(), kinds.end(), Tokens(0)));
    QStringList lines;
    for (size_t kind = 0; kind < kinds.size(); ++kind) {
        if (kinds[kind] > 0)
            lines.append(
                QString("%1: %2 (%3)")
                    .arg(nameOf(BlockKind(kind)), formatCount(kinds[kind]), formatShare(double(kinds[kind]) / total)));
    }
    return lines.join(u'\n');
}

QString kindsTip(const TokensByKind& kinds, Basis basis, const QString& heading)
{
    return plainTip(describeKinds(kinds), Tr::tr("%1 by kind, %2").arg(heading, nameOf(basis)));
}

} // namespace

GrowthChart::GrowthChart(Selection& selection)
    : m_selection(selection), m_job([this](const std::vector<Column>& columns) {
          m_columns = columns;
          update();
      })
{
    setAccessibleName(Tr::tr("Window by kind and over time"));
    setMinimumHeight(4 * fontMetrics().height());
    setFocusPolicy(Qt::StrongFocus);
    connect(&selection, &Selection::runChanged, this, &GrowthChart::recompute);
    connect(&selection, &Selection::callChanged, this, &GrowthChart::followSelection);
}

void GrowthChart::followSelection()
{
    const CallId call = m_selection.call();
    setAccessibleDescription(
        call ? m_selection.callName() + u'\n' + describeKinds(tokensByKind(m_selection.snapshot(), call)) : QString());
    update();
}

void GrowthChart::resizeEvent(QResizeEvent*)
{
    recompute();
}

void GrowthChart::recompute()
{
    const auto most = size_t(std::max(1, width() / 2));
    m_job.start([snapshot = m_selection.snapshot(), calls = m_selection.calls(), most](const std::stop_token&) {
        std::vector<Column> columns;
        const size_t count = std::min(most, calls.size());
        for (size_t i = 0; i < count; ++i) {
            const auto group = std::span(calls).first((i + 1) * calls.size() / count).subspan(i * calls.size() / count);
            const CallId id = std::ranges::max(group, {}, [&](CallId call) { return snapshot.figures[call].window; });
            const Call& call = snapshot.trace.calls[id];
            const TokensByKind kinds = tokensByKind(snapshot, id);
            columns.push_back({id, kinds, std::accumulate(kinds.begin(), kinds.end(), Tokens(0)),
                               snapshot.figures[id].sizeBasis,
                               call.role != CallRole::Main || call.status != CallStatus::Ok});
        }
        return columns;
    });
}

void GrowthChart::paintEvent(QPaintEvent*)
{
    const CallId selected = m_selection.call();
    QPainter painter(this);
    if (!selected || m_columns.empty())
        return paintPlaceholder(painter, rect(), Tr::tr("Each call's window will be a column here."));
    const Theme& colours = theme();
    paintShares(painter);

    const Tokens peak = std::max<Tokens>(1, std::ranges::max(m_columns, {}, &Column::window).window);
    const Tokens limit = m_selection.snapshot().profileOf(selected).window.value_or(0);
    const bool showsLimit = limit >= peak && limit <= 2 * peak;
    const QRectF plot = columnRect(0);
    const double scale = plot.height() / double(showsLimit ? limit : peak);
    const QRectF caption(0, plot.top() - fontMetrics().height(), width(), fontMetrics().height() - 1);
    paintText(painter, caption, Tr::tr("by call"), smallFont(), colours.muted);
    paintText(painter, caption,
              showsLimit ? Tr::tr("window %1").arg(formatShort(limit)) : Tr::tr("peak %1").arg(formatShort(peak)),
              smallFont(), showsLimit ? colours.bad : colours.muted, Qt::AlignRight);
    painter.fillRect(QRectF(0, plot.top() - 1, width(), 1), showsLimit ? colours.bad : colours.hairline);

    const auto cursor = std::min(std::ranges::lower_bound(m_columns, selected, {}, &Column::call), m_columns.end() - 1);
    for (size_t i = 0; i < m_columns.size(); ++i) {
        const Column& column = m_columns[i];
        const QRectF rect = columnRect(i);
        Tokens below = 0;
        for (size_t kind = 0; kind < column.kinds.size(); below += column.kinds[kind++]) {
            const auto yOf = [&](Tokens tokens) { return std::round(rect.bottom() - double(tokens) * scale); };
            const QRectF part(QPointF(rect.left(), yOf(below + column.kinds[kind])), QPointF(rect.right(), yOf(below)));
            const QColor fill = colours.tint(colours.kinds[kind], column.isFaded ? 0.55 : 1);
            // A gap parts the kinds where their colours do not.
            painter.fillRect(part.adjusted(0, part.height() >= 4 ? 1 : 0, 0, 0), fill);
            paintLetter(painter, part.adjusted(0, 1, 0, 0), BlockKind(kind), fill);
        }
        if (&column != &*cursor)
            continue;
        painter.fillRect(QRectF(rect.left(), rect.bottom() + 2, std::max(2.0, rect.width()), 2), colours.accent);
        if (hasFocus())
            paintFocusRing(painter, rect.adjusted(0, 0, 1, 4), 2);
    }
}

void GrowthChart::paintShares(QPainter& painter) const
{
    const TokensByKind kinds = tokensByKind(m_selection.snapshot(), m_selection.call());
    const double scale =
        sharesRect().width() / double(std::max<Tokens>(1, std::accumulate(kinds.begin(), kinds.end(), Tokens(0))));
    Tokens before = 0;
    for (size_t kind = 0; kind < kinds.size(); before += kinds[kind++]) {
        QRectF share = sharesRect();
        share.setLeft(std::round(double(before) * scale));
        share.setRight(std::round(double(before + kinds[kind]) * scale) - 1);
        if (share.width() > 0)
            fillRounded(painter, share, 2, theme().kinds[kind]);
        paintLetter(painter, share, BlockKind(kind), theme().kinds[kind]);
    }
}

QRectF GrowthChart::columnRect(size_t index) const
{
    constexpr double widest = 22;
    const double pitch = std::min(widest, double(width()) / double(m_columns.size()));
    const double top = sharesRect().bottom() + fontMetrics().height() + 3;
    const double left = std::round(double(index) * pitch);
    return {left, top,
            std::round(double(index + 1) * pitch) - left -
                (pitch >= 8   ? 2
                 : pitch >= 4 ? 1
                              : 0),
            height() - top - 4};
}

const GrowthChart::Column* GrowthChart::columnAt(QPoint point) const
{
    for (size_t i = 0; i < m_columns.size(); ++i) {
        if (columnRect(i).adjusted(0, 0, 2, 4).contains(point))
            return &m_columns[i];
    }
    return nullptr;
}

void GrowthChart::mousePressEvent(QMouseEvent* event)
{
    if (const Column* column = columnAt(event->pos()))
        m_selection.selectCall(column->call);
}

void GrowthChart::keyPressEvent(QKeyEvent* event)
{
    if (!stepCallsByKey(m_selection, *event))
        QWidget::keyPressEvent(event);
}

bool GrowthChart::event(QEvent* event)
{
    const auto tipAt = [this](QPoint point) {
        const Snapshot& snapshot = m_selection.snapshot();
        const CallId call = m_selection.call();
        if (const Column* column = columnAt(point))
            return kindsTip(column->kinds, column->basis, Tr::tr("Call %1").arg(numberOf(column->call)));
        if (call && point.y() <= sharesRect().bottom())
            return kindsTip(tokensByKind(snapshot, call), snapshot.figures[call].sizeBasis, Tr::tr("This window"));
        return plainTip(Tr::tr("A column for each call, stacked by kind of block. Pale ones are subagents' calls, side "
                               "calls and the next request.")) +
               tipOn(Term::PeakWindow);
    };
    return answerTip(*event, *this, tipAt) || QWidget::event(event);
}

} // namespace workset
