#include "tests/ui/window_driver.h"
#include "ui/state/state_pacer.h"
#include "ui/window/dock_area.h"

using namespace workset;
using namespace workset::testing;

class PanelsTest : public QObject {
    Q_OBJECT

private slots:
    void onlyRowsInSightAreWorded()
    {
        constexpr int rows = 20'000;
        RowList list;
        list.setUniformRowHeights(true);
        list.resize(300, 200);
        list.show();
        QSet<int> worded;
        list.refill([&] {
            for (int i = 0; i < rows; ++i) {
                list.addTopLevelItem(RowList::lazyRow([&worded, i](QTreeWidgetItem* row) {
                    QVERIFY(!worded.contains(i));
                    worded.insert(i);
                    RowList::setCell(row, 0, QString("row %1").arg(i), {.detail = "more"});
                }));
            }
        });
        list.scrollToBottom();
        list.grab();
        QVERIFY(worded.contains(rows - 1));
        QCOMPARE_LT(worded.size(), 50);
        VERIFY_CONTAINS(list.text(), "\nrow 12345\tmore\n");
    }

    void aMovingRunsStatesAreThinnedOutButNeverItsLast()
    {
        QList<int> shown;
        StatePacer pacer([&](const RunState& state) { shown.append(state.generation); }, nullptr);
        for (const int generation : {1, 2, 3})
            pacer.offer({.isMoving = true, .generation = generation});
        QCOMPARE(shown, QList<int>{1});
        EVENTUALLY(shown.size() == 2);
        pacer.flush();
        pacer.offer({.isMoving = false, .generation = 4});
        QCOMPARE(shown, (QList<int>{1, 3, 4}));
    }

    void aBarHasRoomForWhatTheServerCut()
    {
        QCOMPARE(WindowBar::lengthOf({.window = 600, .unattributed = -3949}), 4549);
        QCOMPARE(WindowBar::lengthOf({.window = 600, .unattributed = 40}), 600);
    }

    void aRestoredBlockIsShownAsPinnedInLaterCalls()
    {
        const WindowDriver ui("demo:auth");
        ui.press(Qt::Key_F10);
        EVENTUALLY(ui.isStillAfter(1) && ui.selection().isPreview());
        const auto isInstructions = [&](const Slot& slot) {
            return ui.trace().blocks[slot.block].kind == BlockKind::Instructions;
        };
        const BlockId block = std::ranges::find_if(ui.selection().window(), isInstructions)->block;
        ui.controller().edit(block, BlockEdit::Offload);
        ui.press(Qt::Key_F10);
        EVENTUALLY(ui.isStillAfter(2) && ui.selection().isPreview());
        QVERIFY(!ui.list("workingSet").text().contains("\tpinned"));
        ui.controller().edit(block, BlockEdit::Restore);
        EVENTUALLY_CONTAINS(ui.list("workingSet").text(), "\trestored");
        ui.press(Qt::Key_F10);
        EVENTUALLY_CONTAINS(ui.list("workingSet").text(), "\tpinned");
    }

    void aTallScreensLayoutIsNotPutOnAShortOne()
    {
        const WindowDriver ui("demo:auth");
        DockArea& docks = ui.window->docks();
        ui.find<Panel>("cache").close();
        QByteArray saved = docks.savedLayout();
        if (saved.back() == 0)
            QSKIP("this screen is not a short one");
        docks.restoreLayout(saved);
        QVERIFY(ui.find<Panel>("cache").isHidden());
        // The last field says whether the screen was short.
        saved.back() = 0;
        docks.restoreLayout(saved);
        QVERIFY(ui.find<Panel>("cache").isVisible());
    }
};

WORKSET_TEST(PanelsTest)
#include "panels_test.moc"
