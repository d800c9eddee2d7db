#include "core/lab/filler.h"
#include "core/lab/sweep.h"
#include "core/workspace/demos.h"
#include "tests/agent/rig.h"
#include "tests/experiments/lab_tables.h"

using namespace workset;
using namespace workset::testing;

namespace {

Result<Sweep> sweepOf(const QString& demo, SweepPlan plan, const CallObserver& observer = {},
                      const std::function<void(const Sweep&)>& grown = {})
{
    plan.strategies = {preset("eager"), preset("jit")};
    Laboratory lab({.setup = offlineSetup("jit"), .observer = observer});
    return runSweep(lab, must(Workspace::open(demo)), findDemo(demo).value_or(Demo()).taskEnglish, plan, grown);
}

SweepPoint sweptPoint(qsizetype strategy, int files, Dollars cost, int calls)
{
    return {.strategy = strategy,
            .files = files,
            .totals = {.calls = calls, .cost = cost},
            .answered = true,
            .found = true};
}

} // namespace

class SweepTest : public QObject {
    Q_OBJECT
private slots:
    void atItsOwnSizeItAgreesWithAPlainRun()
    {
        const Sweep sweep = must(sweepOf("demo:auth", {.sizes = {40, 10}}));
        Session plain(must(Workspace::open("demo:auth")), offlineSetup("eager"));
        must(plain.say(findDemo("demo:auth").value_or(Demo()).taskEnglish));
        plain.run();
        const Totals totals = totalsOf(plain.journal().snapshot(), plain.journal().trace().callsOf(firstBranch));
        QCOMPARE(sweep.points.at(0).totals.processed(), totals.processed());
        QCOMPARE(sweep.points.at(0).totals.cost, totals.cost);
        QCOMPARE(columnOf(resultOf(sweep, 0), "points", "files"), "10 10 40 40");
        QVERIFY(sweep.points.at(2).totals.admitted > 3 * totals.admitted);
        QVERIFY(sweep.isComplete);
    }

    void everySubsetHoldsTheAnswer()
    {
        const Sweep sweep = must(sweepOf("demo:shop", {.sizes = {1, 5, 20}}));
        QCOMPARE(sweep.answerFiles, {"src/middleware/redirect.ts"});
        QCOMPARE(std::ranges::count(sweep.points, true, &SweepPoint::found), 4);
        QCOMPARE(sweep.warnings, {"The size 1 was left out: 2 files must be kept."});
    }

    void namesWhatToKeepIfNothingMatches()
    {
        QCOMPARE(errorOf(sweepOf("demo:auth", {.keep = {"*.go"}})), "No file to keep matches *.go.");
    }

    void cancellingKeepsThePointsSoFar()
    {
        std::stop_source stop;
        const Sweep sweep = must(sweepOf("demo:auth", {.sizes = {10, 20}}, {.stop = stop.get_token()},
                                         [&](const Sweep&) { stop.request_stop(); }));
        QCOMPARE(sweep.points.size(), 2U);
        QVERIFY(!resultOf(sweep, 0).isComplete);
    }

    void aFailingModelIsReported()
    {
        const auto model = std::make_shared<QueuedModel>();
        Laboratory::Options options{offlineSetup("jit")};
        options.setup.seat.model = model;
        Laboratory lab(options);
        const auto run = [&] {
            return runSweep(lab, must(Workspace::open("demo:auth")), "Where?",
                            {.strategies = {preset("jit")}, .sizes = {5, 10}, .keep = {"src/app.ts"}});
        };
        VERIFY_CONTAINS(errorOf(run()), "The queue is empty.");
        model->queue.push_back({Reply{{textPart("src/app.ts:1")}}});
        const Sweep sweep = must(run());
        QVERIFY(!sweep.isComplete);
        VERIFY_CONTAINS(sweep.warnings.join(u' '), "jit on 10 files: ");
        VERIFY_CONTAINS(sweep.warnings.join(u' '), "The queue is empty.");
    }

    void dearRoundTripsMoveTheCrossover()
    {
        const Sweep sweep{.strategies = {"a", "b"},
                          .points = {sweptPoint(0, 10, 1, 1), sweptPoint(1, 10, 10, 5), sweptPoint(0, 1000, 100, 1),
                                     sweptPoint(1, 1000, 10, 5)}};
        QCOMPARE(crossoversOf(sweep, 0).at(0).files, 100.0);
        QCOMPARE(resultOf(sweep, 0).verdict, "a is cheapest at 10 files. b takes over between 10 and 1,000 files.");
        QVERIFY(crossoversOf(sweep, 10).at(0).files > 200);
        QCOMPARE(resultOf(sweep, 30).verdict, "a is cheapest at every size from 10 to 1,000 files.");
    }

    void aRunWithoutAnAnswerCannotWin()
    {
        Sweep sweep{.strategies = {"a", "b"}, .points = {sweptPoint(0, 10, 1, 1), sweptPoint(1, 10, 10, 5)}};
        QCOMPARE(resultOf(sweep, 0).verdict, "a is cheapest at 10 files.");
        sweep.points[0].answered = false;
        VERIFY_CONTAINS(resultOf(sweep, 0).verdict, "no winner");
    }

    void fillerKeepsTheShapeAndChangesTheWords()
    {
        const ScratchFolder folder{{"src/a.ts", "export const fetchUser = (id) => FETCH_USER[id]; // 猫\n"},
                                   {"secret.ts", "hidden\n"}};
        const Workspace workspace = must(Workspace::open(folder.path()));
        Filler filler = must(Filler::like(workspace, {"secret.ts"}, 1));
        const Filler::File first = filler.next();
        const QRegularExpressionMatch shape =
            QRegularExpression(R"(^export const ([a-z]+)([A-Z][a-z]+) = \(id\) => (\w+)\[id\]; // 猫\n$)")
                .match(QString::fromUtf8(first.text));
        QCOMPARE(shape.captured(3), (shape.captured(1) + u'_' + shape.captured(2)).toUpper());
        QCOMPARE(must(Filler::like(workspace, {"secret.ts"}, 1)).next().text, first.text);
        QSet<QString> paths;
        int kept = 0;
        for (int i = 0; i < 2000; ++i) {
            const Filler::File file = filler.next();
            paths.insert(file.path);
            kept += file.text.contains("fetch");
        }
        QCOMPARE(paths.size(), 2000);
        QVERIFY2(kept > 60 && kept < 140, qPrintable(QString::number(kept)));
    }
};

WORKSET_TEST(SweepTest)
#include "sweep_test.moc"
