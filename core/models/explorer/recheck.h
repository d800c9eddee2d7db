#pragma once

#include "core/models/explorer/ranking.h"

namespace workset::explorer {

/// The first step of a run that starts from notes: their best place, and each file that has changed. Only once.
std::optional<Reply> recheck(const Memory& memory, const Clues& clues, const Conversation& conversation);
/// The noted places in code, in their order. In a changed file, a line may have moved, been rewritten or gone.
std::vector<Lead> placesNow(const Memory& memory, const Evidence& evidence, const Ranking& ranking);

} // namespace workset::explorer
