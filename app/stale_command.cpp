#include "app/commands.h"

namespace workset {

Exit staleCommand(const QStringList&)
{
    return fail({"Not built yet."});
}

} // namespace workset
