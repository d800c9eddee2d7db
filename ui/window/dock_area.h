#pragma once

#include "ui/panels/block_panel.h"
#include "ui/panels/hunt_panel.h"
#include "ui/panels/map_panel.h"
#include "ui/panels/reply_panel.h"
#include "ui/panels/subagents_panel.h"

#include <QMainWindow>

namespace workset {

/// All the panels, and their arrangement.
class DockArea : public QMainWindow {
    Q_OBJECT
public:
    explicit DockArea(Controller& controller);

    const QList<Panel*>& panels() const { return m_panels; }
    ContextMap& map() { return m_map->map(); }
    ReplyPanel& reply() { return *m_reply; }
    HuntPanel& hunt() { return *m_hunt; }
    Panel& search() { return *m_search; }

    /// Shows the panel if it is closed or behind another, and gives it the keyboard.
    static void reveal(Panel& panel);
    void resetLayout();
    QByteArray savedLayout() const;
    void restoreLayout(const QByteArray& layout);

protected:
    bool event(QEvent* event) override;

private:
    void shareOutSpace();

    MapPanel* m_map;
    Panel* m_workingSet;
    BlockPanel* m_block;
    Panel* m_tokens;
    Panel* m_cache;
    Panel* m_offloaded;
    SubagentsPanel* m_subagents;
    Panel* m_workspace;
    ReplyPanel* m_reply;
    Panel* m_search;
    HuntPanel* m_hunt;
    Panel* m_findings;
    QList<Panel*> m_panels;
    /// Until the user drags a divider, the panels keep their proportions as the window changes size.
    bool m_hasOwnSizes = false;
};

} // namespace workset
