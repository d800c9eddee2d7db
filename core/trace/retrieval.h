#pragma once

#include "core/base/keys.h"
#include "core/trace/file_span.h"

#include <vector>

namespace workset {

enum class RankedBy : quint8 { Lexical, Vector, Both, PageRank };
constexpr auto keysOf(RankedBy)
{
    return keyList("lexical", "vector", "both", "pagerank");
}

/// Something that a ranker weighed: a chunk, a file, a folder or a catalogue's entry.
struct RankedCandidate {
    /// Its path is empty for what is not in the workspace.
    FileSpan place;
    /// A definition, a heading or an entry. May be empty.
    QString name;
    double score = 0;
    bool madeTheCut = false;
    /// In a descent, the step at which it was weighed, from 1.
    int step = 0;

    bool operator==(const RankedCandidate&) const = default;
};

/// How a block's content was chosen.
struct Retrieval {
    QString query;
    RankedBy method = RankedBy::Lexical;
    /// Best first, within each step. They include the nearest misses.
    std::vector<RankedCandidate> candidates;
    /// How many there were to choose from.
    qint64 considered = 0;
    /// Why the ranking is weaker than was asked for, if it is.
    QString caveat;

    bool operator==(const Retrieval&) const = default;
};

} // namespace workset
