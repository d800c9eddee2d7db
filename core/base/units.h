#pragma once

#include <QString>

#include <compare>
#include <optional>

namespace workset {

using Tokens = qint64;
/// A duration, or a moment counted from the Unix epoch.
using Millis = qint64;
using Dollars = double;

/// Unknown if either is.
constexpr std::optional<Dollars> sumOfCosts(std::optional<Dollars> one, std::optional<Dollars> other)
{
    return one && other ? std::optional(*one + *other) : std::nullopt;
}

/// A position in one table. The tag keeps ids of different tables apart; the default names nothing.
template <class Tag>
struct Id {
    qint32 value = -1;

    explicit operator bool() const { return value >= 0; }
    auto operator<=>(const Id&) const = default;
    friend size_t qHash(Id id, size_t seed = 0) { return seed ^ size_t(id.value); }
};

/// "13,086"
QString formatCount(qint64 count);
/// "+1,750", "−484"
QString formatSigned(qint64 count);
/// "950", "2.1k", "200k", "1M"
QString formatShort(qint64 count);
/// "59%". A share that is neither none nor all never rounds to either.
QString formatShare(double share);
/// "$0.024", or "unknown"
QString formatCost(std::optional<Dollars> cost);
/// "812 B", "4.2 kB"
QString formatBytes(qint64 bytes);
/// "240 ms", "1.3 s", "6 min"
QString formatDuration(Millis duration);

} // namespace workset
