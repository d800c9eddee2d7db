#pragma once

#include "core/context/assembler.h"

namespace workset {

/// For `cache.frozen`. Makes the request the agent's last one, as it was sent, and what has come since; each change
/// that this holds back becomes a decision. A compaction, another strategy or profile, or a full window lets go.
void holdPrefix(const AssemblyInput& input, Assembly& assembly);

} // namespace workset
