#include "core/lessons/lesson_catalogue.h"
#include "tests/present/stage_driver.h"
#include "ui/window/dock_area.h"

#include <QMenu>
#include <QScrollBar>

using namespace workset;
using namespace workset::testing;

namespace {

const QByteArray twoSteps = R"(title: Cats & <i>dogs</i>
summary: Two steps.
runs:
  eager: {label: All at once, workspace: "demo:auth", strategy: eager}
  jit: {label: Bit by bit, workspace: "demo:auth", strategy: jit}
steps:
  - title: Guess
    show: {run: jit, panel: cache}
    text: "${jit.admitted} tokens <b>entered</b>."
    ask: Which admits less?
    options:
      - {text: Eager, value: eager.admitted}
      - {text: JIT, value: jit.admitted}
    right: lowest
    reveal: Fetching wins.
    compare:
      - {title: Processed, measure: processed, runs: [eager, jit]}
    notes: Let them vote.
  - title: Afterwards
    show: {panel: reply}
    text: That is all.
)";

QString pageOf(const StageDriver& ui)
{
    return QString("%1, step %2").arg(ui.player().title()).arg(ui.player().page().step + 1);
}

} // namespace

class LessonViewsTest : public QObject {
    Q_OBJECT
private slots:
    void thePanelIsWorkedByKeysAndGivesTheLayoutBack()
    {
        const ScratchFolder folder;
        const StageDriver ui("demo:auth");
        DockArea& docks = ui.window->docks();
        docks.applyLayout("debug");
        ui.openLesson(folder.write("two.yaml", twoSteps));
        QCOMPARE(ui.banner(), QString());
        QCOMPARE(docks.layoutName(), "learn");
        QVERIFY(docks.panel("cache")->isHighlighted() && docks.panel("cache")->isVisible());
        QCOMPARE(ui.panel().heading(), "Cats & <i>dogs</i>");
        QCOMPARE(ui.label("lessonStatus"), "Step 1 of 2");
        const QString admitted = ui.label("admittedFigure");
        VERIFY_CONTAINS(ui.inPanel("stepText"), admitted + " tokens <b>entered</b>.");
        const auto& text = *ui.panel().findChild<ProseView*>("stepText");
        VERIFY_CONTAINS(text.explanationAt({6, 8}), "Formula: jit.admitted");
        VERIFY_CONTAINS(text.explanationAt({6, 8}), entryOf(Basis::Counted).explanation.toHtmlEscaped());
        QCOMPARE(text.explanationAt({60, 8}), QString());
        QCOMPARE(ui.inPanel("reveal") + ui.inPanel("teachersNotes"), QString());

        ui.press(Qt::Key_1);
        ui.press(Qt::Key_Return);
        EVENTUALLY_CONTAINS(ui.inPanel("verdict"), "Not this time");
        VERIFY_CONTAINS(ui.inPanel("option1"), "Wrong");
        VERIFY_CONTAINS(ui.inPanel("option2"), "Right · " + admitted);
        VERIFY_CONTAINS(ui.inPanel("comparisons"), "Bit by bit · " + ui.label("processedFigure"));
        ui.click("showNotes");
        VERIFY_CONTAINS(ui.inPanel("teachersNotes"), "Let them vote.");

        ui.press(Qt::Key_PageUp);
        EVENTUALLY(ui.inPanel("verdict").isEmpty());
        ui.press(Qt::Key_2);
        ui.press(Qt::Key_F12);
        EVENTUALLY_CONTAINS(ui.inPanel("verdict"), "You predicted it.");
        ui.press(Qt::Key_PageDown);
        EVENTUALLY_CONTAINS(ui.inPanel("stepTitle"), "Afterwards");
        QVERIFY(!docks.panel("cache")->isHighlighted());
        VERIFY_CONTAINS(ui.label("lessonStatus"), "Predictions right: ");

        ui.press(Qt::Key_Return);
        EVENTUALLY(!ui.player().isOpen());
        QVERIFY(ui.panel().isHidden());
        QCOMPARE(docks.layoutName(), "debug");
    }

    void closingTheWindowInALessonKeepsTheUsersLayout()
    {
        const ScratchFolder folder;
        {
            const StageDriver ui("demo:auth");
            ui.window->docks().applyLayout("hunt");
            ui.openLesson(folder.write("two.yaml", twoSteps));
            ui.present();
            ui.window->close();
        }
        const StageDriver again("demo:auth", true);
        QCOMPARE(again.window->docks().layoutName(), "hunt");
        QVERIFY(again.panel().isHidden());
    }

