#pragma once

#include "ui/panels/hunt_panel.h"
#include "ui/panels/map_panel.h"
#include "ui/panels/reply_panel.h"
#include "ui/window/layouts.h"

#include <QMainWindow>

namespace workset {

/// All the panels, and their arrangement. A panel's key is its object name: map, workingSet, block, tokens, cache,
/// offloaded, subagents, workspace, reply, findings, hunt or search.
class DockArea : public QMainWindow {
    Q_OBJECT
public:
    explicit DockArea(Controller& controller);

    /// Without the side panels.
    const QList<Panel*>& panels() const { return m_panels; }
    /// Null for an unknown key.
    Panel* panel(const QString& key) const;
    ContextMap& map() { return m_map->map(); }
    ReplyPanel& reply() { return *m_reply; }
    HuntPanel& hunt() { return *m_hunt; }

    /// Shows the panel if it is closed or behind another, and gives it the keyboard.
    void reveal(Panel& panel);
    /// Shows and raises the panel, and leaves the keyboard where it is. False for an unknown key.
    bool showPanel(const QString& key);
    /// Also frames it, until another is highlighted. An empty or unknown key frames none.
    bool highlightPanel(const QString& key);
    /// Adopts a panel that takes the whole height at the right, in every layout. It starts closed.
    void addSidePanel(Panel* panel);

    /// One of `panelLayouts()`. False for an unknown name.
    bool applyLayout(const QString& name);
    QString layoutName() const { return m_layout.name; }
    void resetLayout() { applyLayout(layoutName()); }
    QByteArray savedLayout() const;
    void restoreLayout(const QByteArray& layout);

signals:
    void layoutChanged();
    /// A panel or a layout was asked for, so nothing should cover the panels.
    void wanted();

protected:
    bool event(QEvent* event) override;

private:
    bool adoptLayout(const QString& name);
    void shareOutSpace();
    Panel* firstOpen(const PanelLayout::Stack& stack) const;

    MapPanel* m_map;
    ReplyPanel* m_reply;
    HuntPanel* m_hunt;
    QList<Panel*> m_panels;
    QList<Panel*> m_sidePanels;
    PanelLayout m_layout;
    /// Until the user drags a divider, the panels keep their proportions as the window changes size.
    bool m_hasOwnSizes = false;
};

} // namespace workset
