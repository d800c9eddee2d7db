#pragma once

#include "core/base/keys.h"

namespace workset {

/// By BM25, by the cosine of embeddings, or by fusing those two orders.
enum class IndexRanking : quint8 { Lexical, Vector, Both };
constexpr auto keysOf(IndexRanking)
{
    return keyList("lexical", "vector", "both");
}

} // namespace workset
