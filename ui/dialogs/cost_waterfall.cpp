#include "ui/dialogs/cost_waterfall.h"

#include "core/base/tr.h"
#include "ui/kit/painting.h"

#include <cmath>

namespace workset {
namespace {
constexpr int waterfallMargin = 8;
}

CostWaterfall::CostWaterfall()
{
    setAccessibleName(Tr::tr("The change in cost, part by part"));
}

void CostWaterfall::setDiff(const CostDiff& diff, const ShownCostDiff& shown)
{
    double level = diff.amountBefore();
    m_steps = {{Tr::tr("Old"), shown.before, describeTraffic(diff.before), 0, level, true}};
    for (const ShownCostDiff::Row& row : shown.rows) {
        m_steps.push_back({row.name, row.amount, row.note, level, level + row.part.amount});
        if (row.part.factor == CostFactor::Growth)
            m_steps.back().swatch = row.part.kind;
        level += row.part.amount;
    }
    m_steps.push_back({Tr::tr("New"), shown.after, describeTraffic(diff.after), 0, diff.amountAfter(), true});
    setFixedHeight(int(m_steps.size()) * rowHeight() + 2 * waterfallMargin);
    setAccessibleDescription(text());
    setToolTip(plainTip(text()));
    update();
}

QString CostWaterfall::text() const
{
    QStringList lines;
    for (const Step& step : m_steps)
        lines.append(QStringList{step.name, step.amount, step.note}.join("  ").trimmed());
    return lines.join(u'\n');
}

int CostWaterfall::rowHeight() const
{
    constexpr size_t manySteps = 9;
    return fontMetrics().height() + (m_steps.size() > manySteps ? 2 : 8);
}

double CostWaterfall::widestOf(QString Step::*text) const
{
    double widest = 0;
    for (const Step& step : m_steps)
        widest = std::max(widest, QFontMetricsF(strongFont()).horizontalAdvance(step.*text));
    return std::ceil(widest) + 2;
}

void CostWaterfall::paintEvent(QPaintEvent*)
{
    const Theme& colours = theme();
    QPainter painter(this);
    fillRounded(painter, rect(), 8, colours.surface, colours.hairline);
    double lowest = 0;
    double highest = 0;
    for (const Step& step : m_steps) {
        lowest = std::min(lowest, step.to);
        highest = std::max(highest, step.to);
    }
    QRectF name(28, waterfallMargin, widestOf(&Step::name), rowHeight());
    QRectF amount(name.right() + 16, name.top(), widestOf(&Step::amount), rowHeight());
    QRectF track(amount.right() + 16, name.top(), (width() - amount.right() - 44) * 0.5, rowHeight());
    QRectF note(track.right() + 16, name.top(), track.width(), rowHeight());
    const double scale = highest > lowest ? track.width() / (highest - lowest) : 0;
    const auto xOf = [&](double value) { return std::round(track.left() + (value - lowest) * scale); };
    for (const Step& step : m_steps) {
        const QColor colour = step.isTotal ? colours.muted : step.to > step.from ? colours.bad : colours.good;
        const double middle = std::round(track.center().y());
        if (&step != &m_steps.back())
            painter.fillRect(QRectF(xOf(step.to), middle, 1, rowHeight()), colours.hairline);
        const double left = xOf(std::min(step.from, step.to));
        fillRounded(painter, QRectF(left, middle - 6, std::max(2.0, xOf(std::max(step.from, step.to)) - left), 12), 2,
                    colours.tint(colour, step.isTotal ? 0.6 : 0.9));
        if (step.swatch)
            fillRounded(painter, QRectF(12, middle - 5, 10, 10), 2.5, colours.of(*step.swatch));
        paintText(painter, name, step.name, step.isTotal ? strongFont() : font(), colours.text);
        paintText(painter, amount, step.amount, strongFont(), step.isTotal ? colours.text : colour, Qt::AlignRight);
        paintText(painter, note, step.note, smallFont(), colours.muted);
        for (QRectF* cell : {&name, &amount, &track, &note})
            cell->translate(0, rowHeight());
    }
}

} // namespace workset
