#pragma once

#include "core/retrieval/symbols/map_settings.h"
#include "core/retrieval/symbols/source_scan.h"

namespace workset {

/// What a ranking leans towards.
struct MapFocus {
    /// The user's words, in which names and files are looked for.
    QString conversation;
    /// The files that are whole in the window. What they refer to counts for more, and they are left out.
    QStringList windowFiles;

    bool operator==(const MapFocus&) const = default;
};

struct MapEntry {
    const ScannedFile* file = nullptr;
    /// Null for the bare path.
    const SourceDefinition* definition = nullptr;
    /// The rank that flows to the definition, or the file's own. All files' ranks add up to 1.
    double rank = 0;
};

/// Definitions, best first; then the files without any. It points into `files`.
std::vector<MapEntry> rankedMapEntries(std::span<const ScannedFile> files, const MapFocus& focus,
                                       const RepoMapRule::Weights& weights);

} // namespace workset
