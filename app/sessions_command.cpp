#include "app/commands.h"

namespace workset {

Exit sessionsCommand(const QStringList&)
{
    return fail({"Not built yet."});
}

} // namespace workset
