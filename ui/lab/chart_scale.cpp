#include "ui/lab/chart_scale.h"

#include "core/base/tr.h"

#include <QLocale>

#include <cmath>

namespace workset {
namespace {

/// Forgives the last bits of a division.
constexpr double tickSlack = 1e-9;

QString exactly(double value)
{
    return QLocale().toString(QString::number(value, 'g', 10).toDouble(), 'f', QLocale::FloatingPointShortest);
}

QString withSuffix(double value)
{
    if (value >= 1e9)
        return exactly(value / 1e9) + u'B';
    return value >= 1e6 ? exactly(value / 1e6) + u'M' : value >= 1e3 ? exactly(value / 1e3) + u'k' : exactly(value);
}

QString tickText(double value, LabUnit unit)
{
    switch (unit) {
    case LabUnit::Dollars: {
        const QString amount = withSuffix(value);
        const bool hasOneDecimal = value < 1e3 && amount.right(2).startsWith(QLocale().decimalPoint());
        return u'$' + amount + (hasOneDecimal ? QString("0") : QString());
    }
    case LabUnit::Percent: return exactly(value) + u'%';
    case LabUnit::Milliseconds:
        return value >= 1e3 ? Tr::tr("%1 s").arg(exactly(value / 1e3)) : Tr::tr("%1 ms").arg(exactly(value));
    case LabUnit::Tokens: return withSuffix(value);
    case LabUnit::Ordinal: return QString::number(std::llround(value));
    default: return value >= 1e6 ? withSuffix(value) : exactly(value);
    }
}

} // namespace

double roundStepAbove(double least)
{
    const double power = std::pow(10, std::floor(std::log10(least)));
    for (const int multiple : {1, 2, 5}) {
        if (multiple * power >= least * (1 - tickSlack))
            return multiple * power;
    }
    return 10 * power;
}

ChartScale::ChartScale(const std::vector<double>& values, const Quantity& quantity, Span span, int mostTicks)
    : m_quantity(quantity)
{
    m_low = values.empty() ? 1 : std::ranges::min(values);
    m_high = values.empty() ? 1 : std::ranges::max(values);
    if (quantity.isLogarithmic)
        layOutLogarithmic(span, std::max(2, mostTicks));
    else
        layOutLinear(span, std::max(2, mostTicks));
}

bool ChartScale::canShow(double value, const Quantity& quantity)
{
    return std::isfinite(value) && (value > 0 || !quantity.isLogarithmic);
}

double ChartScale::shareOf(double value) const
{
    if (!m_quantity.isLogarithmic)
        return (value - m_low) / (m_high - m_low);
    return value > 0 ? std::log(value / m_low) / std::log(m_high / m_low) : 0;
}

QString ChartScale::labelOf(double tick) const
{
    const QString text = tickText(std::abs(tick), m_quantity.unit);
    return tick < 0 ? u'−' + text : tick > 0 && m_quantity.isSigned ? u'+' + text : text;
}

void ChartScale::layOutLinear(Span span, int mostTicks)
{
    if (span == FromZero || m_high - m_low <= std::abs(m_high) * tickSlack) {
        m_low = std::min(m_low, 0.0);
        m_high = m_high > 0 || m_low < 0 ? std::max(m_high, 0.0) : m_quantity.unit == LabUnit::Percent ? 100 : 1;
    }
    const bool isWhole =
        m_quantity.unit == LabUnit::Count || m_quantity.unit == LabUnit::Tokens || m_quantity.unit == LabUnit::Ordinal;
    const double step = std::max(roundStepAbove((m_high - m_low) / mostTicks), isWhole ? 1.0 : 0.0);
    if (span == FromZero) {
        m_low = std::floor(m_low / step + tickSlack) * step;
        m_high = std::max(m_low + step, std::ceil(m_high / step - tickSlack) * step);
    }
    for (auto i = qint64(std::ceil(m_low / step - tickSlack)); double(i) <= m_high / step + tickSlack; ++i)
        m_ticks.push_back(double(i) * step);
}

void ChartScale::layOutLogarithmic(Span span, int mostTicks)
{
    // Out to round values, so that there are ticks however narrow the range.
    if (span != Tight || m_high < 10 * m_low) {
        const double above = roundStepAbove(m_low * (1 + 1e-6));
        m_low = roundStepAbove(above / 2.6);
        m_high = std::max(above, roundStepAbove(m_high));
    }
    const double decades = std::log10(m_high / m_low);
    const bool hasRoom = decades < 1.5 || decades * 3 <= mostTicks;
    const int stride = int(std::ceil(decades / mostTicks));
    for (int power = int(std::floor(std::log10(m_low))); power <= std::log10(m_high) + tickSlack; ++power) {
        for (const int multiple : {1, 2, 5}) {
            const double tick = multiple * std::pow(10, power);
            if ((hasRoom || (multiple == 1 && power % stride == 0)) && std::abs(shareOf(tick) - 0.5) <= 0.5 + tickSlack)
                m_ticks.push_back(tick);
        }
    }
}

} // namespace workset
