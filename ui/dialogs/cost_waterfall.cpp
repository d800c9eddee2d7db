#include "ui/dialogs/cost_waterfall.h"

#include "core/base/tr.h"
#include "ui/kit/glossary.h"
#include "ui/kit/marks.h"

#include <QKeyEvent>
#include <cmath>

namespace workset {
namespace {
constexpr int waterfallMargin = 8;

QString explainPart(const CostPart& part)
{
    switch (part.factor) {
    case CostFactor::MoreCalls: return Tr::tr("What the change in the number of calls alone accounts for.");
    case CostFactor::ModelPrice: return Tr::tr("What other prices for the same tokens account for.");
    case CostFactor::CacheMisses: return Tr::tr("What a change in the share read from the cache accounts for.");
    case CostFactor::Output: return Tr::tr("What longer or shorter replies account for.");
    case CostFactor::Growth: break;
    }
    return Tr::tr("What more or less of this kind of block in each call accounts for.") + u'\n' +
           entryOf(part.kind).explanation;
}

} // namespace

CostWaterfall::CostWaterfall()
{
    setAccessibleName(Tr::tr("The change in cost, part by part"));
    setFocusPolicy(Qt::TabFocus);
}

void CostWaterfall::setDiff(const CostDiff& diff, const ShownCostDiff& shown)
{
    double level = diff.amountBefore();
    m_steps = {{Tr::tr("Old"), shown.before, describeTraffic(diff.before), 0, level, true}};
    for (const ShownCostDiff::Row& row : shown.rows) {
        m_steps.push_back({row.name, row.amount, row.note, level, level + row.part.amount});
        if (row.part.factor == CostFactor::Growth)
            m_steps.back().swatch = row.part.kind;
        m_steps.back().help = explainPart(row.part);
        level += row.part.amount;
    }
    m_steps.push_back({Tr::tr("New"), shown.after, describeTraffic(diff.after), 0, diff.amountAfter(), true});
    setFixedHeight(int(m_steps.size()) * rowHeight() + 2 * waterfallMargin);
    m_steps.front().help = m_steps.back().help =
        Tr::tr("The whole of this trace. The steps between the two add up to their difference.");
    choose(0);
}

void CostWaterfall::choose(size_t step)
{
    m_current = std::min(step, m_steps.size() - 1);
    setAccessibleDescription(m_steps[m_current].text() + u'\n' + m_steps[m_current].help);
    update();
}

void CostWaterfall::keyPressEvent(QKeyEvent* event)
{
    if (m_steps.empty() || (event->key() != Qt::Key_Up && event->key() != Qt::Key_Down))
        return QWidget::keyPressEvent(event);
    choose(event->key() == Qt::Key_Down ? m_current + 1 : std::max<size_t>(m_current, 1) - 1);
}

bool CostWaterfall::event(QEvent* event)
{
    const auto tipAt = [this](QPoint point) {
        const auto row = size_t(std::max(0, point.y() - waterfallMargin) / rowHeight());
        return row < m_steps.size() ? plainTip(m_steps[row].help, m_steps[row].text()) : QString();
    };
    return answerTip(*event, *this, tipAt) || QWidget::event(event);
}

QString CostWaterfall::text() const
{
    QStringList lines;
    for (const Step& step : m_steps)
        lines.append(step.text());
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
            paintSwatch(painter, name.translated(-swatchSize - 6, 0), *step.swatch);
        if (hasFocus() && &step == &m_steps[m_current])
            paintFocusRing(painter, QRectF(5, name.top(), width() - 10, rowHeight()));
        paintText(painter, name, step.name, step.isTotal ? strongFont() : font(), colours.text);
        paintText(painter, amount, step.amount, strongFont(), step.isTotal ? colours.text : colour, Qt::AlignRight);
        paintText(painter, note, step.note, smallFont(), colours.muted);
        for (QRectF* cell : {&name, &amount, &track, &note})
            cell->translate(0, rowHeight());
    }
}

} // namespace workset
