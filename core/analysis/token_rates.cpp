#include "core/analysis/token_rates.h"

namespace workset {

TokenRates ratesOf(const Prices& prices, const Usage& usage)
{
    const Prices fixed = pricesAtSizeOf(usage, prices);
    Usage unread{.fresh = usage.fresh, .cacheWrite = usage.cacheWrite, .cacheWriteLong = usage.cacheWriteLong};
    unread.fresh += unread.input() == 0 ? 1 : 0;
    return {fixed.costOf({.cacheRead = 1}), fixed.costOf(unread) / double(unread.input()), fixed.costOf({.output = 1})};
}

Prices pricesAtSizeOf(const Usage& usage, Prices prices)
{
    const bool isLong = prices.longAbove && usage.input() > *prices.longAbove;
    prices.longAbove = isLong ? std::optional<Tokens>(-1) : std::nullopt;
    return prices;
}

} // namespace workset
