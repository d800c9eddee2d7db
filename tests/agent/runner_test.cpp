#include "core/agent/runner.h"
#include "core/base/user_files.h"
#include "tests/agent/rig.h"
#include "tests/loopback/server.h"

#include <QDir>

using namespace workset;
using namespace workset::testing;

namespace {

/// A runner with what it has told its owner.
struct Watched {
    explicit Watched(const Setup& setup = offlineSetup("jit")) : runner(std::make_unique<Runner>(setup))
    {
        QObject::connect(runner.get(), &Runner::stateChanged, runner.get(),
                         [this](const RunState& now) { state = now; });
        QObject::connect(runner.get(), &Runner::failed, runner.get(), [this](const QString& text) { told += text; });
        QObject::connect(runner.get(), &Runner::streamed, runner.get(),
                         [this](const QString& text) { streamed = text; });
    }

    bool reads(const QByteArray& path, const Prompt& prompt = {})
    {
        const qsizetype before = made();
        runner->actByHand(reading(path).reply, prompt);
        return QTest::qWaitFor([&] { return made() > before && !state.isMoving; }, 60000);
    }

    bool hears(const QString& words)
    {
        return QTest::qWaitFor([&] { return !told.filter(words).isEmpty(); }, 60000);
    }

    qsizetype made() const
    {
        const auto& calls = state.snapshot.trace.calls;
        return std::count_if(calls.begin(), calls.end(),
                             [](const Call& call) { return call.status == CallStatus::Ok; });
    }

    RunState state;
    QStringList told;
    QString streamed;
    std::unique_ptr<Runner> runner;
};

/// A run with one call, which is saved to "out/run.workset".
struct SavedRun : Watched {
    SavedRun()
    {
        files.write("out/other.txt", "");
        runner->openWorkspace(workspace.path(), {});
        runner->saveAs(path);
        if (!reads("a.txt", {"Find the cat."}))
            qFatal("the first call was not made");
    }

    const SampleFolder workspace;
    const ScratchFolder files;
    const QString path = files.path("out/run.workset");
};

qint32 callsSavedIn(const QString& path)
{
    return must(readTrace(path)).calls.size();
}

} // namespace

class RunnerTest : public QObject {
    Q_OBJECT
private slots:
    void endingMidStreamKeepsWhatArrived_data()
    {
        QTest::addColumn<bool>("stopsFirst");
        QTest::newRow("stopped") << true;
        QTest::newRow("destroyed") << false;
    }
    void endingMidStreamKeepsWhatArrived()
    {
        QFETCH(bool, stopsFirst);
        const Answer endless = replyAnswer(Api::Chat, saying("The cat is in a.txt.").reply)
                                   .endingBefore("\"stop\"", Answer::Ending::Stall);
        const LoopbackServer server({replyAnswer(Api::Chat, reading("a.txt").reply), endless});
        Setup setup = offlineSetup("jit");
        setup.seat = must(makeSeat(
            {.model = "chat:m", .baseUrl = server.baseUrl(Api::Chat).toString(), .window = 32000}, ProfileLibrary()));
        const SampleFolder workspace;
        const ScratchFolder files;
        Watched run(setup);
        run.runner->openWorkspace(workspace.path(), {});
        run.runner->run({"Find the cat."});
        QTRY_VERIFY_WITH_TIMEOUT(run.streamed.endsWith("a.txt."), 60000);

        // These two wait behind the call.
        run.runner->change([](Session& session) {
            session.journal().recorder().set({"a.txt", 1, "a cat", "here"});
            return Result<>();
        });
        run.runner->saveAs(files.path("copy.workset"));
        if (stopsFirst) {
            run.runner->stop();
            QTRY_COMPARE_WITH_TIMEOUT(run.state.tracePath, files.path("copy.workset"), 60000);
        } else {
            run.runner.reset();
        }

        const Trace trace = must(readTrace(files.path("copy.workset")));
        QCOMPARE(trace.calls.size(), 2);
        const Call& cut = trace.calls[CallId{1}];
        QCOMPARE(cut.status, CallStatus::Cancelled);
        QCOMPARE(trace.blocks[cut.reply.at(0)].content.bytes(), "The cat is in a.txt.");
        QCOMPARE(trace.outcomeOf(firstBranch).rule, Rule::Stopped);
        QCOMPARE(trace.bookmarks.size(), 1);
    }

    void aRemovedFileIsWrittenAgain()
    {
        SavedRun run;
        QVERIFY(QFile::remove(run.path));
        QVERIFY(run.reads("b.txt") && run.hears("written again, whole"));
        QCOMPARE(callsSavedIn(run.path), 2);
    }

    void savingCatchesUpWhenTheFolderIsBack()
    {
        SavedRun run;
        QVERIFY(QDir(run.files.path("out")).removeRecursively());
        QVERIFY(run.reads("b.txt") && run.reads("c.txt") && run.hears("its folder does not exist"));
        QCOMPARE(run.told.size(), 1);
        run.files.write("out/other.txt", "");
        QVERIFY(run.reads("d.txt") && run.hears("being saved again"));
        QCOMPARE(callsSavedIn(run.path), 4);
    }

    void anUnsavedRunCanBeSavedElsewhere()
    {
        SavedRun run;
        QVERIFY(QDir(run.files.path("out")).removeRecursively());
        QVERIFY(run.reads("b.txt") && run.hears("Save Trace As"));
        run.runner->saveAs(run.files.path("elsewhere.workset"));
        QVERIFY(run.reads("c.txt"));
        QCOMPARE(callsSavedIn(run.files.path("elsewhere.workset")), 3);
    }

    void anUnsavedRunIsRescuedWhenItIsLeft()
    {
        SavedRun run;
        QVERIFY(QDir(run.files.path("out")).removeRecursively());
        QVERIFY(run.reads("b.txt"));
        run.runner->openWorkspace(run.workspace.path(), {});
        QVERIFY(run.hears("all of it was saved to " + dataPath("traces")));
        QCOMPARE(callsSavedIn(run.told.last().section("saved to ", 1).chopped(1)), 2);
    }

    void aSecondWindowResumesOnlyWhenTheFirstHasLetGo()
    {
        SavedRun first;
        Watched second;
        second.runner->openTrace(first.path);
        second.runner->resumeTrace();
        QVERIFY(second.hears("another Workset is writing to it"));

        QVERIFY(first.reads("b.txt"));
        first.runner.reset();
        second.runner->resumeTrace();
        QTRY_COMPARE_WITH_TIMEOUT(second.made(), 2, 60000);
        QVERIFY(second.reads("c.txt"));
        QCOMPARE(callsSavedIn(first.path), 3);
    }

    void aTraceThatWasReplacedIsNotResumed()
    {
        SavedRun shown;
        SavedRun other;
        shown.runner->openTrace(shown.path);
        QTRY_VERIFY_WITH_TIMEOUT(!shown.state.workspace, 60000);
        VERIFY_OK(writeTrace(must(readTrace(other.path)), shown.path));
        shown.runner->resumeTrace();
        QVERIFY(shown.hears("now holds another run"));
    }
};

WORKSET_TEST(RunnerTest)
#include "runner_test.moc"
