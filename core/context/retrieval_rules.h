#pragma once

#include "core/base/fields.h"
#include "core/retrieval/index/index_ranking.h"

namespace workset {

/// The chunks that are retrieved before the first call.
struct ChunksRule {
    int top = 10;
};

void fields(auto& f, ChunksRule& rule)
{
    f("top", rule.top, Range{1, 1000});
}

/// How the index ranks, for those chunks and for the tools.
struct IndexRule {
    /// Without an embeddings endpoint, every ranking is lexical.
    IndexRanking ranking = IndexRanking::Both;
    /// The chunks that `search` returns unless it is asked for another number.
    int results = 8;
    /// The most chunks that one file may give to a retrieval.
    int perFile = 3;
};

void fields(auto& f, IndexRule& rule)
{
    f("ranking", rule.ranking);
    f("results", rule.results, Range{1, 1000});
    f("per_file", rule.perFile, Range{1, 1000});
}

} // namespace workset
