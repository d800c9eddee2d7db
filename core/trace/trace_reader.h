#pragma once

#include "core/trace/database.h"
#include "core/trace/trace.h"

namespace workset {

struct StoredTrace {
    Trace trace;
    /// By row of the contents table.
    std::vector<Content> contents;
};

/// `readTrace`, keeping what a writer needs in order to append.
Result<StoredTrace> readStoredTrace(const QString& path);

} // namespace workset
