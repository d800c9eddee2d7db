#include "core/analysis/analyzer.h"
#include "core/analysis/report.h"
#include "core/base/text.h"
#include "tests/ui/window_driver.h"
#include "ui/kit/segments.h"
#include "ui/viewer/text_view.h"

#include <QCheckBox>
#include <QPlainTextEdit>

#include <ranges>

using namespace workset;
using namespace workset::testing;

class WindowTest : public QObject {
    Q_OBJECT

    static void toggle(const WindowDriver& ui, int segment)
    {
        auto& strategy = ui.find<Segments>("strategy");
        QTest::mouseClick(&strategy, Qt::LeftButton, {}, strategy.rectOf(segment).center());
    }

    static BlockId blockOfKind(const WindowDriver& ui, BlockKind kind)
    {
        for (const Slot& slot : ui.selection().window()) {
            if (ui.trace().blocks[slot.block].kind == kind)
                return slot.block;
        }
        return {};
    }

private slots:
    void oneClickFillsEveryPanel()
    {
        const WindowDriver ui("demo:shop");
        ui.click("runButton");
        EVENTUALLY(ui.hasEnded());
        EVENTUALLY_CONTAINS(ui.reply(), "src/middleware/redirect.ts:");
        EVENTUALLY_CONTAINS(ui.list("workingSet").text(), "Cache prefix ends here");
        EVENTUALLY_CONTAINS(ui.list("offloaded").text(), "S-01");
        EVENTUALLY_CONTAINS(ui.list("subagents").text(), "handed back");
        EVENTUALLY_CONTAINS(ui.list("workspace").text(), "redirect.ts");
        EVENTUALLY_CONTAINS(ui.label("blockFacts"), "cited in the answer");
        EVENTUALLY_CONTAINS(ui.label("admittedAside"), "Eager: ");
        VERIFY_CONTAINS(ui.label("cacheSplit"), "read");

        // The figures on screen are those of the saved file.
        const Json totals =
            reportJson(must(analyse(must(readTrace(ui.selection().run().tracePath)))), firstBranch, false)["totals"];
        QCOMPARE(ui.label("admittedFigure"), formatCount(*totals["admitted"].integer()));
        QCOMPARE(ui.label("processedFigure"), formatCount(*totals["processed"].integer()));
        QCOMPARE(ui.label("costFigure"), formatCost(totals["cost_usd"].number()));
        QVERIFY(ui.window->minimumSizeHint().width() <= 1280 && ui.window->minimumSizeHint().height() <= 680);
    }

    void stepToggleRunSelectAndReopen()
    {
        const WindowDriver ui("demo:auth");
        ui.click("stepButton");
        EVENTUALLY(ui.isStillAfter(1));
        ui.click("stepButton");
        EVENTUALLY(ui.isStillAfter(2) && ui.selection().isPreview());

        toggle(ui, 0);
        EVENTUALLY_CONTAINS(ui.mapText(), "JIT → Eager: ");
        VERIFY_CONTAINS(ui.mapText(), "cached tokens lost");
        EVENTUALLY_CONTAINS(ui.list("workingSet").text(), "9 preloaded files");
        EVENTUALLY(ui.label("workspaceSummary") == "10 of 10 files in the window");
        QCOMPARE(ui.callsMade(), 2);
        const QString previewed = ui.label("windowFigure");

        ui.click("runButton");
        EVENTUALLY(ui.hasEnded());
        QCOMPARE(ui.trace().strategyNameOf(CallId{1}), "jit");
        QCOMPARE(ui.trace().strategyNameOf(CallId{2}), "eager");
        QCOMPARE(formatCount(ui.selection().snapshot().figures[CallId{2}].window), previewed);

        auto& map = ui.find<ContextMap>();
        const BlockId preload = blockOfKind(ui, BlockKind::Preload);
        QTest::mouseClick(map.viewport(), Qt::LeftButton, {}, map.pointOf(CallId{2}, preload));
        QCOMPARE(ui.label("blockTitle"), "src/app.ts");
        VERIFY_CONTAINS(ui.find<TextView>().document().text, "express");
        VERIFY_CONTAINS(ui.label("cacheVerdict"), "files entered ahead of the history");
        ui.press(Qt::Key_Up);
        QCOMPARE(ui.find<Panel>("workingSet").heading(), "Working set · call 2");
        VERIFY_CONTAINS(ui.label("blockFacts"), "not in this call's window");
        ui.press({"Alt+Down"});
        QCOMPARE(ui.selection().call(), CallId{2});

        const QString rows = ui.mapText();
        const WindowDriver reopened(ui.selection().run().tracePath);
        QVERIFY(!reopened.selection().run().workspace);
        QCOMPARE(reopened.mapText(), rows);
        EVENTUALLY_CONTAINS(reopened.reply(), "src/middleware/redirect.ts:");
        EVENTUALLY_CONTAINS(reopened.list("workspace").text(), "cookies.ts");
        QVERIFY(!reopened.find("runButton").isEnabled());
    }

