#include "core/agent/supply/supply.h"

namespace workset {

Result<> supplyTiers(const SupplyContext&, Supplies&)
{
    return {};
}

} // namespace workset
