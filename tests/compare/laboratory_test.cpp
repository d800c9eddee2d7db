#include "core/base/language.h"
#include "core/base/user_files.h"
#include "core/lab/lab_text.h"
#include "core/lab/laboratory.h"
#include "core/trace/trace_file.h"
#include "tests/agent/rig.h"

#include <QDir>

#include <filesystem>
#include <future>

using namespace workset;
using namespace workset::testing;

class LaboratoryTest : public QObject {
    Q_OBJECT

    /// Each reply costs the profile's price of 100,000 fresh tokens.
    static Laboratory::Options paid(const std::shared_ptr<QueuedModel>& model)
    {
        Laboratory::Options options{offlineSetup("jit")};
        options.setup.seat.model = model;
        options.setup.seat.billed = true;
        options.setup.seat.profile.maxOutput = 100;
        model->queue.assign(20, {Reply{{textPart("a.txt:1")}, Finish::Complete, Usage{.fresh = 100000}}});
        return options;
    }
    Workspace sample() const { return must(Workspace::open(m_folder.path())); }

    SampleFolder m_folder;

private slots:
    void theWindowsResultsCallStrategiesByTheirTitles()
    {
        const std::vector strategies{preset("eager"), preset("repo-map"), preset("eager")};
        QCOMPARE(Laboratory({}).namesOf(strategies), (QStringList{"eager", "repo-map", "eager (2)"}));
        const WordingIn chinese(Language::Chinese);
        QCOMPARE(Laboratory({.usesTitles = true}).namesOf(strategies).first(), "全量预填充");
    }

    void aCallsNumberIsNotGrouped()
    {
        QCOMPARE(formatQuantity(4907, {.unit = LabUnit::Ordinal}), "4907");
        QCOMPARE(formatQuantity(4907, {.unit = LabUnit::Count}), "4,907");
    }

    void tracesArePrivateAndNeverReplaced()
    {
        const ScratchFolder home;
        Laboratory lab({offlineSetup("jit"), home.path("new/traces")});
        const auto run = [&] { return must(lab.run(sample(), "Find the cat.", preset("jit"), "../a b")); };
        std::future<LabRun> other = std::async(std::launch::async, run);
        const LabRun one = run();
        const LabRun two = other.get();
        QVERIFY(one.trace != two.trace);
        for (const LabRun& made : {one, two}) {
            QCOMPARE(QFileInfo(made.trace).path(), home.path("new/traces"));
            QCOMPARE(must(readTrace(made.trace)).calls.size(), made.snapshot.trace.calls.size());
            QVERIFY(!(QFile::permissions(made.trace) & (QFile::ReadGroup | QFile::ReadOther)));
        }
        Laboratory blocked({offlineSetup("jit"), home.write("file", "x") + "/below"});
        VERIFY_CONTAINS(errorOf(blocked.keep(one.snapshot.trace, "x")), "file/below");
    }

    void oldExperimentsArePruned()
    {
        const auto make = [](const QString& folder, int hoursAgo) {
            QDir().mkpath(cachePath(folder));
            std::filesystem::last_write_time(cachePath(folder).toStdString(),
                                             std::filesystem::file_time_type::clock::now() -
                                                 std::chrono::hours(hoursAgo));
        };
        for (int i = 0; i < 7; ++i) {
            make(QString("lab/old/%1").arg(i), 2 + i);
            make(QString("lab/recent/%1").arg(i), 0);
        }
        QVERIFY(newLabFolder("old") != newLabFolder("old"));
        newLabFolder("recent");
        const auto left = [](const QString& name) {
            return QDir(cachePath(name)).entryList(QDir::Dirs | QDir::NoDotAndDotDot);
        };
        QCOMPARE(left("lab/old").join(u' '), "0 1 2 3 4");
        QCOMPARE(left("lab/recent").size(), 7);
    }

