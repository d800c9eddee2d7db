#pragma once

#include "core/retrieval/index/chunk_index.h"
#include "core/tools/access.h"
#include "core/tools/facilities.h"

namespace workset {

/// The run's index, made if need be.
ChunkIndex& indexIn(Facilities& facilities, const Workspace& workspace);
/// Reports and asks through `access`.
IndexWatch indexWatchOf(const Access& access, const Workspace& workspace, const std::stop_token& stop);

} // namespace workset
