#include "app/commands.h"

namespace workset {

Exit sweepCommand(const QStringList&)
{
    return fail({"Not built yet."});
}

} // namespace workset
