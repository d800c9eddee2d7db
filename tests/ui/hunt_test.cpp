#include "core/base/text.h"
#include "core/capture/export/hunt_markdown.h"
#include "core/models/human/hand_command.h"
#include "core/tools/tool.h"
#include "tests/ui/window_driver.h"
#include "ui/viewer/text_view.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QFileInfo>

using namespace workset;
using namespace workset::testing;

class HuntTest : public QObject {
    Q_OBJECT
private slots:
    void solvesTheDemoByKeyboardHandsOverAndForks()
    {
        const WindowDriver ui("demo:auth");
        ui.press({"Ctrl+M"});
        ui.type("gr\t/admin src -F");
        EVENTUALLY_CONTAINS(ui.label("price"), "Enter admits ");
        const QString price = ui.label("price").section(u' ', 2, 2);
        QCOMPARE(ui.callsMade(), 0);
        ui.press(Qt::Key_Return);
        EVENTUALLY(ui.isStillAfter(1) && ui.selection().isPreview());
        QCOMPARE(formatCount(ui.selection().sizes().back()), price);
        QCOMPARE(ui.trace().calls[CallId{0}].model, "me");

        // Walk down the hits. Each drafts the command that reads around it.
        ui.press({"Ctrl+3"});
        const auto& command = ui.find<QLineEdit>("command");
        for (int line = 0; line < 30 && !command.text().contains("redirect.ts"); ++line)
            ui.press(Qt::Key_Down);
        VERIFY_CONTAINS(command.text(), "read src/middleware/redirect.ts:");
        const QString place = command.text().section(u' ', 1);
        ui.press({"Ctrl+K"});
        ui.press(Qt::Key_Return);
        EVENTUALLY(ui.isStillAfter(2));

        ui.press({"Ctrl+M"});
        ui.press(Qt::Key_F5);
        EVENTUALLY(ui.hasEnded() && ui.firstFileAnswered() == "src/middleware/redirect.ts");
        VERIFY_CONTAINS(ui.mapText(), "Me → Offline explorer");
        const int explorersCalls = ui.callsMade();

        // Go back to where the explorer took over, and finish by hand instead.
        ui.press({"Ctrl+1"});
        ui.press(Qt::Key_Home);
        ui.press(Qt::Key_Down);
        ui.press(Qt::Key_Down);
        QCOMPARE(ui.selection().call(), CallId{2});
        ui.press({"Ctrl+Shift+F"});
        EVENTUALLY(ui.selection().run().branch == BranchId{1} && ui.callsMade() == 2);
        ui.press({"Ctrl+M"});
        ui.type("answer " + place + " ignores the returnTo cookie\r");
        EVENTUALLY(ui.hasEnded() && ui.selection().overview().answer);
        EVENTUALLY_CONTAINS(ui.reply(), place + " ignores the returnTo cookie");

        const Trace saved = must(readTrace(ui.selection().run().tracePath));
        QCOMPARE(int(saved.callsOf(firstBranch).size()), explorersCalls);
        QCOMPARE(int(saved.callsOf(BranchId{1}).size()), 3);
        QCOMPARE(answerOf(saved, saved.callsOf(BranchId{1}))->files(), QStringList{"src/middleware/redirect.ts"});

        ui.find<QComboBox>("branches").setFocus();
        ui.press(Qt::Key_Up);
        EVENTUALLY(ui.selection().run().branch == firstBranch && ui.callsMade() == explorersCalls);
    }

    void aSubagentStartedByHandRunsToItsReport()
    {
        const WindowDriver ui("demo:auth");
        ui.press({"Ctrl+M"});
        ui.type("explore where is the returnTo cookie set\r");
        EVENTUALLY_CONTAINS(ui.list("subagents").text(), "handed back");
        VERIFY_CONTAINS(ui.list("subagents").text(), "where is the returnTo cookie set");
        EVENTUALLY(!ui.selection().run().isMoving);
        QCOMPARE(ui.selection().run().activeAgent, mainAgent);
        QCOMPARE(ui.trace().calls[CallId{ui.callsMade() - 1}].role, CallRole::Subagent);
    }

