#pragma once

#include "core/agent/journal.h"
#include "core/context/strategy.h"
#include "core/notes/recall.h"

namespace workset {

/// Adds to the main agent's history the notes that are due: all at the start, and the progress file after a
/// compaction or for recitation. They stay as they entered, so they never break the cache. `room` is in tokens.
Result<> recollect(Journal& journal, const Strategy::Notes& rule, const NoteStore& store, const Workspace& workspace,
                   Tokens room);

} // namespace workset