    void theToggleWorksBeforeDuringAndAfterARun()
    {
        const WindowDriver ui("demo:auth");
        const QString lean = ui.label("windowFigure");
        toggle(ui, 0);
        EVENTUALLY(ui.label("windowFigure") != lean);
        toggle(ui, 1);
        EVENTUALLY(ui.label("windowFigure") == lean);

        // So slow that the run cannot pass the test.
        ui.controller().runner().setPace(600000);
        ui.click("runButton");
        EVENTUALLY(ui.callsMade() == 1);
        toggle(ui, 0);
        QVERIFY(ui.selection().run().isMoving);
        ui.controller().runner().setPace(0);
        EVENTUALLY(ui.hasEnded());
        QCOMPARE(ui.trace().strategyNameOf(CallId{1}), "eager");
        QVERIFY(!ui.selection().isPreview());

        toggle(ui, 1);
        EVENTUALLY_CONTAINS(ui.mapText(), "Eager → JIT: ");
        ui.press({"Ctrl+K"});
        ui.type("Where is the returnTo cookie set?");
        const int before = ui.callsMade();
        ui.press(Qt::Key_Return);
        EVENTUALLY(ui.callsMade() > before && ui.hasEnded());
        QCOMPARE(ui.trace().strategyNameOf(CallId{before}), "jit");
    }

    void pauseStopAndContinue()
    {
        const WindowDriver ui("demo:auth");
        ui.controller().runner().setPace(600000);
        ui.click("runButton");
        EVENTUALLY(ui.callsMade() == 1);
        QCOMPARE(ui.find<QPushButton>("runButton").text(), "Pause");
        ui.click("runButton");
        EVENTUALLY(ui.isStillAfter(1));
        ui.click("stopButton");
        EVENTUALLY(ui.hasEnded(Rule::Stopped));
        QCOMPARE(ui.find<QPushButton>("runButton").text(), "Continue");
        ui.controller().runner().setPace(0);
        ui.click("runButton");
        EVENTUALLY(ui.hasEnded());
    }

    void editsShowInThePreviewAndCanBeUndone()
    {
        const WindowDriver ui("demo:auth");
        ui.press(Qt::Key_F10);
        EVENTUALLY(ui.isStillAfter(1) && ui.selection().isPreview());
        const QString untouched = ui.label("windowFigure");
        ui.selection().selectBlock(ui.selection().call(), blockOfKind(ui, BlockKind::Instructions));
        ui.press({"Alt+O"});
        EVENTUALLY_CONTAINS(ui.mapText(), "Your edit: ");
        EVENTUALLY_CONTAINS(ui.list("offloaded").text(), "S-01 CLAUDE.md");
        ui.press({"Ctrl+1"});
        ui.press({"Ctrl+Z"});
        EVENTUALLY(ui.label("windowFigure") == untouched);

        ui.press({"Alt+S"});
        ui.find<QPlainTextEdit>().setPlainText("Be brief.");
        ui.dialog()->accept();
        EVENTUALLY_CONTAINS(ui.label("cacheVerdict"), "System prompt changed");

        ui.press({"Alt+A"});
        ui.press({"Ctrl+A"});
        ui.type("nowhere.ts\r");
        VERIFY_CONTAINS(ui.find<QLabel>("error").text(), "not among");
        ui.press({"Ctrl+A"});
        ui.type("src/app.ts");
        ui.dialog()->accept();
        EVENTUALLY_CONTAINS(ui.list("workingSet").text(), "you added it");
    }