    void eachRunGetsTheWholeScript()
    {
        Laboratory::Options options{offlineSetup("jit")};
        options.setup.seat.model = std::make_shared<ScriptedModel>(std::vector{Reply{{textPart("Here.")}}});
        Laboratory lab(options);
        const auto runs = must(lab.runTogether(sample(), "Where?", {preset("eager"), preset("jit")}, [](auto&) {}));
        for (const LabRun& run : runs)
            QCOMPARE(run.snapshot.trace.outcomeOf(firstBranch).rule, Rule::Answered);
    }

    void aPaidModelIsSentNothingUntilTheUserAgrees()
    {
        const auto model = std::make_shared<QueuedModel>();
        Laboratory::Options options = paid(model);
        LabEstimate shown;
        bool agrees = false;
        options.approve = [&](const LabEstimate& estimate) {
            shown = estimate;
            return agrees;
        };
        Laboratory lab(options);
        const std::vector<PlannedRun> plan{{sample(), "Find the cat.", preset("jit"), 3}};
        VERIFY_CONTAINS(errorOf(lab.agree(plan)), "Nothing was sent");
        VERIFY_CONTAINS(errorOf(lab.run(sample(), "Find the cat.", preset("jit"), {})), "agreed");
        QVERIFY(model->requests.empty());

        Laboratory offline({offlineSetup("jit")});
        const Snapshot one = must(offline.run(sample(), "Find the cat.", preset("jit"), {})).snapshot;
        const Totals totals = totalsOf(one, one.trace.callsOf(firstBranch));
        QCOMPARE(shown.runs, 3);
        QCOMPARE(shown.processed, 3 * totals.processed());
        QCOMPARE(shown.cost.value(), 3 * totals.cost.value());

        agrees = true;
        VERIFY_OK(lab.agree(plan));
        VERIFY_OK(lab.run(sample(), "Find the cat.", preset("jit"), {}));
        QCOMPARE(model->requests.size(), 1U);
    }

    void oneCapCoversAllRuns()
    {
        const auto model = std::make_shared<QueuedModel>();
        Laboratory::Options options = paid(model);
        options.approve = [](const LabEstimate&) { return true; };
        options.setup.limits.maxCost = 2 * options.setup.seat.profile.costOf({.fresh = 100000}).value();
        Laboratory lab(options);
        VERIFY_OK(lab.agree(LabEstimate()));
        VERIFY_OK(lab.run(sample(), "Where?", preset("jit"), {}));
        QVERIFY(!lab.mustStop());
        const auto runs = must(lab.runTogether(sample(), "Where?", {preset("jit"), preset("jit")}, [](auto&) {}));
        QCOMPARE(model->requests.size(), 2U);
        QCOMPARE(runs.back().snapshot.trace.outcomeOf(firstBranch).rule, Rule::CostCap);
        LabResult result;
        lab.noteStop(result);
        QVERIFY(!result.isComplete);
        const QString cap = formatCost(options.setup.limits.maxCost);
        VERIFY_CONTAINS(result.warnings.join(u' '), cap + " of " + cap + " is spent");
    }

    void theEstimateWarnsOfWhatTheCapKeepsInHand()
    {
        Setup setup = offlineSetup("jit");
        setup.seat.profile.maxOutput = 8000;
        const LabEstimate estimate = must(rehearse({{sample(), "Find the cat.", preset("jit")}}, setup, {}));
        QVERIFY(estimate.dearestCall > setup.seat.profile.costOf({.output = 8000}).value());
        setup.limits.maxCost = estimate.cost.value() + estimate.dearestCall / 2;
        VERIFY_CONTAINS(describeEstimate(estimate, setup).last(), "may cut the experiment short");
        setup.limits.maxCost = 5;
        QCOMPARE(describeEstimate(estimate, setup).last(), "All runs together stop at the cap of $5.00.");
    }
};

WORKSET_TEST(LaboratoryTest)
#include "laboratory_test.moc"
