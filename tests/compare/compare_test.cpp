#include "core/lab/compare.h"
#include "core/lab/lab_text.h"
#include "core/workspace/demos.h"
#include "tests/agent/rig.h"

using namespace workset;
using namespace workset::testing;

class CompareTest : public QObject {
    Q_OBJECT

    static CompareRequest demo()
    {
        return {must(Workspace::open("demo:auth")),
                findDemo("demo:auth").value().taskEnglish,
                {preset("eager"), preset("jit")}};
    }
    static Json rowOf(const LabResult& result, int row) { return labJson(result)["comparison"].at(row); }

private slots:
    void theFiguresAreThoseOfSingleRunsAndOfTheSavedTraces()
    {
        const ScratchFolder traces;
        Laboratory lab({offlineSetup("jit"), traces.path()});
        const CompareRequest request = demo();
        const LabResult result = must(compareStrategies(lab, request));
        const LabResult saved = must(compareSaved(lab, {result.maps[0].trace, result.maps[1].trace}));
        for (int i = 0; i < 2; ++i) {
            const Snapshot alone =
                must(lab.run(request.workspace, request.task, request.strategies[size_t(i)], {})).snapshot;
            const Json totals = reportJson(alone, firstBranch, false)["totals"];
            const Json row = rowOf(result, i);
            for (const char* key : {"admitted", "peak_window", "processed", "calls"})
                QCOMPARE(row[key].integer().value(), totals[key].integer().value());
            const Prices price = alone.profileOf(CallId{0}).price.value();
            QCOMPARE(row["uncached_cost_usd"].number().value(),
                     (*totals["processed"].number() * price.input + *totals["output"].number() * price.output) / 1e6);
            QCOMPARE(rowOf(saved, i).remove("name").dump(), Json(row).remove("name").dump());
        }
        QCOMPARE(labJson(result)["columns"]["comparison"]["first_byte_ms"]["basis"].string(), "simulated");
        VERIFY_CONTAINS(errorOf(compareSaved(lab, {result.maps[0].trace, traces.path("gone")})), "gone");
        VERIFY_CONTAINS(errorOf(compareSaved(lab, {result.maps[0].trace})), "two or more");
    }

    void theRunsAdvanceTogetherAndCanBeCancelled()
    {
        std::stop_source stop;
        CompareRequest request = demo();
        request.strategies = {preset("jit"), preset("jit")};
        request.pace = 1;
        Laboratory::Options options{offlineSetup("jit"), {}, {stop.get_token()}};
        QStringList seen;
        options.partial = [&](const LabResult& part) {
            seen += QString("%1+%2")
                        .arg(part.maps[0].snapshot.trace.calls.size())
                        .arg(part.maps[1].snapshot.trace.calls.size());
            if (seen.size() == 3)
                stop.request_stop();
        };
        Laboratory lab(options);
        const LabResult result = must(compareStrategies(lab, request));
        QCOMPARE(seen.first(3).join(u' '), "1+0 1+1 2+1");
        QVERIFY(!result.isComplete);
        QCOMPARE(result.maps[1].name, "jit (2)");
    }

    void onlyRunsThatAnsweredWin()
    {
        Rig eager("eager");
        Rig jit("jit");
        Rig unfinished("jit");
        eager.run({saying()});
        jit.play({reading("a.txt")});
        unfinished.play({reading("none.txt")});
        const auto compared = [&] {
            return compareRuns({{"eager", eager.journal().snapshot()},
                                {"jit", jit.journal().snapshot()},
                                {"lazy", unfinished.journal().snapshot()}});
        };
        VERIFY_CONTAINS(compared().verdict, "not comparable");
        QVERIFY(compared().tables.front().rows.front().wins.empty());

        jit.play({saying()});
        const auto admitted = [](Rig& rig) { return rig.report()["totals"]["admitted"].number().value(); };
        const LabResult result = compared();
        VERIFY_CONTAINS(
            result.verdict,
            QString("jit admitted the fewest tokens (by %1)").arg(formatShare(1 - admitted(jit) / admitted(eager))));
        VERIFY_CONTAINS(result.verdict, "made the fewest calls (by 50%); each answer names the same file first.");
        QCOMPARE(result.tables.front().rows[1].wins.front(), 1);
        QVERIFY(result.tables.front().rows[2].wins.empty());
        VERIFY_CONTAINS(result.warnings.join(u' '), "lazy did not answer");
        QCOMPARE(rowOf(result, 1)["answer"].string(), "a.txt");

        unfinished.play({saying("I give up.")});
        QCOMPARE(compared().verdict, result.verdict);
        VERIFY_CONTAINS(compared().warnings.join(u' '), "lazy named no file");
    }

    void inCsvTextStaysText()
    {
        LabTable table{"t", {}, {{"name", {}, LabUnit::Text}, {"change", {}, LabUnit::Number}}};
        for (const char* text : {"=1+1", " @x", "\t-2", "a,\"b\"", "a;=b", "猫"})
            table.rows.push_back({{QString::fromUtf8(text), -0.5}});
        table.rows.push_back({{{}, double(NAN)}});
        QCOMPARE(labCsv(table),
                 "name,change\n'=1+1,-0.5\n' @x,-0.5\n' -2,-0.5\n\"a,\"\"b\"\"\",-0.5\n\"a;'=b\",-0.5\n猫,-0.5\n,\n");
    }

    void aShareThatIsNotAllNeverReadsAsAll()
    {
        QCOMPARE(formatQuantity(99.97, {.unit = LabUnit::Percent}), ">99.9%");
        QCOMPARE(formatQuantity(100, {.unit = LabUnit::Percent}), "100.0%");
        QCOMPARE(formatQuantity(-0.02, {.unit = LabUnit::Dollars}), "−$0.0200");
        QCOMPARE(formatQuantity(4.5, {.unit = LabUnit::Count, .isSigned = true}), "+4.5");
    }
};

WORKSET_TEST(CompareTest)
#include "compare_test.moc"
