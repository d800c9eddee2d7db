#include "core/base/units.h"

#include "core/base/tr.h"

#include <QLocale>

#include <cmath>

namespace workset {
namespace {

QString withOneDecimalIfSmall(double value)
{
    const double rounded = value < 99.95 ? std::round(value * 10) / 10 : std::round(value);
    return QLocale().toString(rounded, 'f', rounded == std::floor(rounded) ? 0 : 1);
}

} // namespace

QString formatCount(qint64 count)
{
    return QLocale().toString(count);
}

QString formatSigned(qint64 count)
{
    return (count < 0 ? QStringLiteral("−") : QStringLiteral("+")) + formatCount(std::abs(count));
}

QString formatShort(qint64 count)
{
    if (count < 1000)
        return formatCount(count);
    if (count < 999'500)
        return withOneDecimalIfSmall(double(count) / 1e3) + u'k';
    return withOneDecimalIfSmall(double(count) / 1e6) + u'M';
}

QString formatShare(double share)
{
    const qint64 percent = std::llround(share * 100);
    if (percent == 0 && share > 0)
        return "<1%";
    if (percent == 100 && share < 1)
        return ">99%";
    return formatCount(percent) + u'%';
}

QString formatCost(std::optional<Dollars> cost)
{
    if (!cost)
        return Tr::tr("unknown");
    if (*cost > 0 && *cost < 0.00005)
        return "<$0.0001";
    const int decimals = *cost == 0 || *cost >= 1 ? 2 : *cost >= 0.1 ? 3 : 4;
    return u'$' + QLocale().toString(*cost, 'f', decimals);
}

QString formatBytes(qint64 bytes)
{
    if (bytes < 1000)
        return QString("%1 B").arg(bytes);
    if (bytes < 999'500)
        return withOneDecimalIfSmall(double(bytes) / 1e3) + " kB";
    if (bytes < 999'500'000)
        return withOneDecimalIfSmall(double(bytes) / 1e6) + " MB";
    return withOneDecimalIfSmall(double(bytes) / 1e9) + " GB";
}

QString formatDuration(Millis duration)
{
    if (duration < 1000)
        return Tr::tr("%1 ms").arg(duration);
    if (duration < 120'000)
        return Tr::tr("%1 s").arg(withOneDecimalIfSmall(double(duration) / 1e3));
    return Tr::tr("%1 min").arg(withOneDecimalIfSmall(double(duration) / 60e3));
}

} // namespace workset
