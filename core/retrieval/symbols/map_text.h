#pragma once

#include "core/retrieval/symbols/map_ranking.h"

namespace workset {

struct MapText {
    QByteArray text;
    /// Exactly the paths and lines that it shows.
    std::vector<FileSpan> spans;
};

/// Files in path order, each with the heads of its entries and of what encloses them.
MapText mapTextOf(std::span<const MapEntry> entries, bool withLineNumbers);

} // namespace workset
