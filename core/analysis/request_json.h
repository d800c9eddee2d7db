#pragma once

#include "core/base/json.h"
#include "core/trace/trace.h"

namespace workset {

/// The request in a form that no API owns, for calls that have no wire bytes.
Json requestJson(const Trace& trace, CallId call);

} // namespace workset
