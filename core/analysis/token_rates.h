#pragma once

#include "core/analysis/profile.h"

namespace workset {

/// What one token of a call costs.
struct TokenRates {
    Dollars read = 0;
    /// The mean over what was written and what was fresh.
    Dollars unread = 0;
    Dollars output = 0;
};
TokenRates ratesOf(const Prices& prices, const Usage& usage);

/// The prices as they apply to a call of this size, whatever is then priced with them.
Prices pricesAtSizeOf(const Usage& usage, Prices prices);

} // namespace workset
