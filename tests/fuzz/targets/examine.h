#pragma once

#include "core/agent/session.h"

namespace workset::fuzz {

/// Three small files and an instruction file.
const Workspace& smallWorkspace();
/// A session there with the offline explorer, whose notes are kept in a scratch folder.
Session smallSession(const Strategy& strategy);
/// A scripted run there with a pointer, a read-back, a subagent and a fork.
const Trace& smallRun();

/// Does with a trace what the commands and the window do. False if it cannot be analysed.
bool examine(const Trace& trace);

} // namespace workset::fuzz
