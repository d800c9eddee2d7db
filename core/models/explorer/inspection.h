#pragma once

#include "core/models/explorer/situation.h"

// The steps that look into the best files. Each gives nothing where it has no call to make.
namespace workset::explorer {

/// Shows their matching lines, their overviews or their text, as the tools allow.
std::optional<Reply> inspectFiles(const Situation& now);
/// Reads around the best places. An agent that cannot search follows their imports instead.
std::optional<Reply> readPlaces(const Situation& now);
/// Reads the place that a subagent put first.
std::optional<Reply> confirmPlace(const Situation& now, const Lead& place);
/// The best place in each file that was looked into. Best first.
std::vector<Lead> bestPlaces(const Situation& now);

} // namespace workset::explorer
