#include "app/commands.h"

namespace workset {

Exit adviseCommand(const QStringList&)
{
    return fail({"Not built yet."});
}

} // namespace workset
