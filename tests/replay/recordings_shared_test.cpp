#include "core/capture/import/importer.h"
#include "core/lab/advisor/advisor.h"
#include "core/lab/fleet/shared_prefix.h"
#include "tests/replay/replays.h"

#include <QDirIterator>

using namespace workset;
using namespace workset::testing;

class ReplayedRecordingsTest : public QObject {
    Q_OBJECT
private slots:
    void unchangedGivesTheSameFigures()
    {
        int replayed = 0;
        for (const char* folder : {"harnesses", "recorded"}) {
            QDirIterator files(sharedPath(QString::fromLatin1(folder)), QDir::Files | QDir::Hidden,
                               QDirIterator::Subdirectories);
            while (files.hasNext()) {
                const Result<Trace> trace = loadTrace(files.next());
                if (!trace || trace->calls.empty())
                    continue;
                const Snapshot original = must(analyse(*trace));
                const Snapshot again = must(replay(original, {})).snapshot;
                QVERIFY2(figureLines(again) == figureLines(asSimulated(original)), qPrintable(files.filePath()));
                ++replayed;
            }
        }
        qInfo("%d recordings", replayed);
        QVERIFY(replayed >= 30);
    }

    void aSmallBudgetShrinksEachHarnessesWindow()
    {
        for (const char* harness : {"codex-a", "opencode-b", "cline-a"}) {
            const NamedRun run = wireOf(harness);
            const Snapshot after = savedAndOpened(must(replay(run.snapshot, {.offloadBudget = 1000})).snapshot.trace);
            QVERIFY2(totalsOfAll(after).processed() < totalsOfAll(run.snapshot).processed() - 1000, harness);
        }
    }

    void twoRunsOfOneHarnessShareTheirHead()
    {
        const std::array runs{wireOf("codex-a").snapshot, wireOf("claude-code-a").snapshot, wireOf("codex-b").snapshot};
        const std::vector<SharedPrefix> prefixes = sharedPrefixes(runs);
        QCOMPARE(prefixes[0].other, 2);
        QVERIFY(prefixes[0].tokens > 1000);
        QCOMPARE(prefixes[1].readable, 0);
    }

    void advisesOnAnotherHarness()
    {
        const std::array runs{wireOf("claude-code-a"), wireOf("claude-code-b")};
        const Advice advice = advise(runs);
        const auto instructions = std::ranges::find(advice.items, QString("CLAUDE.md"), &AdvisedItem::name);
        QVERIFY(instructions != advice.items.end());
        QCOMPARE(describeCounsel(*instructions), "Keep preloading");
        QCOMPARE(describeUse(*instructions), "Cannot be seen");
    }

private:
    static NamedRun wireOf(const char* harness)
    {
        return must(loadRuns({sharedPath("harnesses/" + QString::fromLatin1(harness) + "/wire.har")})).front();
    }
};

WORKSET_TEST(ReplayedRecordingsTest)
#include "recordings_shared_test.moc"
