#pragma once

#include "core/base/result.h"
#include "core/trace/request.h"

namespace workset {

/// A script for a player that cannot tell who is asking, such as the proxy. Replies kept for an agent are refused.
Result<std::vector<Reply>> loadReplies(const QString& path);

} // namespace workset
