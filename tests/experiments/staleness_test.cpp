#include "core/lab/stale_runs.h"
#include "core/workspace/freshness.h"
#include "tests/agent/rig.h"
#include "tests/experiments/lab_tables.h"

using namespace workset;
using namespace workset::testing;

namespace {

/// The marks of the next call that is made.
QStringList nextMarks(Rig& rig)
{
    rig.play({reading("f.txt")});
    QStringList marks;
    for (const Reason& mark : freshnessMarksIn(rig.trace().calls[rig.lastCall()].decisions))
        marks += keyOf(mark.rule) + u' ' + std::get<QString>(mark.arguments.at(0));
    marks.sort();
    return marks;
}

} // namespace

class StalenessTest : public QObject {
    Q_OBJECT
private slots:
    void preloadedFilesAreMarkedOnceTheyChange()
    {
        Rig rig("eager");
        QCOMPARE(nextMarks(rig), {});
        rig.folder.write("a.txt", "new\n");
        QFile::remove(rig.folder.path("b.txt"));
        QCOMPARE(nextMarks(rig), (QStringList{"file_changed a.txt", "file_gone b.txt"}));
    }

    void aResultIsStaleOnlyIfItsOwnLinesChanged_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("mark");
        QTest::newRow("below") << QByteArray("one\ntwo 2\nthree\nfour and more\n") << "file_touched";
        QTest::newRow("line ends") << QByteArray("one\r\ntwo 2\r\nthree\r\nfour\r\n") << "file_touched";
        QTest::newRow("inside") << QByteArray("one\ntwo 22\nthree\nfour\n") << "file_changed";
        QTest::newRow("end cut") << QByteArray("one\ntwo\nthree\nfour\n") << "file_changed";
        QTest::newRow("start cut") << QByteArray("one\nwo 2\nthree\nfour\n") << "file_changed";
        QTest::newRow("moved") << QByteArray("zero\none\ntwo 2\nthree\nfour\n") << "file_changed";
        QTest::newRow("blanked") << QByteArray("one\n\nthree\nfour\n") << "file_changed";
        QTest::newRow("shortened") << QByteArray("one\n") << "file_changed";
    }
    void aResultIsStaleOnlyIfItsOwnLinesChanged()
    {
        QFETCH(QByteArray, text);
        QFETCH(QString, mark);
        Rig rig;
        rig.folder.write("a.txt", "one\ntwo 2\nthree\nfour\n");
        rig.play({replying({toolCallPart("read", R"({"path": "a.txt", "offset": 2, "limit": 2})")})});
        rig.folder.write("a.txt", text);
        QCOMPARE(nextMarks(rig), {mark + " a.txt"});
    }

    void aListOfNamesMindsOnlyDeletions()
    {
        Rig rig;
        rig.play({replying({toolCallPart("glob", R"({"pattern": "*.txt"})")})});
        rig.folder.write("a.txt", "new\n");
        QCOMPARE(nextMarks(rig), {});
        QFile::remove(rig.folder.path("c.txt"));
        QCOMPARE(nextMarks(rig), {"file_gone c.txt"});
    }

    void refreshingMendsThePreloadAndCostsCache()
    {
        ScratchFolder folder;
        for (int i = 0; i < 10; ++i)
            folder.write(QString("src/f%1.ts").arg(i),
                         QByteArray("const kitten = " + QByteArray::number(i) + ";\n").repeated(60));
        const Workspace workspace = must(Workspace::open(folder.path()));
        Laboratory lab({.setup = offlineSetup("jit")});
        const StalenessPlan plan{.strategies = {preset("eager")}, .rate = 0.1, .calls = 4, .refreshEvery = 2};
        const LabResult result = must(runStaleness(lab, workspace, "Where is kitten set?", plan));
        // An edit, then a new file, then another edit.
        QCOMPARE(columnOf(result, "calls", "preload_wrong"), "0 10 18.18 27.27 0 10 0 9.091");
        const QStringList hits = columnOf(result, "runs", "cache_hit").split(u' ');
        QVERIFY2(hits[0].toDouble() > hits[1].toDouble() + 15, qPrintable(hits.join(u' ')));
        QVERIFY(result.isComplete);
        QCOMPARE(result.warnings, {});
        QCOMPARE(must(Workspace::open(folder.path())).files(), workspace.files());
    }

    void listingsMapsAndIndexesGoStaleUntilRefreshed_data()
    {
        QTest::addColumn<QString>("column");
        QTest::newRow("listing") << "preload_wrong";
        QTest::newRow("repo-map") << "preload_wrong";
        QTest::newRow("semantic") << "index_wrong";
    }
    void listingsMapsAndIndexesGoStaleUntilRefreshed()
    {
        QFETCH(QString, column);
        Laboratory lab({.setup = offlineSetup("jit")});
        const StalenessPlan plan{.strategies = {preset(QString::fromLatin1(QTest::currentDataTag()))},
                                 .rate = 0.3,
                                 .calls = 3,
                                 .refreshEvery = 2};
        const LabResult result =
            must(runStaleness(lab, must(Workspace::open("demo:auth")), "Where is returnTo set?", plan));
        const QStringList wrong = columnOf(result, "calls", column).split(u' ');
        QCOMPARE(wrong.size(), 6);
        QCOMPARE(wrong[0], "0");
        QVERIFY2(wrong[2].toDouble() > 10, qPrintable(wrong.join(u' ')));
        QCOMPARE(wrong[5], "0");
    }

    void aFailingModelOrTheCapLeavesAPartialResult()
    {
        const auto model = std::make_shared<QueuedModel>();
        Laboratory::Options options{offlineSetup("jit")};
        options.setup.seat.model = model;
        const auto run = [&] {
            Laboratory lab(options);
            return runStaleness(lab, must(Workspace::open("demo:auth")), "Where?",
                                {.strategies = {preset("jit")}, .calls = 3});
        };
        VERIFY_CONTAINS(errorOf(run()), "The queue is empty.");
        const Exchange reply{Reply{{textPart("src/app.ts:1")}, Finish::Complete, Usage{.fresh = 100000}}};
        model->queue.assign(4, reply);
        QVERIFY(!must(run()).isComplete);

        model->queue.assign(6, reply);
        options.setup.seat.billed = true;
        options.setup.seat.profile.maxOutput = 100;
        options.setup.limits.maxCost = options.setup.seat.profile.costOf({.fresh = 200000}).value();
        options.approve = [](const LabEstimate&) { return true; };
        const LabResult capped = must(run());
        QVERIFY(!capped.isComplete);
        QCOMPARE(columnOf(capped, "calls", "call"), "1 2");
    }

    void theVerdictNamesNoCostWithoutAPrice()
    {
        Laboratory::Options options{offlineSetup("jit")};
        options.setup.seat.profile.price.reset();
        Laboratory lab(options);
        const StalenessPlan plan{.strategies = {preset("eager")}, .rate = 0.2, .calls = 4, .refreshEvery = 2};
        const LabResult result = must(runStaleness(lab, must(Workspace::open("demo:auth")), "Where?", plan));
        VERIFY_CONTAINS(result.verdict, "went the most stale");
        QVERIFY(!result.verdict.contains("cost"));
    }

    void nothingGoesStaleAtARateOfZero()
    {
        Laboratory lab({.setup = offlineSetup("jit")});
        const StalenessPlan plan{.strategies = {preset("eager"), preset("jit")}, .rate = 0, .calls = 6};
        const LabResult result =
            must(runStaleness(lab, must(Workspace::open("demo:auth")), "Where is returnTo set?", plan));
        QCOMPARE(columnOf(result, "runs", "wrong_mean"), "0 0 0 0");
        const QStringList costs = columnOf(result, "runs", "cost_usd").split(u' ');
        QCOMPARE(costs[0], costs[1]);
    }
};

WORKSET_TEST(StalenessTest)
#include "staleness_test.moc"
