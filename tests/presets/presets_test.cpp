#include "core/context/system_prompt.h"
#include "tests/presets/auth_hunt.h"

#include <QRegularExpression>

using namespace workset;
using namespace workset::testing;

class PresetsTest : public QObject {
    Q_OBJECT
private slots:
    void initTestCase_data()
    {
        QTest::addColumn<QString>("name");
        for (const QString& name : presetNames())
            QTest::newRow(qPrintable(name)) << name;
    }

    void itSolvesTheDemo()
    {
        QFETCH_GLOBAL(QString, name);
        Session session = authHunt(preset(name));
        QCOMPARE(faultsOfHunt(session), QString());
    }

    void itTogglesToEveryOther()
    {
        QFETCH_GLOBAL(QString, name);
        QStringList faults;
        for (const QString& next : presetNames()) {
            if (next == name)
                continue;
            Session session = authHunt(preset(name));
            // A preset that answers at once is toggled before the question is asked again.
            if (session.step().state != Progress::Moving)
                must(session.say(findDemo("demo:auth")->taskEnglish));
            session.setup().strategy = preset(next);
            if (const QString found = faultsOfHunt(session); !found.isEmpty())
                faults += next + ": " + found;
            const Trace& trace = session.journal().trace();
            QCOMPARE(trace.strategyNameOf(CallId{0}), name);
            QCOMPARE(trace.strategyNameOf(trace.calls.lastId()), next);
        }
        QVERIFY2(faults.isEmpty(), qUtf8Printable(faults.join(u'\n')));
    }

    void itsPromptNamesOnlyItsOwnTools()
    {
        QFETCH_GLOBAL(QString, name);
        const Strategy strategy = preset(name);
        const QString prompt = systemPromptOf(strategy);
        QVERIFY(!prompt.contains(u'{'));
        // The other tools' names are everyday words, and a shell has a grep of its own.
        for (const QString& tool : QStringList{"glob", "restore", "explore", "tiers", "shell"})
            QVERIFY2(strategy.tools.offered.contains(tool) ||
                         !prompt.contains(QRegularExpression("\\b" + tool + "\\b")),
                     qPrintable(tool));
    }

    void itIsDocumented()
    {
        QFETCH_GLOBAL(QString, name);
        const Strategy strategy = preset(name);
        QVERIFY(!strategy.group.isEmpty() && !strategy.description.isEmpty());
        const QString page = QString::fromUtf8(must(readText(sourcePath("docs/harnesses.md")))).simplified();
        QVERIFY(strategy.modelledOn.isEmpty() || page.contains(u'`' + name + u'`'));
        for (const QString& difference : strategy.differences)
            QVERIFY2(page.contains(difference), qUtf8Printable(difference));
    }
};

WORKSET_TEST(PresetsTest)
#include "presets_test.moc"
