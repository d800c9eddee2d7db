#include "app/commands.h"

namespace workset {

Exit notesCommand(const QStringList&)
{
    return fail({"Not built yet."});
}

} // namespace workset
