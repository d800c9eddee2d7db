#include "app/commands.h"

namespace workset {

Exit diffCommand(const QStringList&)
{
    return fail({"Not built yet."});
}

} // namespace workset
