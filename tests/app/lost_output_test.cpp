#include "core/base/text.h"
#include "tests/support/testing.h"

#include <QDir>
#include <QProcess>

using namespace workset;
using namespace workset::testing;

/// Commands whose output cannot be written.
class LostOutputTest : public QObject {
    Q_OBJECT

    /// What the script says on standard error, and then its status. It knows the program as $W.
    QString shell(const QString& script) const
    {
        QProcess process;
        process.setWorkingDirectory(m_folder.path());
        process.start("sh", {"-c", "W=$0; " + script + "; echo status $? >&2", WORKSET_PROGRAM});
        process.waitForFinished(120'000);
        return QString::fromUtf8(process.readAllStandardError());
    }

    ScratchFolder m_folder;

private slots:
    void initTestCase() { QCOMPARE(shell(R"("$W" run demo:auth --out t.workset >/dev/null)"), "status 0\n"); }

    void aFullDiskIsToldAndFails_data()
    {
        QTest::addColumn<QString>("arguments");
        for (const char* arguments : {"--version", "run --help", "profiles", "report t.workset --json",
                                      "check t.workset", "show t.workset --call 1", "whatif t.workset --csv"})
            QTest::newRow(arguments) << QString::fromUtf8(arguments);
    }
    void aFullDiskIsToldAndFails()
    {
        QFETCH(QString, arguments);
        QCOMPARE(shell(R"("$W" )" + arguments + " >/dev/full"),
                 "workset: Cannot write the output: No space left on device.\nstatus 1\n");
    }

    void aClosedPipeIsToldAndTheFilesAreStillWritten()
    {
        // Descriptor 4 is a pipe whose one reader has gone.
        const QString said =
            shell(R"(mkfifo pipe; exec 3<>pipe 4>pipe 3<&-; "$W" compare demo:auth --html c.html >&4)");
        QVERIFY2(said.endsWith("workset: Cannot write the output: Broken pipe.\nstatus 1\n"), qPrintable(said));
        QVERIFY(must(readText(m_folder.path("c.html"))).trimmed().endsWith("</html>"));
    }

    void aPipeInPlaceOfAFileIsWrittenTo()
    {
        const QString said = shell("mkfifo named; exec 3<>named; \"$W\" report t.workset --markdown named >/dev/null; "
                                   "test -p named && timeout 10 head -n 1 <&3 >&2");
        QCOMPARE(said, "# Bug hunt\nstatus 0\n");
    }

    void aFileThatCannotBeFinishedLeavesTheOldOne_data()
    {
        QTest::addColumn<QString>("arguments");
        QTest::newRow("page.html") << "report t.workset --html";
        QTest::newRow("steps.md") << "report t.workset --markdown";
        QTest::newRow("chart.svg") << "compare t.workset t.workset --chart";
    }
    void aFileThatCannotBeFinishedLeavesTheOldOne()
    {
        QFETCH(QString, arguments);
        const QString name = QString::fromLatin1(QTest::currentDataTag());
        const QString path = m_folder.write(name + "-folder/" + name, "good");
        const QString said = shell(QString(R"(ulimit -f 1; "$W" %1 %2-folder/%2)").arg(arguments, name));
        VERIFY_CONTAINS(said, name + ": File too large.\nstatus 1\n");
        QCOMPARE(must(readText(path)), "good");
        QCOMPARE(QFileInfo(path).dir().entryList(QDir::Files | QDir::Hidden), QStringList(name));
    }
};

WORKSET_TEST(LostOutputTest)
#include "lost_output_test.moc"
