#pragma once

#include <stop_token>

namespace workset {

/// Set by the first Ctrl+C or SIGTERM; a second one ends the program at once.
std::stop_token interruption();

} // namespace workset
