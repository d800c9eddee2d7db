#include "core/base/lists.h"
#include "core/base/tr.h"
#include "ui/lab/chart_drawing.h"

#include <cmath>

namespace workset {
namespace {

QString axisTitle(const Quantity& quantity)
{
    QStringList remarks;
    if (quantity.unit == LabUnit::Tokens && !quantity.title.contains(Tr::tr("token"), Qt::CaseInsensitive))
        remarks.append(Tr::tr("tokens"));
    if (quantity.basis)
        remarks.append(nameOf(*quantity.basis));
    if (quantity.isLogarithmic)
        remarks.append(Tr::tr("log scale"));
    return remarks.isEmpty() ? quantity.title : quantity.title + " · " + formatList(remarks);
}

QString subtitleOf(const LabChart& chart)
{
    const bool hasIntervals = std::ranges::any_of(chart.series, [](const LabChart::Series& series) {
        return !series.points.empty() && series.points.front().interval;
    });
    return hasIntervals ? Tr::tr("%1, with 95% intervals").arg(axisTitle(chart.y)) : axisTitle(chart.y);
}

} // namespace

void ChartDrawing::paint(QPainter& painter, const std::optional<Place>& focus) const
{
    painter.setRenderHint(QPainter::Antialiasing);
    paintFrame(painter);
    paintMarks(painter);
    for (int series = int(m_chart.series.size()) - 1; series >= 0; --series) {
        if (!focus || focus->series != series)
            paintSeries(painter, series, focus.has_value());
    }
    if (!focus)
        return;
    paintSeries(painter, focus->series, false);
    if (const std::optional<QPointF> at = positionOf(*focus)) {
        paintMarker(painter, *at, focus->series, 0.4 * m_em);
        painter.setPen(QPen(theme().text, 0.1 * m_em));
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(*at, 0.7 * m_em, 0.7 * m_em);
    }
}

void ChartDrawing::paintFrame(QPainter& painter) const
{
    const Theme& colours = theme();
    const double line = 1.5 * m_em;
    const auto row = [&](double top) { return QRectF(m_page.left(), top, m_page.width(), line); };
    // The window has a button in the corner.
    paintText(painter, row(m_page.top()).adjusted(0, 0, -4 * m_em, 0), m_chart.title, fontOf(1.2, QFont::DemiBold),
              colours.text);
    paintText(painter, row(m_page.top() + 1.1 * line), subtitleOf(m_chart), fontOf(0.92), colours.muted);
    paintText(painter, QRectF(m_plot.left(), m_plot.bottom() + 1.9 * m_em, m_plot.width(), line), axisTitle(m_chart.x),
              fontOf(0.92), colours.muted, Qt::AlignHCenter);
    const QString hidden = Tr::tr("%Ln point(s) off the scale.", nullptr, m_hiddenPoints) + u' ';
    paintText(painter, row(m_page.bottom() - line), (m_hiddenPoints > 0 ? hidden : QString()) + m_source.origin,
              fontOf(0.82), colours.muted);

    for (const double tick : m_y.ticks()) {
        const double y = std::round(yOf(tick));
        painter.fillRect(QRectF(m_plot.left(), y, m_plot.width(), 1),
                         tick == 0 ? colours.tint(colours.muted, 0.7) : colours.tint(colours.hairline, 0.8));
        paintText(painter, QRectF(0, y - line / 2, m_plot.left() - 0.6 * m_em, line), m_y.labelOf(tick), fontOf(0.92),
                  colours.muted, Qt::AlignRight);
    }
    const double foot = std::round(m_plot.bottom());
    painter.fillRect(QRectF(m_plot.left(), foot, m_plot.width(), 1), colours.tint(colours.muted, 0.7));
    for (const double tick : m_x.ticks()) {
        const double x = std::round(xOf(tick));
        painter.fillRect(QRectF(x, foot, 1, 0.35 * m_em), colours.tint(colours.muted, 0.7));
        paintText(painter, QRectF(x - 4 * m_em, foot + 0.4 * m_em, 8 * m_em, line), m_x.labelOf(tick), fontOf(0.92),
                  colours.muted, Qt::AlignHCenter);
    }
}

void ChartDrawing::paintMarks(QPainter& painter) const
{
    const Theme& colours = theme();
    std::vector<std::pair<QRectF, QString>> pills;
    for (const LabChart::Mark& mark : m_chart.marks) {
        if (!ChartScale::canShow(mark.x, m_chart.x) || std::abs(m_x.shareOf(mark.x) - 0.5) > 0.501)
            continue;
        const double x = xOf(mark.x);
        QRectF pill(0, m_plot.top() - 0.9 * m_em, std::min(widthOf(mark.label, 0.85) + 1.2 * m_em, m_plot.width()),
                    1.5 * m_em);
        pill.moveLeft(std::max(m_plot.left(), std::min(x - pill.width() / 2, m_plot.right() - pill.width())));
        while (std::ranges::any_of(pills, [&](const auto& other) { return other.first.intersects(pill); }))
            pill.translate(0, 1.7 * m_em);
        painter.setPen(QPen(colours.muted, 0.08 * m_em, Qt::DashLine));
        painter.drawLine(QPointF(x, std::min(pill.bottom(), m_plot.center().y())), QPointF(x, m_plot.bottom()));
        if (!mark.label.isEmpty() && pill.bottom() < m_plot.center().y())
            pills.emplace_back(pill, mark.label);
    }
    for (const auto& [pill, text] : pills) {
        fillRounded(painter, pill, pill.height() / 2, colours.window, colours.hairline);
        paintText(painter, pill, text, fontOf(0.85), colours.text, Qt::AlignHCenter);
    }
}

void ChartDrawing::paintIntervals(QPainter& painter, int series, const QColor& colour) const
{
    const std::vector<LabChart::Point>& points = m_chart.series[size_t(series)].points;
    QList<QLineF> spans;
    for (int i = 0; i < std::ssize(points); ++i) {
        const std::optional<QPointF> at = positionOf({series, i});
        if (const auto& interval = points[size_t(i)].interval; at && interval)
            spans.append({at->x(), yOf(interval->first), at->x(), yOf(interval->second)});
    }
    QColor faint = colour;
    // Many bands would hide each other.
    if (m_chart.form == LabChart::Lines && spans.size() > 1 && m_chart.series.size() <= 4) {
        QPolygonF band;
        for (const QLineF& span : spans) {
            band.prepend(span.p1());
            band.append(span.p2());
        }
        faint.setAlphaF(0.13F);
        painter.setPen(Qt::NoPen);
        painter.setBrush(faint);
        painter.drawPolygon(band);
        return;
    }
    faint.setAlphaF(0.45F);
    painter.setPen(QPen(faint, 0.1 * m_em));
    const QPointF cap(0.22 * m_em, 0);
    for (const QLineF& span : spans)
        painter.drawLines(QList<QLineF>{span, {span.p1() - cap, span.p1() + cap}, {span.p2() - cap, span.p2() + cap}});
}

void ChartDrawing::paintSeries(QPainter& painter, int series, bool recedes) const
{
    const LabChart::Series& own = m_chart.series[size_t(series)];
    const QColor colour = colourOf(series);
    const QPolygonF line = lineOf(series);
    const bool isLine = m_chart.form == LabChart::Lines;
    painter.setOpacity(recedes ? 0.25 : 1);
    paintIntervals(painter, series, colour);
    if (isLine) {
        painter.setPen(QPen(colour, (m_chart.series.size() > 8 ? 0.12 : 0.17) * m_em,
                            own.isDashed ? Qt::DashLine : Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.drawPolyline(line);
    }
    // On a dense line, markers that touched would hide it.
    const qsizetype stride =
        isLine ? 1 + qsizetype(double(line.size()) * 1.2 * m_em / std::max(1.0, m_plot.width())) : 1;
    for (qsizetype i = line.size() - 1; i >= 0; i -= stride)
        paintMarker(painter, line[i], series, (isLine ? 0.3 : 0.4) * m_em);

    const auto label = std::ranges::find(m_labels, series, &Label::series);
    const QPointF key(label->rect.left(), label->rect.center().y());
    // Where every name stands right beside the end of its line, a marker would only pass for one more point.
    const bool isBesideLine = std::ranges::all_of(m_labels, [this](const Label& each) {
        const QPointF end = each.anchor.value_or(QPointF());
        return each.anchor && std::abs(end.y() - each.rect.center().y()) < 0.4 * m_em &&
               each.rect.left() - end.x() < 3 * m_em;
    });
    const bool hasMarker = label->isInKey && !isBesideLine;
    if (hasMarker && label->anchor && label->anchor->x() > m_plot.right() - m_plot.width() / 4) {
        painter.setPen(QPen(theme().tint(colour, 0.55), 0.07 * m_em, Qt::DotLine));
        painter.drawPolyline(
            QPolygonF{*label->anchor + QPointF(0.4 * m_em, 0), {m_plot.right(), label->anchor->y()}, key});
    }
    if (hasMarker)
        paintMarker(painter, key, series, 0.3 * m_em);
    paintText(painter,
              label->rect.adjusted(hasMarker      ? 0.7 * m_em
                                   : isBesideLine ? -1.3 * m_em
                                                  : 0,
                                   0, 0, 0),
              own.name, fontOf(1), theme().text);
    painter.setOpacity(1);
}

void ChartDrawing::paintMarker(QPainter& painter, QPointF centre, int series, double radius) const
{
    // Five shapes and seven colours, so no pair comes again before the 36th series.
    static const std::array<QPolygonF, 5> shapes{
        QPolygonF(), QPolygonF{{-0.9, -0.9}, {0.9, -0.9}, {0.9, 0.9}, {-0.9, 0.9}},
        QPolygonF{{0, -1.3}, {1.25, 0.9}, {-1.25, 0.9}}, QPolygonF{{0, -1.3}, {1.3, 0}, {0, 1.3}, {-1.3, 0}},
        QPolygonF{{0, 1.3}, {1.25, -0.9}, {-1.25, -0.9}}};
    const QPolygonF& shape = shapes[size_t(lookOf(series)) % shapes.size()];
    const bool isHollow = m_chart.series[size_t(series)].isDashed;
    painter.setPen(isHollow ? QPen(colourOf(series), 0.11 * m_em) : QPen(theme().surface, 0.07 * m_em));
    painter.setBrush(isHollow ? theme().surface : colourOf(series));
    radius *= isHollow ? 0.8 : 1;
    if (shape.isEmpty())
        painter.drawEllipse(centre, radius, radius);
    else
        painter.drawPolygon(QTransform::fromScale(radius, radius).map(shape).translated(centre));
    // The second time round, a shape has a dot, so that colour is not all that tells the two apart.
    if (size_t(lookOf(series)) / shapes.size() % 2 == 1) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(isHollow ? colourOf(series) : theme().surface);
        painter.drawEllipse(centre, 0.4 * radius, 0.4 * radius);
    }
}

int ChartDrawing::lookOf(int series) const
{
    return int(m_source.seriesNames.indexOf(ChartSource::familyOf(m_chart.series[size_t(series)])));
}

QColor ChartDrawing::colourOf(int series) const
{
    // These kinds have Okabe and Ito's hues, in both themes.
    constexpr std::array hues{BlockKind::User,   BlockKind::Preload,   BlockKind::Pointer, BlockKind::Summary,
                              BlockKind::Result, BlockKind::Assistant, BlockKind::System};
    return theme().of(hues[size_t(lookOf(series)) % hues.size()]);
}

} // namespace workset
