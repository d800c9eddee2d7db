#include "app/access_options.h"

namespace workset {

void addAccessOptions(CommandLine&) {}

Result<Access> readAccessOptions(const CommandLine&)
{
    Result<Grants> grants = savedGrants();
    if (!grants)
        return grants.error();
    return Access{*std::move(grants)};
}

} // namespace workset
