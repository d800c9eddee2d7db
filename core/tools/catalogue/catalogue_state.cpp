#include "core/tools/catalogue/catalogue_state.h"

#include "core/tools/tool.h"

namespace workset {

std::shared_ptr<const CatalogueView> CatalogueState::view(const Workspace& workspace, const Grants& grants,
                                                          const Strategy& strategy, const Profile& profile,
                                                          const QStringList& toolPatterns)
{
    if (!m_workspace || &m_workspace->files() != &workspace.files()) {
        m_workspace = workspace;
        m_files.clear();
        m_views.clear();
    }
    const std::optional<HierarchyRule>& hierarchy = strategy.preload.hierarchy;
    const QStringList ruleFolders =
        hierarchy && !hierarchy->rules.isEmpty() ? hierarchy->rules : QStringList{".claude/rules", ".cursor/rules"};
    const QByteArray filesKey = Json::array({ruleFolders, grants.outsideFiles}).dump();
    const QByteArray viewKey = filesKey + documentOf(profile).json.bytes() + documentOf(strategy).json.bytes() +
                               Json::array({toolPatterns, m_servers.version()}).dump();
    constexpr qsizetype mostViews = 16;
    if (m_views.size() > mostViews)
        m_views.clear();
    std::shared_ptr<const CatalogueView>& view = m_views[viewKey];
    if (view)
        return view;
    if (!m_files.contains(filesKey))
        m_files.insert(filesKey, Catalogue::read(workspace, ruleFolders, grants.outsideFiles));

    // A tool is called by its name, so tools have the first choice of names.
    const CatalogueRule rule = strategy.catalogue.value_or(CatalogueRule());
    Catalogue catalogue;
    for (const QString& name : rule.deferredTools) {
        if (toolNames().contains(name) && !strategy.tools.offered.contains(name)) {
            const ToolDefinition tool = toolDefinition(name, strategy.tools.limits);
            catalogue.add(
                {.kind = CatalogueKind::Tool, .name = name, .description = tool.description, .body = tool.schema});
        }
    }
    m_servers.addToolsTo(catalogue);
    for (const CatalogueEntry& entry : m_files[filesKey].entries())
        catalogue.add(entry);
    for (const Refusal& refusal : m_files[filesKey].refused())
        catalogue.refuse(refusal);
    view = std::make_shared<const CatalogueView>(std::move(catalogue),
                                                 CatalogueReader{rule, profile, strategy.tools.offered, toolPatterns});
    return view;
}

} // namespace workset
