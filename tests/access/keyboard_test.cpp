#include "tests/ui/window_driver.h"
#include "ui/dialogs/cost_waterfall.h"
#include "ui/kit/tab_order.h"
#include "ui/lab/experiment_view.h"
#include "ui/lab/lab_window.h"
#include "ui/lab/maps_view.h"
#include "ui/panels/agent_lanes.h"
#include "ui/panels/cache_lanes.h"
#include "ui/panels/growth_chart.h"
#include "ui/viewer/text_view.h"
#include "ui/window/dock_area.h"

using namespace workset;
using namespace workset::testing;

class KeyboardTest : public QObject {
    Q_OBJECT

    /// What a screen reader is told after the key.
    static QString after(QWidget& view, Qt::Key key)
    {
        QTest::keyClick(&view, key);
        return view.accessibleDescription();
    }

private slots:
    void paintedViewsMoveTheSelectionAndSayWhereItIs()
    {
        const WindowDriver ui("demo:shop");
        ui.controller().run();
        EVENTUALLY(ui.hasEnded());

        auto& map = ui.find<ContextMap>();
        VERIFY_CONTAINS(after(map, Qt::Key_Home), "call 1: glob");
        VERIFY_CONTAINS(after(map, Qt::Key_Down), "call 2: grep");
        VERIFY_CONTAINS(map.accessibleDescription(), "written, simulated");
        ui.selection().selectBlock(CallId{1}, ui.selection().window().front().block);
        VERIFY_CONTAINS(after(map, Qt::Key_Left), "\ntools · ");

        VERIFY_CONTAINS(after(ui.find<GrowthChart>(), Qt::Key_Right), "call 3\ntools: ");
        VERIFY_CONTAINS(after(ui.find<CacheLanes>(), Qt::Key_Up), "\n2\nWindow: ");
        QCOMPARE(ui.selection().call(), CallId{1});

        auto& lanes = ui.find<AgentLanes>();
        ui.selection().selectCall(CallId{2});
        EVENTUALLY_CONTAINS(lanes.accessibleDescription(), "Call 3 · main");
        VERIFY_CONTAINS(after(lanes, Qt::Key_Down), "Call 4 · explore-1");
        VERIFY_CONTAINS(after(lanes, Qt::Key_Right), "Call 5 · explore-1");
        VERIFY_CONTAINS(after(lanes, Qt::Key_Up), " · main");
    }

    void theViewerSaysItsLine()
    {
        TextView view;
        view.setPlaceholder("Nothing yet.");
        QCOMPARE(view.accessibleDescription(), "Nothing yet.");
        view.setDocument({.text = "one\ntwo\nthree\n", .markedLines = {2}});
        QCOMPARE(view.accessibleDescription(), "Marked line 2: two");
        QCOMPARE(after(view, Qt::Key_Down), "Line 3: three");
    }

    void theLabAndTheWaterfall()
    {
        const WindowDriver ui("demo:auth");
        ui.press({"Ctrl+Shift+C"});
        auto& lab = ui.find<LabWindow>();
        EVENTUALLY(lab.current().state() == ExperimentView::State::Done);
        auto& maps = *lab.current().findChild<MapsView*>();
        VERIFY_CONTAINS(after(maps, Qt::Key_Right), "JIT, ");
        VERIFY_CONTAINS(after(maps, Qt::Key_Down), "\nCall 2: ");

        auto& table = *lab.findChild<RowList*>("comparison");
        const auto traceAt = [&](int row) { return table.topLevelItem(row)->data(0, Qt::UserRole).toString(); };
        const QStringList traces{traceAt(0), traceAt(1)};
        lab.activateWindow();
        table.setFocus();
        EVENTUALLY(table.hasFocus());
        QTest::keySequence(&table, {"Alt+Right, Alt+Right"});
        QVERIFY(table.text().startsWith("JIT"));
        QTest::keySequence(&table, {"Alt+Up"});
        QVERIFY(table.text().startsWith("Eager"));
        lab.close();

        ui.find<QAction>("diff").trigger();
        ui.find<QLineEdit>("newTrace").setText(traces[1]);
        ui.type(traces[0]);
        ui.press({"Return"});
        auto& waterfall = ui.find<CostWaterfall>();
        EVENTUALLY(waterfall.accessibleDescription().startsWith("Old"));
        QVERIFY(after(waterfall, Qt::Key_Down).startsWith(waterfall.text().section(u'\n', 1, 1)));
    }

    void tabVisitsWhatIsInSightPanelByPanel()
    {
        const WindowDriver ui("demo:auth");
        ui.window->docks().applyLayout("everything");
        QTest::qWait(20);
        ui.press({"Ctrl+L"});
        QStringList panels;
        for (qsizetype left = tabStopsOf(*ui.window).size(); left > 0; --left) {
            ui.press({"Tab"});
            QVERIFY(ui.window->rect().contains(QApplication::focusWidget()->mapTo(ui.window.get(), QPoint())));
            for (const Panel* panel : ui.window->docks().panels()) {
                if (panel->isAncestorOf(QApplication::focusWidget()) && !panels.endsWith(panel->objectName()))
                    panels += panel->objectName();
            }
        }
        QCOMPARE(QApplication::focusWidget(), &ui.find("task"));
        QCOMPARE(panels.join(u' '), "workspace tokens map workingSet reply block cache offloaded subagents");
    }
};

WORKSET_TEST(KeyboardTest)
#include "keyboard_test.moc"
