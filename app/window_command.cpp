#include "app/commands.h"

namespace workset {
int showWindow(int&, char**, const QString&)
{
    return 2;
}
} // namespace workset