    void logsBookmarksEditorAndExport()
    {
        const ScratchFolder folder{{"app/my dates.py", "import re\n\ndef parse(text):\n    return int(text)  # ```\n"}};
        const ScratchFolder outside;
        const WindowDriver ui(folder.path());
        ui.type("Why does parse fail?");
        ui.press({"Ctrl+M"});
        QApplication::clipboard()->setText(
            "Traceback:\r\n  File \"/srv/site/app/my dates.py\", line 4, in parse\r\nValueError");
        ui.press({"Ctrl+Shift+V"});
        auto& log = ui.find<LinkedText>("log");
        EVENTUALLY_CONTAINS(log.toPlainText(), "ValueError");
        log.setFocus();
        ui.press(Qt::Key_Tab);
        ui.press(Qt::Key_Return);
        EVENTUALLY_CONTAINS(ui.label("blockFacts"), "Browsing");
        QCOMPARE(ui.find<QLineEdit>("command").text(), "read path=\"app/my dates.py:4\"");
        EVENTUALLY(ui.label("workspaceSummary") == "0 of 1 file in the window");

        const QString editor = outside.write("editor", "#!/bin/sh\nprintf '%s|' \"$@\" > \"$0.args\"\n");
        QFile::setPermissions(editor, QFile::ReadOwner | QFile::ExeOwner);
        ui.controller().preferences().setEditorCommand(editor + " +{line} {file}");
        ui.press({"Ctrl+E"});
        EVENTUALLY(QFileInfo(editor + ".args").size() > 0);
        QCOMPARE(must(readText(editor + ".args")), ("+4|" + folder.path("app/my dates.py|")).toUtf8());

        ui.press({"Ctrl+B"});
        ui.type("no check for letters\r");
        EVENTUALLY_CONTAINS(ui.list("hunt").text(), "my dates.py:4\tno check for letters");
        ui.click("addLog");
        EVENTUALLY_CONTAINS(ui.list("workingSet").text(), "you added it");
        ui.press({"Ctrl+K"});
        ui.press(Qt::Key_Return);
        EVENTUALLY(ui.isStillAfter(1));
        ui.type("answer app/my dates.py:4\r");
        EVENTUALLY(ui.hasEnded());

        const QString markdown =
            huntMarkdown(must(analyse(must(readTrace(ui.selection().run().tracePath)))), firstBranch);
        VERIFY_CONTAINS(markdown,
                        "`app/my dates.py:4` no check for letters\n\n````text\n    return int(text)  # ```\n````");
        VERIFY_CONTAINS(markdown, "- Call 1, `me`: `read app/my dates.py");
        QVERIFY(!markdown.contains("never in any window"));
    }

    void commandsBecomeToolCalls_data()
    {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("arguments");
        QTest::newRow("in order") << "grep \\d+ src"
                                  << "{\"pattern\":\"\\\\d+\",\"path\":\"src\"}";
        QTest::newRow("named") << "grep \"a = b\" -i context=2"
                               << "{\"pattern\":\"a = b\",\"ignore_case\":true,\"context\":2}";
        QTest::newRow("a number as text") << "grep 404"
                                          << "{\"pattern\":\"404\"}";
        QTest::newRow("around") << "read a.ts:4"
                                << "{\"path\":\"a.ts\",\"offset\":1,\"limit\":14}";
        QTest::newRow("range") << "read a.ts:20-30"
                               << "{\"path\":\"a.ts\",\"offset\":20,\"limit\":11}";
        QTest::newRow("bare") << " list "
                              << "{}";
        QTest::newRow("prose") << "explore why is \"x\" set"
                               << "{\"task\":\"why is \\\"x\\\" set\"}";
        QTest::newRow("unknown") << "rm a"
                                 << "Start with one of";
        QTest::newRow("surplus") << "glob a b c"
                                 << "no use for “c”";
    }
    void commandsBecomeToolCalls()
    {
        QFETCH(QString, typed);
        QFETCH(QString, arguments);
        std::vector<ToolDefinition> tools;
        for (const QString& name : toolNames())
            tools.push_back(toolDefinition(name, {}));
        const Result<Reply> reply = parseHandCommand(typed, tools);
        VERIFY_CONTAINS(reply ? QString::fromUtf8(reply->parts.front().content.bytes()) : reply.error().message,
                        arguments);
    }
};

WORKSET_TEST(HuntTest)
#include "hunt_test.moc"
