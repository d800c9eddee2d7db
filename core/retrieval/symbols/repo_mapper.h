#pragma once

#include "core/retrieval/symbols/map_text.h"
#include "core/trace/retrieval.h"

namespace workset {

struct MapRequest {
    RepoMapRule rule;
    MapFocus focus;
    Tokens budget = 0;
    Vocabulary vocabulary = Vocabulary::O200k;

    bool operator==(const MapRequest&) const = default;
};

struct WorkspaceMap {
    /// Empty if nothing fits.
    Content content;
    std::vector<FileSpan> spans;
    /// All that is in the map, best first, and then the nearest misses.
    Retrieval retrieval;
};

/// What the rule allows in a window that takes requests of `room` tokens.
Tokens mapBudget(const RepoMapRule& rule, Tokens room, bool hasWindowFiles);

/// Makes a workspace's repo map. Equal files and an equal request give equal bytes.
class RepoMapper {
public:
    /// The same request gets the last map again, whatever has changed on disk, unless its refresh is `Always`.
    Result<WorkspaceMap> map(const Workspace& workspace, const MapRequest& request, const ScanWatch& watch = {});
    const SourceScan& scan() const { return m_scan; }

private:
    SourceScan m_scan;
    std::optional<MapRequest> m_request;
    WorkspaceMap m_map;
};

} // namespace workset
