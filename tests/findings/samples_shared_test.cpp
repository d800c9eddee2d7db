#include "core/analysis/analyzer.h"
#include "core/analysis/findings/finding.h"
#include "core/capture/import/importer.h"
#include "tests/support/testing.h"

#include <QDir>

using namespace workset;
using namespace workset::testing;

class SamplesSharedTest : public QObject {
    Q_OBJECT
private slots:
    void realHarnessesBreakTheirCacheOnlyByCompacting()
    {
        const QStringList samples = QDir(sharedPath("harnesses")).entryList(QDir::Dirs | QDir::NoDotAndDotDot);
        QVERIFY(!samples.isEmpty());
        for (const QString& sample : samples) {
            const Snapshot snapshot = must(analyse(must(loadTrace(sharedPath("harnesses/" + sample + "/wire.har")))));
            for (const Finding& finding : findingsOf(snapshot, snapshot.trace.callsOf(firstBranch))) {
                const bool isFalse = finding.isFault() || finding.rule == FindingRule::UnexplainedShrink ||
                                     (finding.miss && finding.miss->cause != BreakCause::Compacted);
                QVERIFY2(!isFalse, qUtf8Printable(sample + ": " + describeFinding(snapshot, finding).message()));
            }
        }
    }
};

WORKSET_TEST(SamplesSharedTest)
#include "samples_shared_test.moc"
