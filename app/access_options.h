#pragma once

#include "app/command_line.h"
#include "core/tools/access.h"

namespace workset {

/// The part of the access options that a command needs if it uses the index and makes no run.
void addEmbeddingOptions(CommandLine& line);
Result<Access> readEmbeddingAccess(const CommandLine& line);

void addAccessOptions(CommandLine& line);
/// The saved grants with those of the command line. It asks on the terminal, if there is one.
Result<Access> readAccessOptions(const CommandLine& line);

} // namespace workset
