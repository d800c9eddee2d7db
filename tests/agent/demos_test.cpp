#include "core/lab/laboratory.h"
#include "core/workspace/demos.h"
#include "tests/agent/rig.h"

#include <QDir>

using namespace workset;
using namespace workset::testing;

namespace {

Json explored(const QString& source, const QString& task, const QString& strategy)
{
    Laboratory lab({offlineSetup(strategy)});
    return reportJson(must(lab.run(must(Workspace::open(source)), task, preset(strategy), {})).snapshot, firstBranch,
                      true);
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
};

WORKSET_TEST(DemosTest)
#include "demos_test.moc"
