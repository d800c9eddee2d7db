#include "core/lab/interval.h"

#include <algorithm>
#include <cmath>

namespace workset {

std::pair<double, double> wilsonInterval(qint64 hits, qint64 total)
{
    if (total == 0)
        return {0, 100};
    constexpr double z = 1.959964;
    const auto count = double(total);
    const double centre = double(hits) + z * z / 2;
    const double reach = z * std::sqrt(double(hits) * double(total - hits) / count + z * z / 4);
    const auto percent = [&](double share) { return std::clamp(100 * share / (count + z * z), 0.0, 100.0); };
    return {hits == 0 ? 0 : percent(centre - reach), hits == total ? 100 : percent(centre + reach)};
}

} // namespace workset
