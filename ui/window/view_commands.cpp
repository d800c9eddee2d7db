#include "core/base/tr.h"
#include "ui/panels/before_after_dialog.h"
#include "ui/panels/block_panel.h"
#include "ui/panels/cache_view.h"
#include "ui/window/menus.h"

#include <QActionGroup>

namespace workset {
namespace {

void addLayouts(const Workbench& bench, QMenu* menu)
{
    auto* group = new QActionGroup(&bench.menus);
    const QStringList keys{"F2", "F3", "F4", "F6"};
    for (const PanelLayout& layout : panelLayouts()) {
        QAction* action = bench.menus.add(menu, layout.name + "Layout", Tr::tr("Layout: %1").arg(layout.title),
                                          {keys.value(group->actions().size())},
                                          [bench, name = layout.name] { bench.docks.applyLayout(name); });
        action->setStatusTip(layout.purpose);
        action->setCheckable(true);
        group->addAction(action);
        const auto follow = [bench, action, name = layout.name] {
            action->setChecked(bench.docks.layoutName() == name);
        };
        QObject::connect(&bench.docks, &DockArea::layoutChanged, action, follow);
        follow();
    }
    bench.menus.add(menu, "resetLayout", Tr::tr("&Reset Layout"), {{"Ctrl+Shift+0"}},
                    [bench] { bench.docks.resetLayout(); });
}

void addPanels(const Workbench& bench, QMenu* menu)
{
    const QString keys = "123456789DHG";
    QMenu* goTo = menu->addMenu(Tr::tr("&Go to Panel"));
    QMenu* shown = menu->addMenu(Tr::tr("Panels &Shown"));
    for (Panel* panel : bench.docks.panels()) {
        const QString key = keys.mid(goTo->actions().size(), 1);
        bench.menus.add(goTo, "goTo-" + panel->objectName(), panel->windowTitle(), {"Ctrl+" + key},
                        [bench, panel] { bench.docks.reveal(*panel); });
        panel->toggleViewAction()->setShortcut({"Ctrl+W, " + key});
        shown->addAction(panel->toggleViewAction());
    }
}

void addDetails(const Workbench& bench, QMenu* menu)
{
    Selection& selection = bench.controller.selection();
    const auto hasCall = [&selection] { return bool(selection.call()); };
    const auto addTab = [&](BlockPanel::Tab tab, const QString& name, const QString& text, const QString& key) {
        const auto show = [bench, tab] {
            bench.docks.showPanel("block");
            bench.docks.findChild<BlockPanel*>()->showTab(tab);
        };
        bench.menus.add(menu, name, text, {key}, show, hasCall);
    };
    addTab(BlockPanel::TextTab, "blockText", Tr::tr("Block as &Text"), "Alt+1");
    addTab(BlockPanel::TokensTab, "blockTokens", Tr::tr("Block as To&kens"), "Alt+2");
    addTab(BlockPanel::RequestTab, "wholeRequest", Tr::tr("&Whole Request"), "Alt+3");
    bench.menus.add(
        menu, "explainCache", Tr::tr("Explain the &Cache…"), {{"F7"}},
        [bench, &selection] { showCacheView(&bench.window, selection); }, hasCall);
    bench.menus.add(
        menu, "beforeAndAfter", Tr::tr("Before and &After…"), {{"Shift+F7"}},
        [bench, &selection] { showBeforeAndAfter(bench.controller, selection.block(), &bench.window); },
        [&selection] { return selection.block() && reductionKindOf(selection.trace().blocks[selection.block()]); });
}

void addThemes(const Workbench& bench, QMenu* menu)
{
    auto* group = new QActionGroup(&bench.menus);
    Preferences& preferences = bench.controller.preferences();
    const auto addTheme = [&](ThemeChoice choice, const QString& text, const QString& keys) {
        QAction* action = bench.menus.add(menu, keyOf(choice) + "Theme", text, {keys}, [&preferences, choice] {
            preferences.setThemeChoice(choice);
            applyTheme(choice);
        });
        action->setCheckable(true);
        action->setChecked(choice == preferences.themeChoice());
        group->addAction(action);
    };
    addTheme(ThemeChoice::System, Tr::tr("S&ystem Theme"), "Ctrl+J, S");
    addTheme(ThemeChoice::Light, Tr::tr("&Light"), "Ctrl+J, L");
    addTheme(ThemeChoice::Dark, Tr::tr("&Dark"), "Ctrl+J, D");
}

} // namespace

void addViewCommands(const Workbench& bench, QMenu* menu)
{
    Menus& menus = bench.menus;
    Selection& selection = bench.controller.selection();
    ContextMap& map = bench.docks.map();
    menus.add(menu, "previousCall", Tr::tr("&Previous Call"), {{"Alt+Up"}, {"Ctrl+Left"}},
              [&selection] { selection.stepCall(-1); });
    menus.add(menu, "nextCall", Tr::tr("&Next Call"), {{"Alt+Down"}, {"Ctrl+Right"}},
              [&selection] { selection.stepCall(1); });
    menu->addSeparator();
    addDetails(bench, menu);
    menu->addSeparator();
    menus.add(menu, "zoomIn", Tr::tr("Zoom &In"), {{"Ctrl++"}, {"Ctrl+="}}, [&map] { map.zoomBy(1.5); });
    menus.add(menu, "zoomOut", Tr::tr("Zoom &Out"), {{"Ctrl+-"}}, [&map] { map.zoomBy(1 / 1.5); });
    menus.add(menu, "zoomFit", Tr::tr("&Fit"), {{"Ctrl+0"}}, [&map] { map.zoomBy(0); });
    menu->addSeparator();
    addLayouts(bench, menu);
    addPanels(bench, menu);
    menu->addSeparator();
    addThemes(bench, menu);
}

} // namespace workset
