#include "tests/fuzz/targets/mutator.h"
#include "tests/fuzz/targets/target.h"
#include "tests/support/testing.h"

#include <QRegularExpression>
#include <QTemporaryFile>

using namespace workset;
using namespace workset::fuzz;

/// The fuzz targets without libFuzzer, on inputs that are the same in every run.
class MutationTest : public QObject {
    Q_OBJECT

    static void addTargets()
    {
        QTest::addColumn<int>("index");
        for (int index = 0; index < std::ssize(targets()); ++index)
            QTest::newRow(qPrintable(targets()[size_t(index)].name)) << index;
    }
    static const Target& target()
    {
        QFETCH(int, index);
        return targets()[size_t(index)];
    }
    /// The property that the input breaks, and where the input is kept.
    static QByteArray brokenBy(const QByteArray& input)
    {
        try {
            target().run(input);
            return {};
        } catch (const BrokenProperty& broken) {
            QTemporaryFile kept(QDir::temp().filePath("finding-XXXXXX"));
            kept.setAutoRemove(false);
            return broken.what() + (": " + (kept.open() && kept.write(input) >= 0 ? kept.fileName().toUtf8() : input));
        }
    }

private slots:
    /// If a format moved on without its seeds, fuzzing would get no further than the first check.
    void everySeedIsAccepted_data() { addTargets(); }
    void everySeedIsAccepted()
    {
        const QByteArrayList seeds = target().seeds();
        QVERIFY(!seeds.isEmpty());
        for (const QByteArray& seed : seeds)
            QVERIFY2(target().run(seed), seed.left(400).constData());
    }

    void keptFindingsStayMended_data() { addTargets(); }
    void keptFindingsStayMended()
    {
        for (const QByteArray& input : target().findings())
            QCOMPARE(brokenBy(input), QByteArray());
    }

    void mutationsBreakNoProperty_data() { addTargets(); }
    void mutationsBreakNoProperty()
    {
        // Qt only warns of a misuse, such as matching with a pattern that did not compile.
        QTest::failOnWarning(QRegularExpression("."));
        const int inputs = std::max(150, qEnvironmentVariableIntValue("WORKSET_MUTATIONS"));
        const QByteArrayList seeds = target().seeds();
        const Mutator mutator(seeds);
        Dice dice(1);
        constexpr qsizetype mostFindings = 5;
        QByteArrayList findings;
        for (int i = 0; i < inputs && findings.size() < mostFindings; ++i) {
            QByteArray input = seeds[i % seeds.size()];
            for (qsizetype changes = 1 + dice.below(3); changes > 0; --changes)
                input = mutator.mutated(input, dice);
            if (const QByteArray broken = brokenBy(input); !broken.isEmpty())
                findings += broken;
        }
        QVERIFY2(findings.isEmpty(), findings.join('\n').constData());
    }
};

WORKSET_TEST(MutationTest)
#include "mutation_test.moc"
