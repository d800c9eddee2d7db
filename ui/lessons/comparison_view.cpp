#include "ui/lessons/comparison_view.h"

#include "core/base/tr.h"
#include "ui/lessons/large_type.h"
#include "ui/lessons/prose_view.h"

#include <QHelpEvent>
#include <QToolTip>

#include <cmath>

namespace workset {
namespace {

// In ems.
constexpr double comparisonLine = 1.5;
constexpr double comparisonGap = 0.6;

/// The weakest among its bars.
QString basisOfBars(const PageComparison& comparison)
{
    std::optional<Basis> basis;
    for (const auto& [label, measurement] : comparison.bars)
        basis = std::max(basis, measurement.basis);
    return basis ? nameOf(*basis) : QString();
}

} // namespace

ComparisonView::ComparisonView(QWidget* parent) : QWidget(parent)
{
    setObjectName("comparisons");
    setAccessibleName(Tr::tr("The runs compared"));
    hide();
}

void ComparisonView::setComparisons(const std::vector<PageComparison>& comparisons)
{
    m_comparisons = comparisons;
    QStringList lines;
    for (const PageComparison& comparison : comparisons) {
        lines.append(comparison.title + " · " + basisOfBars(comparison));
        for (const auto& [label, measurement] : comparison.bars)
            lines.append(label + " · " + measurement.text);
    }
    setAccessibleDescription(lines.join(u'\n'));
    setHidden(comparisons.empty());
    update();
}

double ComparisonView::heightInEms() const
{
    double height = -comparisonGap;
    for (const PageComparison& comparison : m_comparisons)
        height += double(comparison.bars.size() + 1) * comparisonLine + comparisonGap;
    return std::max(0.0, height);
}

void ComparisonView::paintEvent(QPaintEvent*)
{
    const Theme& colours = theme();
    const double unit = em();
    const QFont plain = sizedFont(0.92 * unit);
    const QFont strong = sizedFont(unit, QFont::DemiBold);
    double labels = 0;
    double values = 0;
    for (const PageComparison& comparison : m_comparisons) {
        for (const auto& [label, measurement] : comparison.bars) {
            labels = std::max(labels, std::min(widthOf(label, plain), 0.55 * width()));
            values = std::max(values, widthOf(measurement.text, strong));
        }
    }
    const double start = labels + 0.6 * unit;
    const double room = std::max(0.0, width() - start - values - 0.4 * unit);

    QPainter painter(this);
    QRectF line(0, 0, width(), comparisonLine * unit);
    for (const PageComparison& comparison : m_comparisons) {
        const double basis =
            paintText(painter, line, basisOfBars(comparison), sizedFont(0.82 * unit), colours.muted, Qt::AlignRight);
        paintText(painter, line.adjusted(0, 0, -basis - unit, 0), comparison.title, strong, colours.text);
        double most = 0;
        for (const auto& [label, measurement] : comparison.bars)
            most = std::max(most, std::abs(measurement.number.value_or(0)));
        for (const auto& [label, measurement] : comparison.bars) {
            line.translate(0, line.height());
            paintText(painter, QRectF(0, line.top(), labels, line.height()), label, plain, colours.text);
            const double length = most > 0 ? room * std::abs(measurement.number.value_or(0)) / most : 0;
            if (length > 0)
                fillRounded(painter, QRectF(start, line.top() + 0.25 * unit, std::max(2.0, length), unit), 0.15 * unit,
                            colours.tint(colours.accent, 0.85));
            paintText(painter, line.adjusted(start + length + 0.4 * unit, 0, 1, 0), measurement.text, strong,
                      colours.text);
        }
        line.translate(0, line.height() + comparisonGap * unit);
    }
}

bool ComparisonView::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const Measurement* measurement = measurementAt(help->y());
    QToolTip::showText(help->globalPos(), measurement ? explainMeasurement(*measurement) : QString(), window());
    return true;
}

const Measurement* ComparisonView::measurementAt(double y) const
{
    double line = y / em() / comparisonLine;
    for (const PageComparison& comparison : m_comparisons) {
        line -= 1;
        if (line >= 0 && line < double(comparison.bars.size()))
            return &comparison.bars[size_t(line)].second;
        line -= double(comparison.bars.size()) + comparisonGap / comparisonLine;
    }
    return nullptr;
}

} // namespace workset
