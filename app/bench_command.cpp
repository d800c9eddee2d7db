#include "app/commands.h"

namespace workset {

Exit benchCommand(const QStringList&)
{
    return fail({"Not built yet."});
}

} // namespace workset
