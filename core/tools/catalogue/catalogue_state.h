#pragma once

#include "core/context/strategy.h"
#include "core/tools/catalogue/catalogue_view.h"
#include "core/tools/mcp/server_pool.h"

namespace workset {

/// A run's catalogue: the files as they were read, the MCP servers, and the views made so far.
class CatalogueState {
public:
    ServerPool& servers() { return m_servers; }

    /// With the tools of the servers that have been started. The same arguments give the same view, until the
    /// workspace is listed anew. The strategy has a catalogue.
    std::shared_ptr<const CatalogueView> view(const Workspace& workspace, const Grants& grants,
                                              const Strategy& strategy, const Profile& profile,
                                              const QStringList& toolPatterns = {});

private:
    ServerPool m_servers;
    std::optional<Workspace> m_workspace;
    QHash<QByteArray, Catalogue> m_files;
    QHash<QByteArray, std::shared_ptr<const CatalogueView>> m_views;
};

} // namespace workset
