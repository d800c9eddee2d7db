#include "ui/window/dock_area.h"

#include "ui/panels/cache_panel.h"
#include "ui/panels/findings_panel.h"
#include "ui/panels/offloaded_panel.h"
#include "ui/panels/search_panel.h"
#include "ui/panels/tokens_panel.h"
#include "ui/panels/working_set_panel.h"
#include "ui/panels/workspace_panel.h"

#include <QMouseEvent>

namespace workset {
namespace {
constexpr int layoutVersion = 2;
}

DockArea::DockArea(Controller& controller)
    : m_map(new MapPanel(controller)), m_workingSet(new WorkingSetPanel(controller)),
      m_block(new BlockPanel(controller)), m_tokens(new TokensPanel(controller)),
      m_cache(new CachePanel(controller.selection())), m_offloaded(new OffloadedPanel(controller)),
      m_subagents(new SubagentsPanel(controller.selection())), m_workspace(new WorkspacePanel(controller)),
      m_reply(new ReplyPanel(controller)), m_search(new SearchPanel(controller)), m_hunt(new HuntPanel(controller)),
      m_findings(new FindingsPanel(controller.selection())),
      m_panels{m_map,       m_workingSet, m_block, m_tokens,   m_cache, m_offloaded,
               m_subagents, m_workspace,  m_reply, m_findings, m_hunt,  m_search}
{
    connect(m_subagents, &SubagentsPanel::cancelRequested, &controller.runner(), &Runner::cancelSubagent);
    setWindowFlags(Qt::Widget);
    setContentsMargins(8, 8, 8, 0);
    setDockOptions(AllowNestedDocks | AllowTabbedDocks);
    setDocumentMode(true);
    resetLayout();
}

void DockArea::reveal(Panel& panel)
{
    panel.show();
    panel.raise();
    panel.setFocus();
}

void DockArea::resetLayout()
{
    for (Panel* panel : std::as_const(m_panels))
        removeDockWidget(panel);
    addDockWidget(Qt::LeftDockWidgetArea, m_workspace);
    splitDockWidget(m_workspace, m_map, Qt::Horizontal);
    splitDockWidget(m_map, m_block, Qt::Horizontal);
    for (const auto& [upper, lower] : std::initializer_list<std::pair<Panel*, Panel*>>{{m_workspace, m_tokens},
                                                                                       {m_map, m_workingSet},
                                                                                       {m_workingSet, m_reply},
                                                                                       {m_block, m_cache},
                                                                                       {m_cache, m_offloaded},
                                                                                       {m_offloaded, m_subagents}})
        splitDockWidget(upper, lower, Qt::Vertical);
    tabifyDockWidget(m_workspace, m_hunt);
    tabifyDockWidget(m_workingSet, m_findings);
    tabifyDockWidget(m_findings, m_search);
    for (Panel* panel : std::as_const(m_panels))
        panel->setVisible(panel != m_hunt && panel != m_search);
    m_workingSet->raise();
    m_hasOwnSizes = false;
    shareOutSpace();
}

QByteArray DockArea::savedLayout() const
{
    return QByteArray(1, char(m_hasOwnSizes)) + saveState(layoutVersion);
}

void DockArea::restoreLayout(const QByteArray& layout)
{
    if (!layout.isEmpty() && restoreState(layout.mid(1), layoutVersion))
        m_hasOwnSizes = layout.front() != 0;
}

bool DockArea::event(QEvent* event)
{
    // The area itself is pressed only on a divider.
    if (event->type() == QEvent::MouseButtonPress && !childAt(static_cast<QMouseEvent*>(event)->pos()))
        m_hasOwnSizes = true;
    const bool handled = QMainWindow::event(event);
    if ((event->type() == QEvent::Resize || event->type() == QEvent::Show) && !m_hasOwnSizes)
        shareOutSpace();
    return handled;
}

void DockArea::shareOutSpace()
{
    const int line = fontMetrics().height();
    const int left = std::clamp(width() * 18 / 100, 14 * line, 20 * line);
    const int right = width() * 27 / 100;
    resizeDocks({m_workspace, m_map, m_block}, {left, width() - left - right - 32, right}, Qt::Horizontal);

    const int tall = height() - 8;
    const int tokens = std::max(m_tokens->minimumSizeHint().height(), tall * 40 / 100);
    const int cache = m_cache->minimumSizeHint().height();
    const int map = tall * 45 / 100;
    const int reply = tall * 19 / 100;
    const int offloaded = tall * 19 / 100;
    const int subagents = tall * 14 / 100;
    resizeDocks({m_workspace, m_tokens, m_map, m_workingSet, m_reply, m_block, m_cache, m_offloaded, m_subagents},
                {tall - tokens - 8, tokens, map, tall - map - reply - 16, reply,
                 tall - cache - offloaded - subagents - 24, cache, offloaded, subagents},
                Qt::Vertical);
}

} // namespace workset
