#pragma once

#include "core/models/explorer/situation.h"

// A question in Chinese may share no word with English code. The explorer then offers names to ask again with.
namespace workset::explorer {

bool wantsSuggestions(const Situation& now);
/// The one step that brings definitions into the window. Nothing if it is done, needless or impossible.
std::optional<Reply> lookForDefinitions(const Situation& now);
/// Only names that the window shows being defined in a source file.
Suggestions suggestionsFrom(const Situation& now);

} // namespace workset::explorer
