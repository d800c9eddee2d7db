#include "tests/analysis/trace_builder.h"
#include "tests/traffic/harness.h"
#include "tests/ui/window_driver.h"

#include <QFile>

using namespace workset;
using namespace workset::testing;

namespace {

QByteArray loggedLine(Chat& chat, const Json& reply)
{
    const Json line =
        Json::object({{"endpoint", "/v1/messages"}, {"request", chat.body()}, {"reply", Json::array({reply})}});
    chat.add("assistant", reply);
    return line.dump() + '\n';
}

void appendTo(const QString& path, const QByteArray& bytes)
{
    QFile file(path);
    QVERIFY(file.open(QIODevice::Append));
    QCOMPARE(file.write(bytes), bytes.size());
}

} // namespace

class LogTest : public QObject {
    Q_OBJECT
private slots:
    void aLogOpensInThePanelsAndIsFollowed()
    {
        const ScratchFolder folder;
        Chat main;
        const Json read = toolUse("a", "Read", Json::object({{"file_path", "src/<b>cart.js"}}));
        const QString path = folder.write("calls.log", loggedLine(main.say("Why twice?"), read));
        const WindowDriver driver("demo:auth");
        driver.controller().open(path);
        EVENTUALLY(driver.selection().run().isRecording() && driver.callsMade() == 1);
        QCOMPARE(driver.label("recordedTask"), "Why twice?");
        QVERIFY(driver.find("runButton").isHidden());
        QVERIFY(!driver.find<QAction>("resume").isEnabled());

        const QByteArray second = loggedLine(main.result("a", "1\tone\n2\ttwo"), textBlock("It is applied twice."));
        appendTo(path, second.first(30));
        EVENTUALLY_CONTAINS(driver.banner(), "line 2: unfinished");
        appendTo(path, second.sliced(30));
        EVENTUALLY(driver.callsMade() == 2);
        EVENTUALLY_CONTAINS(driver.reply(), "It is applied twice.");
        EVENTUALLY_CONTAINS(driver.list("workspace").text(), "<b>cart.js");

        driver.controller().open("demo:auth");
        EVENTUALLY(!driver.selection().run().isRecording());
        QVERIFY(!driver.find("runButton").isHidden());
    }

    void whatWasPickedWhileALogLoadedStaysPicked()
    {
        const auto logWithCallsAt = [](const std::vector<Millis>& times, bool isPartial) {
            TraceBuilder t;
            for (const Millis time : times)
                t.call({t.block(BlockKind::User, time), t.block(BlockKind::Result, 99)}, {.times = {time}});
            return RunState{
                .snapshot = t.snapshot(), .tracePath = "log", .isPartial = isPartial, .generation = !isPartial};
        };
        const RunState start = logWithCallsAt({10, 20, 30}, true);
        const RunState whole = logWithCallsAt({10, 15, 20, 30, 40}, false);
        Selection selection;
        selection.setRun(start);
        selection.selectBlock(CallId{1}, start.snapshot.trace.windowOf(CallId{1}).front().block);
        selection.setRun(whole);
        QCOMPARE(selection.call(), CallId{2});
        QVERIFY(selection.trace().blocks[selection.block()].content == words(20));

        Selection untouched;
        untouched.setRun(start);
        untouched.setRun(whole);
        QCOMPARE(untouched.call(), CallId{4});
    }

    void theDetailsListEveryWarning()
    {
        const ScratchFolder folder;
        Chat main;
        const WindowDriver driver(
            folder.write("calls", loggedLine(main.say("Go"), textBlock("Done")) + "a\nb\nc\nd\n"));
        EVENTUALLY_CONTAINS(driver.banner(), "line 2: not JSON, skipped (and 3 more warnings)");
        driver.click("recordingDetailsButton");
        EVENTUALLY(driver.dialog());
        VERIFY_CONTAINS(driver.find<RowList>("recordingEvents").text(), "line 5: not JSON, skipped");
    }

    void aFileThatIsNoLogLeavesTheRun()
    {
        const ScratchFolder folder;
        const WindowDriver driver("demo:auth");
        driver.controller().open(folder.write("notes.txt", "Only words."));
        EVENTUALLY_CONTAINS(driver.banner(), "nor a log that Workset knows");
        QVERIFY(driver.selection().run().workspace);
    }
};

WORKSET_TEST(LogTest)
#include "log_test.moc"
