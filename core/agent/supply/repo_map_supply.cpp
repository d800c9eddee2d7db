#include "core/agent/supply/supply.h"

namespace workset {

Result<> supplyRepoMap(const SupplyContext&, Supplies&)
{
    return {};
}

} // namespace workset
