#include "ui/window/commands.h"

namespace workset {

void addTeachingCommands(const Workbench& /*bench*/, QMenu* /*menu*/) {}

} // namespace workset
