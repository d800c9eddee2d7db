#include "core/base/text.h"
#include "core/capture/import/importer.h"
#include "core/trace/trace_file.h"
#include "tests/traffic/harness.h"

#include <QDir>

using namespace workset;
using namespace workset::testing;

namespace {

Json withoutHeaders(const Json& har)
{
    Json entries = Json::array();
    for (Json entry : har["log"]["entries"].items())
        entries.append(entry.set("request", entry["request"].remove("headers")));
    return Json::object({{"log", Json::object({{"entries", entries}})}});
}

} // namespace

class HarSharedTest : public QObject {
    Q_OBJECT
private slots:
    void everyCallHasItsUsageAndItsAgent_data()
    {
        QTest::addColumn<QString>("folder");
        QTest::addColumn<bool>("hasHeaders");
        const QFileInfoList samples = QDir(sharedPath("harnesses")).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot);
        QVERIFY(!samples.isEmpty());
        for (const QFileInfo& sample : samples) {
            QTest::newRow(qPrintable(sample.fileName())) << sample.filePath() << true;
            QTest::newRow(qPrintable(sample.fileName() + " by structure alone")) << sample.filePath() << false;
        }
    }

    void everyCallHasItsUsageAndItsAgent()
    {
        QFETCH(QString, folder);
        QFETCH(bool, hasHeaders);
        const auto jsonIn = [&](const char* name) {
            return must(Json::parse(must(readText(folder + u'/' + QLatin1String(name)))));
        };
        const ScratchFolder scratch;
        const QString har =
            hasHeaders ? folder + "/wire.har" : scratch.write("x", withoutHeaders(jsonIn("wire.har")).dump());
        VERIFY_OK(writeTrace(must(loadTrace(har)), scratch.path("t.workset")));
        const Trace trace = must(readTrace(scratch.path("t.workset")));

        const Json expected = jsonIn("expected.json");
        QCOMPARE(trace.calls.size(), expected["calls"].size());
        for (CallId id{0}; trace.calls.contains(id); ++id.value) {
            const Call& call = trace.calls[id];
            const Json wanted = expected["calls"].at(id.value);
            QVERIFY2(keyOf(call.role) == wanted["agent"].string(), qPrintable(ownersIn(trace)));
            QCOMPARE(keyOf(call.purpose), wanted["purpose"].string());
        }
        const Totals totals = totalsOf(must(analyse(trace)), trace.callsOf(firstBranch));
        QCOMPARE(totals.fresh, expected["totals"]["fresh_input"].integer());
        QCOMPARE(totals.cacheWrite, expected["totals"]["cache_write"].integer());
        QCOMPARE(totals.cacheRead, expected["totals"]["cache_read"].integer());
        QCOMPARE(totals.output, expected["totals"]["output"].integer());
        QCOMPARE(warningsOf(trace, firstBranch).size(), expected["failed_calls"].size());
    }
};

WORKSET_TEST(HarSharedTest)
#include "har_shared_test.moc"
