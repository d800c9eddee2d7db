#include "ui/window/dock_area.h"

#include "ui/panels/block_panel.h"
#include "ui/panels/cache_panel.h"
#include "ui/panels/findings_panel.h"
#include "ui/panels/offloaded_panel.h"
#include "ui/panels/search_panel.h"
#include "ui/panels/subagents_panel.h"
#include "ui/panels/tokens_panel.h"
#include "ui/panels/working_set_panel.h"
#include "ui/panels/workspace_panel.h"

#include <QDataStream>
#include <QMouseEvent>
#include <QScreen>

namespace workset {
namespace {

constexpr int layoutVersion = 3;
constexpr int dockGap = 8;

bool isShort(const QScreen& screen)
{
    return screen.availableSize().height() < 800;
}

/// Docks along one direction, and how much of it each should get.
class DockShares {
public:
    /// A dock with no share gets `least`.
    void add(QDockWidget* dock, int share, int least)
    {
        m_docks.append(dock);
        m_shares.append(share);
        m_least.append(least);
    }

    void apply(QMainWindow& area, int length, Qt::Orientation direction) const
    {
        int spare = length - dockGap * int(m_docks.size() - 1);
        int total = 0;
        for (qsizetype i = 0; i < m_docks.size(); ++i) {
            total += m_shares[i];
            spare -= m_shares[i] == 0 ? m_least[i] : 0;
        }
        QList<int> sizes;
        for (qsizetype i = 0; i < m_docks.size(); ++i)
            sizes.append(std::max({1, m_least[i], spare * m_shares[i] / std::max(1, total)}));
        area.resizeDocks(m_docks, sizes, direction);
    }

private:
    QList<QDockWidget*> m_docks;
    QList<int> m_shares;
    QList<int> m_least;
};

} // namespace

DockArea::DockArea(Controller& controller)
    : m_map(new MapPanel(controller)), m_reply(new ReplyPanel(controller)), m_hunt(new HuntPanel(controller))
{
    auto* subagents = new SubagentsPanel(controller.selection());
    m_panels = {m_map,
                new WorkingSetPanel(controller),
                new BlockPanel(controller),
                new TokensPanel(controller),
                new CachePanel(controller.selection()),
                new OffloadedPanel(controller),
                subagents,
                new WorkspacePanel(controller),
                m_reply,
                new FindingsPanel(controller.selection()),
                m_hunt,
                new SearchPanel(controller)};
    connect(subagents, &SubagentsPanel::cancelRequested, &controller.runner(), &Runner::cancelSubagent);
    setWindowFlags(Qt::Widget);
    setContentsMargins(dockGap, dockGap, dockGap, 0);
    setDockOptions(AllowNestedDocks | AllowTabbedDocks);
    setDocumentMode(true);
    applyLayout("everything");
}

Panel* DockArea::panel(const QString& key) const
{
    for (Panel* each : m_panels + m_sidePanels) {
        if (each->objectName() == key)
            return each;
    }
    return nullptr;
}

void DockArea::reveal(Panel& panel)
{
    showPanel(panel.objectName());
    panel.setFocus();
}

bool DockArea::showPanel(const QString& key)
{
    Panel* shown = panel(key);
    if (!shown)
        return false;
    emit wanted();
    const bool wasClosed = shown->isHidden();
    shown->show();
    shown->raise();
    if (wasClosed)
        shareOutSpace();
    return true;
}

bool DockArea::highlightPanel(const QString& key)
{
    for (Panel* each : m_panels + m_sidePanels)
        each->setHighlighted(each->objectName() == key);
    return showPanel(key);
}

void DockArea::addSidePanel(Panel* panel)
{
    m_sidePanels.append(panel);
    addDockWidget(Qt::RightDockWidgetArea, panel);
    panel->hide();
    connect(panel->toggleViewAction(), &QAction::toggled, this, &DockArea::shareOutSpace, Qt::QueuedConnection);
}

bool DockArea::adoptLayout(const QString& name)
{
    const std::vector<PanelLayout> layouts = panelLayouts(isShort(*screen()));
    const auto found = std::ranges::find(layouts, name, &PanelLayout::name);
    if (found == layouts.end())
        return false;
    m_layout = *found;
    emit layoutChanged();
    return true;
}

bool DockArea::applyLayout(const QString& name)
{
    if (!adoptLayout(name))
        return false;
    emit wanted();
    QWidget* typedIn = window()->focusWidget();
    for (Panel* each : std::as_const(m_panels))
        removeDockWidget(each);
    // A tabbed dock cannot be split, so columns come first, then rows, then tabs.
    const auto head = [this](const PanelLayout::Stack& stack) { return panel((stack.shown + stack.closed).first()); };
    Panel* left = nullptr;
    for (const PanelLayout::Column& column : m_layout.columns) {
        Panel* top = head(column.stacks.front());
        left ? splitDockWidget(left, top, Qt::Horizontal) : addDockWidget(Qt::LeftDockWidgetArea, top);
        left = top;
    }
    for (const PanelLayout::Column& column : m_layout.columns) {
        for (size_t row = 1; row < column.stacks.size(); ++row)
            splitDockWidget(head(column.stacks[row - 1]), head(column.stacks[row]), Qt::Vertical);
        for (const PanelLayout::Stack& stack : column.stacks) {
            const QStringList keys = stack.shown + stack.closed;
            for (const QString& key : keys.mid(1))
                tabifyDockWidget(head(stack), panel(key));
            for (const QString& key : keys)
                panel(key)->setVisible(stack.shown.contains(key));
            head(stack)->raise();
        }
    }
    m_hasOwnSizes = false;
    shareOutSpace();
    // Hiding the panels sent the keyboard on to whatever follows them.
    if (isAncestorOf(typedIn))
        (typedIn->isVisible() ? typedIn : m_map)->setFocus();
    return true;
}

QByteArray DockArea::savedLayout() const
{
    QByteArray saved;
    QDataStream(&saved, QIODevice::WriteOnly)
        << qint32(layoutVersion) << m_layout.name << m_hasOwnSizes << saveState(layoutVersion) << isShort(*screen());
    return saved;
}

void DockArea::restoreLayout(const QByteArray& layout)
{
    QDataStream stream(layout);
    qint32 version = 0;
    stream >> version;
    if (version != layoutVersion)
        return;
    QString name;
    bool hasOwnSizes = false;
    QByteArray state;
    bool wasShort = false;
    stream >> name >> hasOwnSizes >> state >> wasShort;
    // A tall screen's rows would not fit a projector, and Wayland ends a program whose maximised window is too large.
    if (isShort(*screen()) && !wasShort) {
        applyLayout(name);
        return;
    }
    // What a side panel shows is not saved, so each stays as it is now.
    QList<Panel*> closed = m_sidePanels;
    closed.removeIf([](const Panel* side) { return !side->isHidden(); });
    if (!restoreState(state, layoutVersion) || !adoptLayout(name))
        return;
    m_hasOwnSizes = hasOwnSizes;
    for (Panel* side : std::as_const(m_sidePanels))
        side->setHidden(closed.contains(side));
    shareOutSpace();
}

bool DockArea::event(QEvent* event)
{
    // The area itself is pressed only on a divider.
    if (event->type() == QEvent::MouseButtonPress && !childAt(static_cast<QMouseEvent*>(event)->pos()))
        m_hasOwnSizes = true;
    const bool handled = QMainWindow::event(event);
    if (event->type() == QEvent::Resize || event->type() == QEvent::Show)
        shareOutSpace();
    return handled;
}

Panel* DockArea::firstOpen(const PanelLayout::Stack& stack) const
{
    for (const QString& key : stack.shown + stack.closed) {
        if (!panel(key)->isHidden())
            return panel(key);
    }
    return nullptr;
}

void DockArea::shareOutSpace()
{
    if (m_hasOwnSizes)
        return;
    const int line = fontMetrics().height();
    DockShares columns;
    for (const PanelLayout::Column& column : m_layout.columns) {
        DockShares rows;
        Panel* top = nullptr;
        for (const PanelLayout::Stack& stack : column.stacks) {
            if (Panel* open = firstOpen(stack)) {
                rows.add(open, stack.share, open->minimumSizeHint().height());
                top = top ? top : open;
            }
        }
        if (top) {
            rows.apply(*this, contentsRect().height(), Qt::Vertical);
            columns.add(top, column.share, 14 * line);
        }
    }
    int wide = contentsRect().width();
    for (Panel* side : std::as_const(m_sidePanels)) {
        if (!side->isHidden()) {
            const int sideWidth = std::clamp(width() * 28 / 100, 20 * line, 30 * line);
            resizeDocks({side}, {sideWidth}, Qt::Horizontal);
            wide -= sideWidth + dockGap;
            break;
        }
    }
    columns.apply(*this, wide, Qt::Horizontal);
}

} // namespace workset
