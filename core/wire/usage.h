#pragma once

#include "core/base/json.h"
#include "core/trace/request.h"
#include "core/wire/api.h"

namespace workset {

/// Nothing for what cannot be a number of tokens.
std::optional<Tokens> reportedCount(const Json& json);

/// An API's `usage` (Gemini: `usageMetadata`) in the normal form; nothing where it holds no count.
/// An entry of Anthropic's `usage.iterations` reads the same way; they are not added in.
std::optional<Usage> usageFrom(Api api, const Json& usage);

} // namespace workset
