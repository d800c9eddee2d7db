#pragma once

#include "core/base/json.h"
#include "core/trace/request.h"
#include "core/wire/model_options.h"

namespace workset {

/// Of two marks in one place, the longer-lived stays.
void mergeMark(std::optional<CacheMark>& place, CacheMark mark);

/// Moves each mark back to the nearest place that may carry one, keeps at most four, and puts their lifetimes in the
/// order that Anthropic demands.
void placeMarks(Request& request, Api api, MarkStyle style);

/// `block` with the mark, if any, spelled as the API wants it.
Json withMark(Json block, const std::optional<CacheMark>& mark, Api api, MarkStyle style);
/// The mark on a block or tool, in either spelling.
std::optional<CacheMark> markOn(const Json& block);
Json withoutMark(Json block);

} // namespace workset
