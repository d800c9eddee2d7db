#include "core/trace/trace_file.h"
#include "tests/agent/rig.h"

using namespace workset;
using namespace workset::testing;

class ResumeTest : public QObject {
    Q_OBJECT
private slots:
    void aForkKeepsBothBranches()
    {
        Rig rig;
        rig.run({reading("a.txt"), delegating(), saying("Report."), saying("One.")});
        const Json first = rig.report();

        rig.journal().forkAt(CallId{1});
        QCOMPARE(rig.run({saying("Two.")}), "answered");
        QVERIFY(rig.model->requests[4] == rig.model->requests[1]);
        QCOMPARE(rig.report()["totals"]["calls"].integer(), 2);
        QCOMPARE(rig.report()["agents"].size(), 1);

        // A subagent's call forks at the call that started it.
        rig.journal().forkAt(CallId{2});
        rig.setup().strategy = preset("eager");
        must(rig.edit(rig.next(BlockKind::Result), BlockEdit::Offload));
        rig.run({saying("Three.")});
        VERIFY_CONTAINS(rig.nextKinds(), "preload user tool_call pointer assistant");

        rig.journal().switchTo(firstBranch);
        QCOMPARE(rig.report().set("branches", 1).dump(), first.dump());
    }

    void aRunResumesFromEverySave()
    {
        const std::vector<Exchange> script{
            replying({readCall("a.txt"), delegating().reply.parts[0], readCall("b.txt")}),
            reading("c.txt"),
            saying("See c.txt:3."),
            reading("d.txt"),
            replying({toolCallPart("restore", R"({"id": "S-01"})")}),
            saying()};
        Rig rig;
        rig.setup().strategy.pressure.offload->budget = 700;
        std::vector<Trace> saves{rig.trace()};
        rig.session.onChange([&] { saves.push_back(rig.journal().snapshot().trace); });
        QCOMPARE(rig.run(script), "answered");
        QVERIFY(saves.size() > script.size());

        const ScratchFolder files;
        for (const Trace& saved : saves) {
            must(writeTrace(saved, files.path("run.workset")));
            rig.model->queue.assign(script.begin() + saved.calls.size(), script.end());
            Session resumed = must(Session::resume(must(readTrace(files.path("run.workset"))),
                                                   must(Workspace::open(rig.folder.path())), rig.setup()));
            QCOMPARE(resumed.run().why.rule, Rule::Answered);
            QCOMPARE(reportJson(resumed.journal().snapshot(), firstBranch, true).dump(), rig.report().dump());
        }
    }

    void aChangedWorkspaceIsAWarning()
    {
        Rig rig;
        rig.play({reading("a.txt")});
        rig.folder.write("a.txt", "shorter");
        rig.folder.write("new.txt", "new");
        rig.folder.write("newer.txt", "new");
        QVERIFY(QFile::remove(rig.folder.path("f.txt")));
        rig.session = must(Session::resume(rig.trace(), must(Workspace::open(rig.folder.path())), rig.setup()));
        VERIFY_CONTAINS(rig.report()["warnings"].at(0).string(), "1 edited, 2 added, 1 removed");
        VERIFY_CONTAINS(rig.next(BlockKind::Result).block.content.bytes(), "a cat");
    }

    void onlyOwnRunsResume()
    {
        VERIFY_CONTAINS(errorOf(Journal::resume(Recorder(TraceSource::Import).trace())), "recorded or imported");
    }
};

WORKSET_TEST(ResumeTest)
#include "resume_test.moc"
