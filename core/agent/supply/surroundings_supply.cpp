#include "core/agent/supply/supply.h"

namespace workset {

Result<> supplySurroundings(const SupplyContext&, Supplies&)
{
    return {};
}

} // namespace workset