    void aBreakpointPausesBeforeTheCacheBreaks()
    {
        const WindowDriver ui("demo:shop");
        ui.press(Qt::Key_F9);
        ui.find<QCheckBox>("cacheBreak").setChecked(true);
        ui.dialog()->accept();
        ui.click("runButton");
        EVENTUALLY_CONTAINS(ui.banner(), "the next call would lose");
        const int before = ui.callsMade();
        QVERIFY(std::ranges::none_of(std::views::iota(0, before), [&](int id) {
            return ui.selection().snapshot().figures[CallId{id}].cacheBreak.has_value();
        }));
        QVERIFY(ui.selection().snapshot().figures[ui.selection().call()].cacheBreak);
        ui.click("stepButton");
        EVENTUALLY(ui.isStillAfter(before + 1));
        QVERIFY(ui.selection().snapshot().figures[CallId{before}].cacheBreak);
    }

    void searchSaysWhenTheModelCouldSeeAText()
    {
        const WindowDriver ui("demo:auth");
        ui.click("runButton");
        EVENTUALLY(ui.hasEnded());
        ui.press({"Ctrl+F"});
        ui.type("careful engineer");
        EVENTUALLY_CONTAINS(ui.list("search").text(), QString("in calls 1–%1").arg(ui.callsMade()));
        EVENTUALLY(ui.selection().sightings() && ui.selection().sightings()->size() == 1);
        ui.type(" from Mars");
        EVENTUALLY(ui.selection().sightings()->isEmpty());
    }

    void aSavedTraceResumesAndNoticesChanges()
    {
        const ScratchFolder folder{{"a.py", "def parse_date(text):\n    return None\n"}, {"b.py", "x = 1\n"}};
        QString path;
        {
            const WindowDriver ui(folder.path());
            ui.type("parse_date returns None");
            ui.press(Qt::Key_F10);
            EVENTUALLY(ui.isStillAfter(1));
            path = ui.selection().run().tracePath;
        }
        folder.write("b.py", "x = 22\n");
        const WindowDriver ui(path);
        ui.press({"Ctrl+R"});
        ui.dialog()->accept();
        EVENTUALLY_CONTAINS(ui.banner(), "1 edited, 0 added, 0 removed");
        ui.click("runButton");
        EVENTUALLY(ui.hasEnded() && ui.firstFileAnswered() == "a.py");
        QCOMPARE(must(readTrace(path)).calls.size(), ui.callsMade());
    }

    void badInputGetsAMessageAndTheRunStays()
    {
        const ScratchFolder folder;
        const WindowDriver ui("demo:auth");
        ui.click("runButton");
        EVENTUALLY(ui.hasEnded());
        const QString rows = ui.mapText();
        const QString path = ui.selection().run().tracePath;

        ui.controller().open(folder.path("gone"));
        EVENTUALLY_CONTAINS(ui.banner(), "gone");
        ui.controller().open(folder.path());
        EVENTUALLY_CONTAINS(ui.banner(), "empty");
        ui.controller().open(folder.write("cut.workset", must(readBytes(path, 100000000)).left(9000)));
        EVENTUALLY_CONTAINS(ui.banner(), "is damaged");
        ui.press({"Ctrl+I"});
        ui.type("src/{a");
        ui.dialog()->accept();
        VERIFY_CONTAINS(ui.find<QLabel>("error").text(), "src/{a");
        ui.dialog()->reject();
        QCOMPARE(ui.mapText(), rows);

        ui.controller().chooseModel({.window = 400});
        EVENTUALLY_CONTAINS(ui.banner(), "The window is too small");
        QCOMPARE(ui.mapText(), rows);
        QCOMPARE(must(readTrace(path)).calls.size(), ui.callsMade());
    }

    void aFollowUpIsFollowedAndFoundFromAnotherBranch()
    {
        const WindowDriver ui("demo:shop");
        ui.click("runButton");
        EVENTUALLY(ui.hasEnded() && ui.list("offloaded").topLevelItemCount() > 0);
        QCOMPARE(ui.find<QPushButton>("runButton").text(), "Run Again");
        QVERIFY(!ui.find("stepButton").isEnabled());
        const int first = ui.callsMade();
        ui.press({"Ctrl+K"});
        ui.type("Who applies the coupon discount?\r");
        EVENTUALLY(ui.callsMade() > first && ui.hasEnded());
        QCOMPARE(ui.selection().call(), ui.selection().calls().back());
        VERIFY_CONTAINS(ui.mapText(), "Follow-up: Who applies");

        ui.controller().forkAt(CallId{1});
        EVENTUALLY(ui.callsMade() == 1);
        EVENTUALLY_CONTAINS(ui.label("cacheVerdict"), "cached by another branch");
        ui.press({"Ctrl+F"});
        ui.type("Who applies the coupon");
        EVENTUALLY_CONTAINS(ui.list("search").text(), "branch 1 · in calls");
        ui.press(Qt::Key_Return);
        EVENTUALLY(ui.selection().run().branch == firstBranch && ui.selection().call() == CallId{first});
    }

