#pragma once

#include "core/trace/trace.h"

namespace workset {

/// The method, any caveat, and a row for each candidate.
QString retrievalTable(const Retrieval& retrieval);
/// One for each retrieval in these calls.
QStringList retrievalSections(const Trace& trace, const std::vector<CallId>& calls);

} // namespace workset
