#include "core/agent/supply/supply.h"

namespace workset {

Result<> supplyInstructions(const SupplyContext&, Supplies&)
{
    return {};
}

} // namespace workset
