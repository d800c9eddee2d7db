#include "tests/lessons/lesson_testing.h"
#include "tests/ui/window_driver.h"
#include "ui/lessons/lesson_player.h"
#include "ui/window/layouts.h"

#include <QSignalSpy>

using namespace workset;
using namespace workset::testing;

class LessonPlayerTest : public QObject {
    Q_OBJECT

    static bool settles(const LessonPlayer& player)
    {
        return QTest::qWaitFor([&] { return !player.isBusy(); }, 60000);
    }

private slots:
    void everyLessonPlaysInTheRealWindow()
    {
        const WindowDriver window("demo:auth");
        LessonPlayer player(window.controller(), nullptr);
        const QSignalSpy problems(&window.controller(), &Controller::problem);
        for (const LessonEntry& entry : lessonCatalogue()) {
            player.open(entry.name);
            for (bool goesOn = entry.name != "class"; goesOn; player.forward()) {
                QVERIFY(settles(player));
                goesOn = player.canGoForward();
                if (player.page().chart)
                    continue;
                const PageScene& scene = *player.page().scene;
                QCOMPARE(window.trace().calls.size(), scene.snapshot.trace.calls.size());
                QCOMPARE(window.selection().call(), scene.call);
                QVERIFY(!scene.block || window.selection().block() == scene.block);
                QCOMPARE(window.selection().isFocusAutomatic(), !scene.block);
                QVERIFY(!scene.block || window.selection().marked() == scene.marked);
                QVERIFY(!window.controller().isEditable());
                QCOMPARE(window.banner(), QString());
            }
            QVERIFY(settles(player));
            QCOMPARE(player.title(), entry.title);
        }
        QCOMPARE(problems.size(), 0);
    }

    void everyPanelThatALessonCanNameExists()
    {
        QStringList keys;
        for (const std::vector<PanelLayout> layouts = panelLayouts(); const auto& column : layouts.front().columns) {
            for (const PanelLayout::Stack& stack : column.stacks)
                keys << stack.shown << stack.closed;
        }
        for (const auto& [name, key] : lessonPanels())
            QVERIFY2(keys.contains(key), qPrintable(name));
    }

    void impatientKeysSkipNothingAndTheScoreIsKept()
    {
        Controller controller;
        LessonPlayer player(controller, nullptr);
        player.open("eager-or-jit");
        QVERIFY(player.isBusy() && !player.isOpen() && settles(player));
        player.forward();
        QVERIFY(settles(player));
        player.choose(1);
        QCOMPARE(player.page().chosen, 1);
        player.forward();
        QVERIFY(settles(player));
        QCOMPARE(player.score(), std::pair(1, 1));
        player.choose(0);
        QCOMPARE(player.page().chosen, 1);

        for (int presses = 0; presses < 3; ++presses)
            player.forward();
        QCOMPARE(player.page().step, 1);
        QVERIFY(settles(player));
        QVERIFY(player.page().step == 2 && !player.page().isRevealed);
        player.choose(1);
        player.forward();
        QVERIFY(settles(player));
        QCOMPARE(player.score(), std::pair(1, 2));
    }

    void aDecisionChangesTheRunOnShow()
    {
        Controller controller;
        LessonPlayer player(controller, nullptr);
        player.open("preload-or-pointer");
        QVERIFY(settles(player));
        player.forward();
        QVERIFY(settles(player));
        const size_t before = controller.selection().window().size();
        player.choose(1);
        QVERIFY(settles(player));
        QCOMPARE(controller.selection().window().size(), before + 1);
    }

    void whatWasOpenComesBack()
    {
        const WindowDriver window("demo:auth");
        Controller& controller = window.controller();
        controller.setTask("Where is returnTo set?");
        controller.chooseStrategy("listing");
        LessonPlayer player(controller, nullptr);
        player.open("eager-or-jit");
        QVERIFY(settles(player));
        QCOMPARE(controller.choices().strategy.name, "eager");
        player.close();
        QCOMPARE(controller.task(), "Where is returnTo set?");
        QCOMPARE(controller.choices().strategy.name, "listing");
        QVERIFY(controller.isEditable());

        player.open("subagents");
        QVERIFY(settles(player));
        player.forward();
        QVERIFY(settles(player));
        controller.setTask("Who clears returnTo?");
        controller.run();
        QVERIFY(!player.isOpen());
        EVENTUALLY(window.callsMade() > 0 && !window.selection().run().isMoving);
        QCOMPARE(window.trace().task(), "Who clears returnTo?");
        QCOMPARE(window.trace().strategyNameOf(CallId{0}), "listing");
        player.open("subagents");
        QVERIFY(settles(player));
        QCOMPARE(player.page().step, 1);
    }

    void aLessonWithAMistakeLeavesTheOpenOne()
    {
        const ScratchFolder folder{{"a.yaml", QByteArray(smallLesson).replace("map", "mpa")}};
        Controller controller;
        LessonPlayer player(controller, nullptr);
        const QSignalSpy problems(&controller, &Controller::problem);
        player.open("subagents");
        QVERIFY(settles(player));
        player.open(folder.path("a.yaml"));
        QVERIFY(settles(player));
        VERIFY_CONTAINS(problems.value(0).value(0).toString(), "a.yaml:13: ");
        QCOMPARE(player.lesson().name, "subagents");
        QVERIFY(player.canGoForward());
    }
};
WORKSET_TEST(LessonPlayerTest)
#include "lesson_player_test.moc"
