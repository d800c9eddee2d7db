#pragma once

#include "core/workspace/workspace.h"

namespace workset {

/// "Not searched: 3 other files, 1 binary, any ignored.": what a search of `searched` files cannot speak for.
QString unsearched(const Workspace& workspace, qint64 searched);

} // namespace workset
