#pragma once

#include "core/tools/catalogue/catalogue_view.h"
#include "core/tools/tool.h"

// The tools through which a model reaches the catalogue. They stay the same whatever is admitted.
namespace workset {

class ServerPool;

struct CatalogueUse {
    const CatalogueView& view;
    ServerPool& servers;
    /// The entries that the agent has been given at some time, and the tools that it is offered.
    QStringList admitted;
    /// The texts in its window that hold entries.
    QByteArrayList held;
};

/// Those that the view needs: its loaded tools, `load`, `invoke`, and `explore` with types.
std::vector<ToolDefinition> catalogueTools(const CatalogueView& view);
/// As `runTool`, for any of those.
ToolOutput runCatalogueTool(const QString& name, const QByteArray& arguments, const CatalogueUse& use,
                            const ToolContext& context);

} // namespace workset
