#include "core/lab/lab_text.h"
#include "ui/lab/chart_drawing.h"

#include <QGuiApplication>

#include <QRegularExpression>
#include <cmath>

namespace workset {
namespace {

// In ems.
constexpr double keyLine = 1.3;
constexpr double abovePlot = 4.4;
constexpr double belowPlot = 5.4;

} // namespace

ChartSource::ChartSource(const LabResult& result, size_t index)
    : chart(result.charts.at(index)), origin(describeOrigin(result))
{
    for (const LabChart& each : result.charts)
        std::ranges::transform(each.series, std::back_inserter(seriesNames), familyOf);
    seriesNames.removeDuplicates();
}

QString ChartSource::familyOf(const LabChart::Series& series)
{
    static const QRegularExpression comma("[,，（]");
    return series.isDashed ? series.name.section(comma, 0, 0) : series.name;
}

ChartDrawing::ChartDrawing(const ChartSource& source, QSizeF size, int em)
    : m_source(source), m_chart(source.chart), m_em(em),
      m_page(QRectF({}, size).adjusted(1.3 * em, em, -1.3 * em, -0.7 * em))
{
    layOutPlot(0);
    labelPoints();
    if (m_labels.size() == m_chart.series.size())
        return;
    double widest = 0;
    for (const LabChart::Series& series : m_chart.series)
        widest = std::max(widest, widthOf(series.name));
    layOutPlot(std::min(widest + 3 * m_em, m_page.width() * 0.43));
    labelPoints();
    labelInKey();
}

int ChartDrawing::heightFor(const LabChart& chart, int em)
{
    return int(std::ceil((double(chart.series.size()) * keyLine + abovePlot + belowPlot + 1.7) * em));
}

std::optional<QPointF> ChartDrawing::positionOf(Place place) const
{
    const std::vector<LabChart::Point>& points = m_chart.series[size_t(place.series)].points;
    if (place.point < 0 || place.point >= std::ssize(points))
        return std::nullopt;
    const LabChart::Point& point = points[size_t(place.point)];
    if (!ChartScale::canShow(point.x, m_chart.x) || !ChartScale::canShow(point.y, m_chart.y))
        return std::nullopt;
    return QPointF(xOf(point.x), yOf(point.y));
}

std::optional<ChartDrawing::Place> ChartDrawing::placeAt(QPointF position) const
{
    std::optional<Place> nearest;
    double least = 1.2 * m_em;
    for (int series = 0; series < std::ssize(m_chart.series); ++series) {
        for (int point = 0; point < std::ssize(m_chart.series[size_t(series)].points); ++point) {
            const std::optional<QPointF> at = positionOf({series, point});
            if (const double distance = at ? QLineF(*at, position).length() : least; distance < least) {
                least = distance;
                nearest = Place{series, point};
            }
        }
    }
    for (const Label& label : m_labels) {
        if (!nearest && label.rect.contains(position))
            nearest = Place{label.series};
    }
    return nearest;
}

QFont ChartDrawing::fontOf(double scale, QFont::Weight weight) const
{
    QFont font = QGuiApplication::font();
    font.setPixelSize(int(std::lround(m_em * scale)));
    font.setWeight(weight);
    return font;
}

double ChartDrawing::widthOf(const QString& text, double scale) const
{
    return std::ceil(QFontMetricsF(fontOf(scale)).horizontalAdvance(text)) + 2;
}

double ChartDrawing::xOf(double value) const
{
    // The first and last points stand clear of the edges.
    const double inset = 0.7 * m_em;
    return m_plot.left() + inset + m_x.shareOf(value) * (m_plot.width() - 2 * inset);
}

double ChartDrawing::yOf(double value) const
{
    return m_plot.bottom() - m_y.shareOf(value) * m_plot.height();
}

QPolygonF ChartDrawing::lineOf(int series) const
{
    QPolygonF line;
    for (int point = 0; point < std::ssize(m_chart.series[size_t(series)].points); ++point) {
        if (const std::optional<QPointF> at = positionOf({series, point}))
            line.append(*at);
    }
    return line;
}

void ChartDrawing::layOutPlot(double keyWidth)
{
    std::vector<double> xs;
    std::vector<double> ys;
    m_hiddenPoints = 0;
    for (const LabChart::Series& series : m_chart.series) {
        for (const LabChart::Point& point : series.points) {
            if (!ChartScale::canShow(point.x, m_chart.x) || !ChartScale::canShow(point.y, m_chart.y)) {
                ++m_hiddenPoints;
                continue;
            }
            const auto [least, most] = point.interval.value_or(std::pair(point.y, point.y));
            xs.push_back(point.x);
            ys.insert(ys.end(), {point.y, least, most});
        }
    }
    std::erase_if(ys, [this](double y) { return !ChartScale::canShow(y, m_chart.y); });

    m_plot = m_page.adjusted(0, abovePlot * m_em, -std::max(keyWidth, m_em), -belowPlot * m_em);
    m_y = ChartScale(ys, m_chart.y, ChartScale::FromZero, std::min(8, int(m_plot.height() / (2.4 * m_em))));
    double widest = 0;
    for (const double tick : m_y.ticks())
        widest = std::max(widest, widthOf(m_y.labelOf(tick), 0.92));
    m_plot.setLeft(m_plot.left() + widest + 0.6 * m_em);
    m_x = ChartScale(xs, m_chart.x, m_chart.form == LabChart::Scatter ? ChartScale::FromZero : ChartScale::Tight,
                     std::min(10, int(m_plot.width() / (4.2 * m_em))));
}

void ChartDrawing::labelPoints()
{
    m_labels.clear();
    if (m_chart.form != LabChart::Scatter)
        return;
    const auto markerAt = [this](QPointF centre) {
        return QRectF(centre - QPointF(0.4, 0.4) * m_em, QSizeF(0.8, 0.8) * m_em);
    };
    std::vector<QRectF> taken;
    for (int series = 0; series < std::ssize(m_chart.series); ++series)
        std::ranges::transform(lineOf(series), std::back_inserter(taken), markerAt);
    const auto crowdIn = [&](const QRectF& spot) {
        return std::ranges::count_if(taken, [&](const QRectF& other) { return other.intersects(spot); });
    };
    const QRectF room = m_plot.adjusted(0, -m_em, m_em, 0);
    for (int series = 0; series < std::ssize(m_chart.series); ++series) {
        const QPolygonF points = lineOf(series);
        // Beside overlapping markers, a name could belong to any.
        if (points.size() != 1 || crowdIn(markerAt(points.first())) > 1)
            continue;
        const QSizeF size(widthOf(m_chart.series[size_t(series)].name), 1.15 * m_em);
        const double gap = 0.6 * m_em;
        std::vector<QRectF> spots;
        for (const double rise : {0.5, 1.2, -0.2}) {
            for (const double left : {gap, -gap - size.width()})
                spots.emplace_back(points.first() + QPointF(left, -rise * size.height()), size);
        }
        const auto free =
            std::ranges::find_if(spots, [&](const QRectF& spot) { return room.contains(spot) && crowdIn(spot) == 0; });
        if (free == spots.end())
            continue;
        taken.push_back(*free);
        m_labels.push_back({series, *free});
    }
}

void ChartDrawing::labelInKey()
{
    const double line = keyLine * m_em;
    const double left = m_plot.right() + 1.5 * m_em;
    std::vector<Label> key;
    for (int series = 0; series < std::ssize(m_chart.series); ++series) {
        if (std::ranges::count(m_labels, series, &Label::series) > 0)
            continue;
        const QPolygonF points = lineOf(series);
        Label label{.series = series,
                    .rect = QRectF(left, m_plot.top() - line / 2, m_page.right() - left + m_em, line),
                    .isInKey = true};
        if (m_chart.form == LabChart::Lines && !points.isEmpty()) {
            const QPointF end = std::ranges::max(points, {}, [](QPointF point) { return point.x(); });
            label.anchor = end;
            label.rect.moveTop(end.y() - line / 2);
        }
        key.push_back(label);
    }
    // Names that would overlap move down, and then back up from the plot's foot.
    std::ranges::stable_sort(key, {}, [](const Label& label) { return label.rect.top(); });
    for (size_t i = 1; i < key.size(); ++i)
        key[i].rect.moveTop(std::max(key[i].rect.top(), key[i - 1].rect.bottom()));
    double floor = m_plot.bottom() + line / 2;
    for (auto label = key.rbegin(); label != key.rend(); ++label) {
        label->rect.moveBottom(std::min(label->rect.bottom(), floor));
        floor = label->rect.top();
    }
    m_labels.insert(m_labels.end(), key.begin(), key.end());
}

} // namespace workset
