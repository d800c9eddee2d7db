#include "app/commands.h"

namespace workset {

Exit recallCommand(const QStringList&)
{
    return fail({"Not built yet."});
}

} // namespace workset
