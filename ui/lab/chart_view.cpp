#include "ui/lab/chart_view.h"

#include "core/base/tr.h"
#include "core/lab/lab_text.h"
#include "ui/kit/column_help.h"
#include "ui/kit/file_chooser.h"
#include "ui/kit/glossary.h"
#include "ui/lab/chart_file.h"

#include <QKeyEvent>
#include <QMenu>
#include <QToolTip>

namespace workset {
namespace {

QString describePoint(const LabChart& chart, const LabChart::Point& point)
{
    const auto lineFor = [](const Quantity& axis, double value) {
        const QString line = axis.title + ": " + formatQuantity(value, axis);
        return axis.basis ? line + ", " + nameOf(*axis.basis) : line;
    };
    QStringList lines{lineFor(chart.x, point.x), lineFor(chart.y, point.y)};
    if (point.interval) {
        lines.append(
            Tr::tr("95% interval: %1 to %2")
                .arg(formatQuantity(point.interval->first, chart.y), formatQuantity(point.interval->second, chart.y)));
    }
    lines << point.note << (point.trace.isEmpty() ? QString() : Tr::tr("Click or press Enter to open its trace."));
    lines.removeAll(QString());
    return lines.join(u'\n');
}

} // namespace

ChartView::ChartView() : m_save(new QPushButton(Tr::tr("Save"), this))
{
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    m_save->setAutoDefault(false);
    m_save->setFont(smallFont());
    m_save->setCursor(Qt::ArrowCursor);
    m_save->setMenu(new QMenu(this));
    m_save->menu()->addAction(Tr::tr("As &PNG…"), this, [this] { save("png"); });
    m_save->menu()->addAction(Tr::tr("As &SVG…"), this, [this] { save("svg"); });
}

void ChartView::setSource(ChartSource source)
{
    m_source = std::move(source);
    if (m_focus && m_focus->series >= std::ssize(m_source.chart.series))
        m_focus.reset();
    const int em = fontInfo().pixelSize();
    setFixedHeight(std::max(29 * em, ChartDrawing::heightFor(m_source.chart, em)));
    setAccessibleName(Tr::tr("Chart: %1").arg(m_source.chart.title));
    if (!m_focus)
        setAccessibleDescription(Tr::tr("%1 against %2. The arrow keys move among the points.")
                                     .arg(m_source.chart.y.title, m_source.chart.x.title));
    m_save->setAccessibleName(Tr::tr("Save the chart “%1”").arg(m_source.chart.title));
    update();
}

void ChartView::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    fillRounded(painter, rect(), 8, theme().surface, hasFocus() ? theme().accent : theme().hairline);
    drawing().paint(painter, m_focus);
}

void ChartView::resizeEvent(QResizeEvent*)
{
    m_save->adjustSize();
    m_save->move(width() - m_save->width() - 10, 10);
}

void ChartView::mouseMoveEvent(QMouseEvent* event)
{
    focusOn(drawing().placeAt(event->position()));
}

void ChartView::mousePressEvent(QMouseEvent* event)
{
    focusOn(drawing().placeAt(event->position()));
    if (event->button() == Qt::LeftButton)
        openFocused();
}

void ChartView::leaveEvent(QEvent*)
{
    focusOn({});
}

void ChartView::focusOutEvent(QFocusEvent* event)
{
    // Back from a trace's window, the keys go on from the same point.
    if (event->reason() != Qt::ActiveWindowFocusReason)
        focusOn({});
    update();
}

void ChartView::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    const int count = int(m_source.chart.series.size());
    if (key == Qt::Key_Return || key == Qt::Key_Enter)
        return openFocused();
    if (count == 0 || key < Qt::Key_Left || key > Qt::Key_Down)
        return QWidget::keyPressEvent(event);
    ChartDrawing::Place place = m_focus.value_or(ChartDrawing::Place());
    if (m_focus) {
        place.series = (place.series + count + (key == Qt::Key_Down) - (key == Qt::Key_Up)) % count;
        place.point += (key == Qt::Key_Right) - (key == Qt::Key_Left);
    }
    place.point =
        std::min(std::max(place.point, 0), int(m_source.chart.series[size_t(place.series)].points.size()) - 1);
    focusOn(place);
}

bool ChartView::event(QEvent* event)
{
    // A point's tooltip comes as soon as it is reached.
    if (event->type() == QEvent::ToolTip && focusedPoint())
        return true;
    return answerTip(*event, *this, [this](QPoint) { return tipOnChart(); }) || QWidget::event(event);
}

QString ChartView::tipOnChart() const
{
    const LabChart& chart = m_source.chart;
    QString tip = columnTip(chart.y.key, chart.y.title, chart.y.basis) + columnTip(chart.x.key, chart.x.title, {});
    if (chart.x.isLogarithmic || chart.y.isLogarithmic)
        tip += plainTip(Tr::tr("Equal distances stand for equal ratios, not equal differences."), Tr::tr("log scale"));
    if (std::ranges::any_of(chart.series, [](const LabChart::Series& series) {
            return !series.points.empty() && series.points.front().interval;
        }))
        tip += tipOn(Term::Interval);
    if (!chart.marks.empty())
        tip += plainTip(
            Tr::tr("An upright dashed line marks a place where something changes, such as which strategy is best."));
    return tip;
}

const LabChart::Point* ChartView::focusedPoint() const
{
    if (!m_focus)
        return nullptr;
    const std::vector<LabChart::Point>& points = m_source.chart.series[size_t(m_focus->series)].points;
    return m_focus->point >= 0 && m_focus->point < std::ssize(points) ? &points[size_t(m_focus->point)] : nullptr;
}

void ChartView::focusOn(const std::optional<ChartDrawing::Place>& place)
{
    if (std::exchange(m_focus, place) == place)
        return;
    update();
    const LabChart::Point* point = focusedPoint();
    setCursor(point && !point->trace.isEmpty() ? Qt::PointingHandCursor : Qt::ArrowCursor);
    if (!point)
        return QToolTip::hideText();
    const QString& name = m_source.chart.series[size_t(place->series)].name;
    const QString text = describePoint(m_source.chart, *point);
    setAccessibleDescription(name + u'\n' + text);
    QToolTip::showText(mapToGlobal(pointOf(*place)), plainTip(text, name), this);
}

void ChartView::openFocused()
{
    if (const LabChart::Point* point = focusedPoint(); point && !point->trace.isEmpty())
        emit traceRequested(point->trace);
}

void ChartView::save(const QString& suffix)
{
    chooseNewFile(this, QString("%1 (*.%2)").arg(suffix.toUpper(), suffix), m_source.chart.y.key + u'.' + suffix,
                  [this](const QString& path) {
                      if (const Result<> saved = saveChart(m_source, path); !saved)
                          emit failed(saved.error().message);
                  });
}

} // namespace workset
