#include "tests/loopback/samples.h"
#include "tests/loopback/server.h"
#include "tests/ui/window_driver.h"
#include "ui/lab/experiment_view.h"
#include "ui/lab/lab_fields.h"
#include "ui/lab/lab_window.h"

#include <QHeaderView>

using namespace workset;
using namespace workset::testing;

class LabWindowTest : public QObject {
    Q_OBJECT
    using State = ExperimentView::State;

    static ExperimentView& compareIn(const WindowDriver& ui)
    {
        ui.press({"Ctrl+Shift+C"});
        return ui.find<LabWindow>().current();
    }
    static RowList& tableOf(const ExperimentView& view) { return *view.findChild<RowList*>("comparison"); }
    static MainWindow* windowBeside(const WindowDriver& ui)
    {
        for (QWidget* top : QApplication::topLevelWidgets()) {
            if (top != ui.window.get() && qobject_cast<MainWindow*>(top))
                return static_cast<MainWindow*>(top);
        }
        return nullptr;
    }

private slots:
    void aRowOpensItsTraceBesideTheUsersRun()
    {
        const WindowDriver ui("demo:auth");
        ui.controller().step();
        EVENTUALLY(ui.isStillAfter(1));
        ExperimentView& view = compareIn(ui);
        EVENTUALLY(view.state() == State::Done);
        VERIFY_CONTAINS(view.findChild<QLabel*>("verdict")->text(), "JIT admitted the fewest tokens");
        VERIFY_CONTAINS(view.findChild<LineLabel*>("inputs")->text(), "Workspace: demo:auth");

        RowList& table = tableOf(view);
        QVERIFY(table.text().startsWith("Eager"));
        QTest::mouseClick(table.header()->viewport(), Qt::LeftButton, {}, {table.columnViewportPosition(1) + 30, 8});
        QVERIFY(table.text().startsWith("JIT"));
        QTest::mouseClick(table.viewport(), Qt::LeftButton, {}, {20, 8});
        QVERIFY(windowBeside(ui));
        const Selection& opened = windowBeside(ui)->controller().selection();
        EVENTUALLY(opened.call());
        QCOMPARE(opened.trace().strategyNameOf(CallId{0}), "jit");
        QVERIFY(ui.isStillAfter(1) && ui.selection().run().workspace);
        QCOMPARE(Preferences().recent(), QStringList(ui.selection().run().tracePath));
        QCOMPARE(view.state(), State::Done);
    }

    void savedTracesCompareAndAMissingOneFails()
    {
        const WindowDriver ui("demo:auth");
        ExperimentView& view = compareIn(ui);
        EVENTUALLY(view.state() == State::Done);
        const auto traceAt = [&](int row) { return tableOf(view).topLevelItem(row)->data(0, Qt::UserRole).toString(); };
        const QStringList traces{traceAt(0), traceAt(1)};
        view.findChild<QComboBox*>("source")->setCurrentIndex(1);
        view.findChild<PathField*>()->setPaths({traces[0], "/nowhere.workset"});
        view.run();
        EVENTUALLY(view.state() == State::Failed);
        VERIFY_CONTAINS(view.findChild<Banner*>()->message(), "/nowhere.workset");
        view.findChild<PathField*>()->setPaths(traces);
        view.run();
        EVENTUALLY(view.state() == State::Done);
        VERIFY_CONTAINS(view.findChild<QLabel*>("verdict")->text(), "jit.workset admitted the fewest");
    }

    void closingMidRunCancelsAndKeepsThePartialResult()
    {
        const WindowDriver ui("demo:auth");
        ui.controller().preferences().setPace(600000);
        ExperimentView& view = compareIn(ui);
        EVENTUALLY(view.findChild<RowList*>("comparison"));
        QCOMPARE(view.state(), State::Running);
        view.window()->close();
        EVENTUALLY(view.state() == State::Stopped);
        VERIFY_CONTAINS(view.findChild<Banner*>()->message(), "Cancelled. The result below is partial.");
        // The main window then goes while this one runs.
        view.run();
        QCOMPARE(view.state(), State::Running);
    }

    void aPaidModelShowsItsEstimateFirst()
    {
        const LoopbackServer server([](const ReceivedRequest&) {
            return replyAnswer(Api::Chat,
                               {{sample::text("CLAUDE.md:1")}, Finish::Complete, Usage{.fresh = 900, .output = 9}});
        });
        const WindowDriver ui("demo:auth");
        ui.controller().chooseModel({.model = "chat:tiny",
                                     .baseUrl = server.baseUrl(Api::Chat).toString(),
                                     .profile = ui.controller().setup().seat.profile.name});
        EVENTUALLY(ui.controller().setup().seat.billed);
        ExperimentView& view = compareIn(ui);
        QCOMPARE(view.state(), State::Empty);
        view.run();
        EVENTUALLY(ui.dialog());
        VERIFY_CONTAINS(ui.find<QLabel>("estimate").text(), "Estimated cost: $");
        ui.dialog()->reject();
        EVENTUALLY(view.state() == State::Stopped);
        QVERIFY(server.requests().empty());

        view.run();
        EVENTUALLY(ui.dialog());
        ui.dialog()->accept();
        EVENTUALLY(view.state() == State::Done);
        QCOMPARE(int(server.requests().size()), 2);
    }
};

WORKSET_TEST(LabWindowTest)
#include "lab_window_test.moc"
