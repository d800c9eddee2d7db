#pragma once

#include "app/command_line.h"
#include "core/tools/access.h"

namespace workset {

void addAccessOptions(CommandLine& line);
/// The saved grants with those of the command line. It asks on the terminal, if there is one.
Result<Access> readAccessOptions(const CommandLine& line);

} // namespace workset
