#include "tests/shell/shell_rig.h"

using namespace workset;
using namespace workset::testing;

class ApprovalTest : public QObject {
    Q_OBJECT
private slots:
    void everyCommandNeedsIt_data()
    {
        QTest::addColumn<QByteArray>("bubblewrap");
        QTest::addColumn<QString>("why");
        QTest::newRow("absent") << QByteArray() << "bubblewrap is not installed";
        QTest::newRow("refused") << QByteArray(
                                        "#!/bin/sh\necho 'bwrap: No permissions to make a namespace' >&2\nexit 1\n")
                                 << "No permissions to make a namespace";
    }
    void everyCommandNeedsIt()
    {
        QFETCH(QByteArray, bubblewrap);
        QFETCH(QString, why);
        const OtherBubblewrap other(bubblewrap);
        const ScratchFolder folder{{"a.txt", "one\n"}, {".env", "hush\n"}};
        const ScratchFolder outside;
        const QString command = "touch " + outside.path("ran");
        ShellRig shell(folder.path());

        shell.approves = false;
        const ToolOutput declined = shell.call({{"command", command}});
        QVERIFY(declined.isError);
        VERIFY_CONTAINS(QString::fromUtf8(declined.text), why);
        VERIFY_CONTAINS(shell.questions.at(0).question, why);
        QCOMPARE(shell.questions.at(0).detail, command);
        QVERIFY(shell.call({{"keys", command + u'\n'}}).isError);

        shell.approves = true;
        QCOMPARE(shell.run("ls -A"), "a.txt\n[exit 0]\n");
        QVERIFY(!QFile::exists(outside.path("ran")));
        QCOMPARE(shell.run(command), "[exit 0]\n");
        QVERIFY(QFile::exists(outside.path("ran")));
        shell.type({});
        QCOMPARE(shell.questions.size(), 4U);
        shell.run(QString("true\n# \r") + QChar(0x202E));
        QCOMPARE(shell.questions.back().detail, "true\n# <U+000d><U+202e>");
    }

    void keysAreStillNotInheritedAndProgramsStillEnd()
    {
        const OtherBubblewrap absent;
        const ScratchFolder folder{{"a.txt", "one\n"}};
        const QString time = QString("600.%1").arg(QCoreApplication::applicationPid());
        qputenv("SAMPLE_API_KEY", "hush");
        ShellRig shell(folder.path());
        QCOMPARE(shell.run("echo \"<$SAMPLE_API_KEY>\""), "<>\n[exit 0]\n");
        qunsetenv("SAMPLE_API_KEY");
        shell.run("sleep " + time + " &");
        QTRY_VERIFY(isSleeping(time));
        shell.facilities = {};
        QTRY_VERIFY(!isAnyRunning(time));
    }
};

WORKSET_TEST(ApprovalTest)
#include "approval_test.moc"
