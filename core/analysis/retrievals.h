#pragma once

#include "core/base/json.h"
#include "core/trace/trace.h"

#include <span>

namespace workset {

/// One ranking, and the blocks that it chose the content of.
struct RetrievalUse {
    /// The first call that carried any of them.
    CallId call;
    std::vector<BlockId> blocks;
};

/// Each distinct retrieval in these calls' windows, in the order in which they entered.
std::vector<RetrievalUse> retrievalsIn(const Trace& trace, std::span<const CallId> calls);

/// "Lexical (BM25) · 8 of 23 listed made the cut · 412 weighed"
QString describeRetrieval(const Retrieval& retrieval);
/// "src/a.ts:12-48", or the name of what has no place.
QString placeOfCandidate(const RankedCandidate& candidate);
/// With enough digits to tell the retrieval's scores apart.
QString formatScore(double score, const Retrieval& retrieval);
/// The words of the line that goes before this candidate, if one does: a step's start, or the cut.
QString ruleBefore(const Retrieval& retrieval, size_t position);

Json retrievalJson(const Retrieval& retrieval);

} // namespace workset