    void filesThatDoNotFitAreAnnouncedAndNamed()
    {
        const WindowDriver ui("demo:shop");
        ui.controller().chooseModel({.window = 20000});
        toggle(ui, 0);
        EVENTUALLY_CONTAINS(ui.mapText(), "files left out of the preload");
        EVENTUALLY_CONTAINS(ui.list("workingSet").text(), "files not preloaded");
        RowList& rows = ui.list("workingSet");
        rows.topLevelItem(rows.topLevelItemCount() - 1)->setExpanded(true);
        VERIFY_CONTAINS(rows.text(), "src/middleware/redirect.ts");
    }

    void anEmptyTaskKeepsTheRunOnScreen()
    {
        const WindowDriver ui("demo:auth");
        ui.click("runButton");
        EVENTUALLY(ui.hasEnded());
        const int generation = ui.selection().run().generation;
        ui.press({"Ctrl+L"});
        ui.press(Qt::Key_Delete);
        ui.press(Qt::Key_Return);
        EVENTUALLY_CONTAINS(ui.banner(), "The task is empty");
        QCOMPARE(ui.selection().run().generation, generation);
    }

    void layoutThemeAndPatternsAreRemembered()
    {
        const ScratchFolder folder{{"a.py", "a = 1\n"}, {"b.py", "b = 1\n"}};
        {
            const WindowDriver ui(folder.path());
            ui.press({"Ctrl+I"});
            ui.type("a.*");
            ui.dialog()->accept();
            EVENTUALLY(ui.selection().files().size() == 1);
            ui.find<Panel>("cache").close();
            ui.find<QAction>("darkTheme").trigger();
            ui.window->close();
        }
        applyTheme(ThemeChoice::Light);
        const WindowDriver ui(folder.path(), true);
        QCOMPARE(ui.selection().files().size(), 1);
        QVERIFY(ui.find<Panel>("cache").isHidden());
        QVERIFY(ui.window->palette().color(QPalette::Base).lightness() < 64);
        ui.find<QAction>("resetLayout").trigger();
        QVERIFY(ui.find<Panel>("cache").isVisible());
    }

    void eachRunReadsItsScriptAgain()
    {
        const ScratchFolder folder{{"script.json", R"(["First."])"}};
        const WindowDriver ui("demo:auth");
        ui.controller().chooseModel({.model = "script:" + folder.path("script.json")});
        ui.controller().run();
        EVENTUALLY_CONTAINS(ui.reply(), "First.");
        EVENTUALLY(ui.hasEnded());
        folder.write("script.json", "[");
        ui.controller().run();
        EVENTUALLY_CONTAINS(ui.banner(), "not valid JSON");
        VERIFY_CONTAINS(ui.reply(), "First.");
        folder.write("script.json", R"(["Second."])");
        ui.controller().run();
        EVENTUALLY_CONTAINS(ui.reply(), "Second.");
    }

    void markupFromAModelStaysText()
    {
        const ScratchFolder folder{{"script.json", "[\"<b>See</b> <a href='x'>src/app.ts:3</a> and CLAUDE.md:1\"]"}};
        const WindowDriver ui("demo:auth");
        ui.controller().chooseModel({.model = "script:" + folder.path("script.json")});
        ui.click("runButton");
        EVENTUALLY_CONTAINS(ui.reply(),
                            "<b>See</b> <a href='x'>src/app.ts:3 [never in any window]</a> and CLAUDE.md:1");
        QVERIFY(ui.reply().endsWith("CLAUDE.md:1"));
        ui.press({"Ctrl+9"});
        ui.press(Qt::Key_Tab);
        ui.press(Qt::Key_Return);
        EVENTUALLY(ui.label("blockTitle") == "src/app.ts");
        QCOMPARE(ui.find<TextView>().document().markedLines, QList{3});
    }
};

WORKSET_TEST(WindowTest)
#include "window_test.moc"
