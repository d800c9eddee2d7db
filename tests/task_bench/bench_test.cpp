#include "core/agent/seats.h"
#include "core/base/user_files.h"
#include "core/lab/bench.h"
#include "core/lab/interval.h"
#include "core/tools/tool.h"
#include "tests/task_bench/bench_repos.h"

#include <QStringEncoder>

using namespace workset;
using namespace workset::testing;

class BenchTest : public QObject {
    Q_OBJECT

    const BenchRepos m_repos;
    Laboratory::Options m_options;

    BenchPlan planOf(const QByteArray& tasks, std::optional<qint64> limit = {}) const
    {
        BenchPlan plan = must(planBench(m_repos.write("tasks.jsonl", tasks), m_repos.path(), limit));
        for (const QString& name : QStringList{"jit", "eager"})
            plan.strategies.push_back(must(loadStrategy(name, toolNames())));
        return plan;
    }

    Json run(const BenchPlan& plan) const
    {
        Laboratory laboratory(m_options);
        return benchJson(must(runBench(plan, laboratory)));
    }

private slots:
    void init()
    {
        QDir(cachePath("bench")).removeRecursively();
        m_options = {};
        m_options.setup.seat = must(makeSeat({}, ProfileLibrary()));
    }

    void scoresEachTaskAtItsCommit()
    {
        const Json json = run(planOf(BenchRepos::threeTasks()));
        QCOMPARE(json["strategies"].size(), 2);
        for (const Json& strategy : json["strategies"].items()) {
            const Json results = strategy["results"];
            QCOMPARE(strategy["tasks"].integer(), 3);
            QCOMPARE(strategy["acc1"].number().value_or(0), 200.0 / 3);
            QCOMPARE(results.at(0)["files"].dump(), "[\"tax.py\"]");
            QCOMPARE(results.at(1)["files"].dump(), "[\"money/round.py\"]");
            QVERIFY(results.at(2)["rank"].isNull());
            std::vector<qint64> admitted;
            for (const Json& result : results.items())
                admitted.push_back(result["admitted"].integer().value_or(0));
            std::ranges::sort(admitted);
            QVERIFY(admitted[0] > 0);
            QCOMPARE(strategy["median_admitted"].integer(), admitted[1]);
        }
    }

    void countsRanksAndMedians()
    {
        BenchOutcome outcome{.strategies = {{"s", {}}}};
        for (const char* gold : {"1", "3", "5", "6"}) {
            const BenchRecord record{.files = {"1", "2", "3", "4", "5", "6"}, .admitted = 10 * std::atoi(gold)};
            outcome.strategies[0].runs.push_back({{.gold = {"x", QString::fromLatin1(gold)}}, record});
        }
        const Json json = benchJson(outcome)["strategies"].at(0);
        QCOMPARE(Json::array({json["acc1"], json["acc3"], json["acc5"], json["median_admitted"]}).dump(),
                 "[25.0,50.0,75.0,40]");
        QVERIFY(json["median_cost_usd"].isNull());
        QCOMPARE(benchResult(outcome).charts.front().x.key, "median_processed");
        const auto [least, most] = wilsonInterval(81, 263);
        QCOMPARE(QString::asprintf("%.2f %.2f", least, most), "25.53 36.62");
    }

    void givesTheSameInAnyOrderAndWithJobs()
    {
        BenchPlan plan = planOf(BenchRepos::threeTasks());
        const Json forwards = run(plan)["strategies"].at(0)["results"];
        plan.isFresh = true;
        std::ranges::reverse(plan.tasks.tasks);
        for (const int jobs : {1, 3}) {
            plan.jobs = jobs;
            const Json json = run(plan);
            QCOMPARE(json["resumed"].integer(), 0);
            for (int i = 0; i < 3; ++i)
                QCOMPARE(json["strategies"].at(0)["results"].at(2 - i).dump(), forwards.at(i).dump());
        }
    }

    void reportsWhatItCannotRunAndRunsTheRest()
    {
        const Json json =
            run(planOf("{\"id\": \n" + BenchRepos::threeTasks() + "{\"id\": \"d\"}\n" +
                       BenchRepos::line("e", "0123abc", "tax", "tax.py") +
                       BenchRepos::line("f", "one", "tax", "tax.py", "acme/gone") +
                       BenchRepos::line("g", "one", "tax", "tax.py", "../acme+shop") +
                       BenchRepos::line("a", "one", "tax", "tax.py") + BenchRepos::line("h", "one", "tax", "typo.py")));
        QCOMPARE(json["strategies"].at(0)["tasks"].integer(), 4);
        QCOMPARE(json["skipped"].integer(), 6);
        for (const char* part :
             {"Line 1: ", "Line 5 (d): repo", "Line 6 (e): acme+shop has no commit 0123abc", "no folder acme+gone",
              "must be owner/name", "Line 9 (a): Line 2 has the same id", "Line 10 (h): None of its gold"})
            VERIFY_CONTAINS(json["warnings"].dump(), part);
        VERIFY_CONTAINS(errorOf(readBenchTasks(m_repos.write("none.jsonl", "id,repo\n"))), "holds no task");
    }

