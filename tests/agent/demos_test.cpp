#include "core/lab/compare.h"
#include "core/workspace/demos.h"
#include "tests/agent/rig.h"

#include <QDir>

using namespace workset;
using namespace workset::testing;

namespace {

Json explored(const QString& source, const QString& task, const QString& strategy)
{
    return reportJson(must(runTask(must(Workspace::open(source)), task, offlineSetup(strategy))), firstBranch, true);
}

} // namespace

class DemosTest : public QObject {
    Q_OBJECT
private slots:
    void theFaultyFileComesFirst_data()
    {
        QTest::addColumn<QString>("source");
        QTest::addColumn<QString>("task");
        QTest::addColumn<QString>("strategy");
        for (const Demo& demo : {findDemo("demo:auth").value(), findDemo("demo:shop").value()}) {
            for (const QString& strategy : QStringList{"eager", "jit"}) {
                const QString name = demo.source + u' ' + strategy;
                QTest::newRow(qPrintable(name + " English")) << demo.source << demo.taskEnglish << strategy;
                QTest::newRow(qPrintable(name + " Chinese")) << demo.source << demo.taskChinese << strategy;
            }
        }
    }
    void theFaultyFileComesFirst()
    {
        QFETCH(QString, source);
        QFETCH(QString, task);
        QFETCH(QString, strategy);
        const QString faulty = "src/middleware/redirect.ts";
        const Json report = explored(source, task, strategy);
        QCOMPARE(report["answer"]["files"].at(0).string(), faulty);
        for (const Json& citation : report["answer"]["citations"].items())
            QCOMPARE(citation["seen"].boolean(), true);
        QCOMPARE(explored(source, task, strategy).dump(), report.dump());

        const ScratchFolder copy;
        must(unpackDemo(source, copy.path()));
        const QString moved = "src/zone/step7.ts";
        QVERIFY(QDir(copy.path()).mkpath("src/zone") && QFile::rename(copy.path(faulty), copy.path(moved)));
        QCOMPARE(explored(copy.path(), task, strategy)["answer"]["files"].at(0).string(), moved);
    }

    void aComparisonNamesWinnersOnlyAmongAnswers()
    {
        Rig eager("eager");
        Rig jit("jit");
        eager.run({saying()});
        jit.play({reading("a.txt")});
        const auto compared = [&] {
            return compareRuns({eager.journal().snapshot(), jit.journal().snapshot()}, {"eager", "jit"});
        };
        VERIFY_CONTAINS(compared().verdict, "not comparable");
        QVERIFY(!compared().rows.front().best);

        jit.play({saying()});
        const auto admitted = [](Rig& rig) { return rig.report()["totals"]["admitted"].integer().value(); };
        const Comparison comparison = compared();
        QCOMPARE(comparison.rows.front().cells,
                 (QStringList{formatCount(admitted(eager)), formatCount(admitted(jit))}));
        QCOMPARE(comparison.rows.front().best, 1);
        QCOMPARE(comparison.rows.back().cells, (QStringList{"a.txt", "a.txt"}));
        VERIFY_CONTAINS(
            comparison.verdict,
            QString("jit admitted %1 times").arg(double(admitted(eager)) / double(admitted(jit)), 0, 'f', 1));
    }
};

WORKSET_TEST(DemosTest)
#include "demos_test.moc"
