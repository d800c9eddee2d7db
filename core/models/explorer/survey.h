#pragma once

#include "core/models/explorer/situation.h"

// The steps that look at the whole workspace. Each gives nothing where it has no call to make.
namespace workset::explorer {

std::optional<Reply> findNames(const Situation& now);
/// In a very large workspace it leaves that to a subagent, if it can.
std::optional<Reply> countClues(const Situation& now);
/// Counts again, with tests and documents.
std::optional<Reply> widenCounts(const Situation& now);
std::optional<Reply> delegateSearch(const Situation& now);

} // namespace workset::explorer