    void readsFilesAsEditorsSaveThem()
    {
        const QByteArray windows =
            BenchRepos::threeTasks().replace("\n", "\r\n\r\n").replace("money/", ".\\\\money\\\\");
        const QByteArray wide =
            QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(QString::fromUtf8(windows));
        for (const QByteArray& bytes :
             QByteArrayList{"\xEF\xBB\xBF" + windows.trimmed(), wide, BenchRepos::threeTasks().replace('\n', '\r')}) {
            const BenchTasks read = planOf(bytes).tasks;
            QVERIFY(read.problems.empty());
            QCOMPARE(read.tasks.size(), 3);
            QCOMPARE(read.tasks[1].gold, QStringList{"money/round.py"});
        }
        const BenchTasks limited = planOf(BenchRepos::threeTasks() + "bad\n", 2).tasks;
        QVERIFY(limited.tasks.size() == 2 && limited.problems.empty());
    }

    void anAmbiguousOrUnfinishedLineIsSkippedWithItsCause()
    {
        const BenchTasks read =
            planOf(BenchRepos::threeTasks() +
                   R"({"id": "x", "repo": "o/n", "commit": "c", "task": "t", "gold": "a", "gold": "b"})"
                   "\n{\"id\": \"y\", \"re")
                .tasks;
        QVERIFY(read.tasks.size() == 3 && read.problems.size() == 2);
        QCOMPARE(read.problems[0].describe(), R"(Line 4 (x): the key "gold" is given twice)");
        VERIFY_CONTAINS(read.problems[1].describe(), "Line 5: unfinished, perhaps still being written");
    }

    void resumesOnlyWhatIsUnchanged()
    {
        BenchPlan plan = planOf(BenchRepos::threeTasks());
        std::stop_source stop;
        m_options.observer.stop = stop.get_token();
        m_options.progress = [&](const QString&, qint64 done, qint64) {
            if (done == 1)
                stop.request_stop();
        };
        const Json stopped = run(plan);
        QCOMPARE(stopped["unfinished"].integer(), 2);
        QCOMPARE(stopped["skipped"].integer(), 0);
        m_options.observer.stop = {};
        const Json resumed = run(plan);
        QCOMPARE(resumed["resumed"].integer(), 2);
        plan.isFresh = true;
        QCOMPARE(run(plan)["strategies"].dump(), resumed["strategies"].dump());

        plan.isFresh = false;
        plan.tasks.tasks[0].text += " again";
        QCOMPARE(run(plan)["resumed"].integer(), 4);
        plan.strategies[0].tools.limits.readLines = 7;
        QCOMPARE(run(plan)["resumed"].integer(), 3);
        m_options.setup.seat.profile.window = 50000;
        QCOMPARE(run(plan)["resumed"].integer(), 0);
    }

    void countsARunWithoutAnAnswerAsAMiss()
    {
        m_options.setup.limits.maxTurns = 1;
        const Json jit = run(planOf(BenchRepos::threeTasks()))["strategies"].at(0);
        QCOMPARE(Json::array({jit["tasks"], jit["unanswered"], jit["acc5"]}).dump(), "[3,3,0.0]");
    }

    void estimatesOnlyThePaidRunsThatAreLeft()
    {
        m_options.setup.seat.billed = true;
        m_options.setup.limits.maxCost = 100;
        QList<int> asked;
        m_options.approve = [&](const LabEstimate& estimate) {
            asked += estimate.runs;
            return estimate.runs < 6;
        };
        Laboratory declined(m_options);
        VERIFY_CONTAINS(errorOf(runBench(planOf(BenchRepos::threeTasks()), declined)), "not agreed");
        for (const qint64 limit : {1, 3, 3})
            QCOMPARE(run(planOf(BenchRepos::threeTasks(), limit))["strategies"].at(0)["tasks"].integer(), limit);
        QCOMPARE(asked, (QList<int>{6, 2, 4}));
    }

    void linksEachRowToItsTrace()
    {
        const BenchPlan plan = planOf(BenchRepos::threeTasks());
        run(plan);
        const ScratchFolder traces;
        m_options.traceFolder = traces.path();
        Laboratory laboratory(m_options);
        const LabResult result = benchResult(must(runBench(plan, laboratory)));
        QSet<QString> paths;
        for (const LabTable::Row& row : result.tables.back().rows) {
            QVERIFY(QFileInfo::exists(row.trace));
            paths.insert(row.trace);
        }
        QCOMPARE(paths.size(), 6);
        QVERIFY(paths.contains(result.charts.front().series.front().points.front().trace));
    }
};

WORKSET_TEST(BenchTest)
#include "bench_test.moc"
