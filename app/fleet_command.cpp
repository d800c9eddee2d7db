#include "app/commands.h"

namespace workset {

Exit fleetCommand(const QStringList&)
{
    return fail({"Not built yet."});
}

} // namespace workset
