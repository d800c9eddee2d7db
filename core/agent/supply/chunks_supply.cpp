#include "core/agent/supply/supply.h"

namespace workset {

Result<> supplyChunks(const SupplyContext&, Supplies&)
{
    return {};
}

} // namespace workset
