#include "app/commands.h"

namespace workset {

Exit indexCommand(const QStringList&)
{
    return fail({"Not built yet."});
}

} // namespace workset
