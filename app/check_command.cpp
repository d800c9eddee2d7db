#include "app/commands.h"

namespace workset {

Exit checkCommand(const QStringList&)
{
    return fail({"Not built yet."});
}

} // namespace workset
