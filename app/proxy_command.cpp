#include "app/commands.h"

namespace workset {

Exit proxyCommand(const QStringList&)
{
    return fail({"Not built yet."});
}

} // namespace workset
