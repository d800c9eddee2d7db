#include "core/agent/supply/supply.h"

namespace workset {

Result<> supplyCatalogue(const SupplyContext&, Supplies&)
{
    return {};
}

} // namespace workset
