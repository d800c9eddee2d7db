#include "app/commands.h"

namespace workset {

Exit mapCommand(const QStringList&)
{
    return fail({"Not built yet."});
}

} // namespace workset