    void theStageShowsTheStepAndKeepsTheNotesFromTheClass()
    {
        const ScratchFolder folder;
        const StageDriver ui("demo:auth");
        ui.openLesson(folder.write("two.yaml", twoSteps));
        ui.click("showNotes");
        ui.present();
        VERIFY_CONTAINS(ui.onStage("stageHeader"), "Guess");
        VERIFY_CONTAINS(ui.onStage("stageDetail"), "Read from the cache");
        VERIFY_CONTAINS(ui.onStage("bases"), "Counted: " + ui.label("admittedFigure"));
        ui.hit(Qt::Key_2);
        ui.hit(Qt::Key_PageDown);
        VERIFY_CONTAINS(ui.onStage("verdict"), "You predicted it.");
        VERIFY_CONTAINS(ui.onStage("stageComparisons"), "All at once · ");
        QCOMPARE(ui.onStage("teachersNotes"), QString());
        VERIFY_CONTAINS(ui.inPanel("teachersNotes"), "Let them vote.");
        ui.hit(Qt::Key_PageDown);
        VERIFY_CONTAINS(ui.onStage("stepText"), "That is all.");
        VERIFY_CONTAINS(ui.onStage("stageDetail"), "src/middleware/redirect.ts:");
    }

    void longWordsAreShownAScreenAtATime()
    {
        const ScratchFolder folder;
        const StageDriver ui("demo:auth");
        const QByteArray lesson =
            QByteArray(twoSteps).replace("That is all.", QByteArray("Many words. ").repeated(250)) +
            "  - {title: Last, text: Done.}\n";
        ui.openLesson(folder.write("long.yaml", lesson));
        ui.player().goTo(1);
        ui.present();
        const auto& words = ui.find<WordsCard>();
        QVERIFY(words.hasMore());
        for (int presses = 0; words.hasMore() && presses < 20; ++presses) {
            ui.hit(Qt::Key_PageDown);
            QCOMPARE(ui.player().page().step, 1);
        }
        ui.hit(Qt::Key_PageDown);
        QCOMPARE(ui.player().page().step, 2);
    }

    void theMenuListsALessonThatIsSavedLater()
    {
        const StageDriver ui("demo:auth");
        auto& menu = ui.find<QMenu>("lessons");
        QCOMPARE(menu.actions().size(), builtInLessonNames().size());
        QVERIFY(QDir().mkpath(userLessonFolder()));
        VERIFY_OK(writeFile(userLessonFolder() + "/pets.yaml", twoSteps));
        menu.popup({});
        menu.close();
        auto& action = ui.find<QAction>("lesson-pets");
        QCOMPARE(action.text(), "Cats && <i>dogs</i>");
        QCOMPARE(action.statusTip(), "Two steps.");
        action.trigger();
        EVENTUALLY_CONTAINS(ui.inPanel("stepTitle"), "Guess");
    }

    void everyPageOfEveryLessonFitsTheProjector()
    {
        const StageDriver ui("demo:auth");
        ui.present();
        int pages = 0;
        for (const LessonEntry& lesson : lessonCatalogue()) {
            ui.openLesson(lesson.path);
            QCOMPARE(ui.player().title(), lesson.title);
            for (bool goesOn = true; goesOn; ++pages) {
                const LessonPage& page = ui.player().page();
                QVERIFY2(!ui.find<WordsCard>().hasMore(), qUtf8Printable(pageOf(ui)));
                const bool showsPanel =
                    !ui.onStage(page.panel == "tokens" ? QString("stageFigures") : "stageDetail").isEmpty();
                QVERIFY2(page.panel.isEmpty() || showsPanel, qUtf8Printable(pageOf(ui)));
                QCOMPARE(ui.onStage("stageChart").isEmpty(), !page.chart);
                goesOn = ui.player().canGoForward();
                ui.hit(Qt::Key_1);
                ui.hit(Qt::Key_PageDown);
                QVERIFY2(pages < 500, "the lessons do not end");
            }
        }
        QVERIFY(pages > 0);
    }
};

WORKSET_TEST(LessonViewsTest)
#include "lesson_views_test.moc"
