#include "app/commands.h"

namespace workset {

Exit whatifCommand(const QStringList&)
{
    return fail({"Not built yet."});
}

} // namespace workset
