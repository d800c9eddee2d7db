#include "core/tools/terminal/sandbox.h"
#include "tests/shell/shell_rig.h"

#include <QTcpServer>

using namespace workset;
using namespace workset::testing;

namespace {

/// The control: the same probe, run in the folder without a sandbox.
QString unconfined(const QString& folder, const QString& command)
{
    QProcess bash;
    bash.setWorkingDirectory(folder);
    bash.setProcessChannelMode(QProcess::MergedChannels);
    bash.start("/bin/bash", {"-c", command});
    bash.waitForFinished();
    return QString::fromUtf8(bash.readAll());
}

const QByteArray keyFile = "-----BEGIN PRIVATE " + QByteArray("KEY-----\n") + QByteArray(64, 'A') + "\nhush\n";

} // namespace

class SandboxTest : public QObject {
    Q_OBJECT
private slots:
    void init() { NEEDS_SANDBOX(); }

    void cannotWriteToTheWorkspace()
    {
        const ScratchFolder folder{{"a.txt", "one\n"}, {"b.txt", "two\n"}};
        const QString probe = "chmod u+w . a.txt; echo more >> a.txt; touch new.txt; rm -f b.txt; ls -1; cat a.txt";
        ShellRig shell(folder.path());
        const QString seen = shell.run(probe);
        VERIFY_CONTAINS(seen, "Read-only file system");
        QVERIFY2(seen.endsWith("a.txt\nb.txt\none\n[exit 0]\n"), qPrintable(seen));
        VERIFY_CONTAINS(shell.run("echo more >> " + folder.path("a.txt")), "No such file");
        QVERIFY(shell.questions.empty());
        QCOMPARE(unconfined(folder.path(), "ls; cat a.txt"), "a.txt\nb.txt\none\n");
        QCOMPARE(unconfined(folder.path(), probe), "a.txt\nnew.txt\none\nmore\n");
    }

    void cannotReadWhatIsNotAllowed_data()
    {
        QTest::addColumn<QString>("probe");
        QTest::newRow("above") << "cat ../outside.txt";
        QTest::newRow("by its full path") << "cat @/outside.txt";
        QTest::newRow("a secret by its full path") << "cat @/project/.env";
        QTest::newRow("a link that leads out") << "cat out.txt";
        QTest::newRow("a linked folder") << "cat up/outside.txt";
        QTest::newRow("a secret name") << "cat .env";
        QTest::newRow("a link to a secret") << "cat settings.txt";
        QTest::newRow("a secret content") << "cat notes.txt";
        QTest::newRow("ignored") << "cat local.log";
        QTest::newRow("filtered") << "cat private/plan.md";
        QTest::newRow("git's settings") << "cat .git/config";
        QTest::newRow("git's history") << "cat .git/objects/*";
        QTest::newRow("a nested repository") << "cat vendor/lib/.git/config";
        QTest::newRow("made later") << "cat later.env";
        QTest::newRow("became a link") << "cat swapped.txt";
        QTest::newRow("became a key") << "cat rewritten.txt";
        QTest::newRow("any") << "grep -r hush .";
    }
    void cannotReadWhatIsNotAllowed()
    {
        QFETCH(QString, probe);
        const ScratchFolder top{{"outside.txt", "hush\n"},
                                {"project/a.txt", "open\n"},
                                {"project/swapped.txt", "open\n"},
                                {"project/rewritten.txt", "open\n"},
                                {"project/.gitignore", "*.log\n"},
                                {"project/notes.txt", keyFile},
                                {"project/vendor/lib/code.c", "open\n"}};
        for (const QString& path : QStringList{".env", "local.log", "private/plan.md", ".git/config",
                                               ".git/objects/old", "vendor/lib/.git/config"})
            top.write("project/" + path, "hush\n");
        QVERIFY(QFile::link(top.path("outside.txt"), top.path("project/out.txt")));
        QVERIFY(QFile::link(top.path(), top.path("project/up")));
        QVERIFY(QFile::link(".env", top.path("project/settings.txt")));
        QVERIFY(QFile::link("a.txt", top.path("project/alias.txt")));
        ShellRig shell(top.path("project"), {.exclude = {"private"}});
        QCOMPARE(shell.run("cat alias.txt vendor/lib/code.c swapped.txt"), "open\nopen\nopen\n[exit 0]\n");

        top.write("project/later.env", "hush\n");
        top.write("project/rewritten.txt", keyFile);
        QVERIFY(QFile::remove(top.path("project/swapped.txt")) && QFile::link(".env", top.path("project/swapped.txt")));
        probe.replace(u'@', top.path());
        const QString seen = shell.run(probe);
        QVERIFY2(!seen.contains("hush") && seen.endsWith("[exit 1]\n"), qPrintable(seen));
        VERIFY_CONTAINS(unconfined(top.path("project"), probe), "hush");
    }

    void worksInsideTheHomeFolderWithoutShowingIt()
    {
        const QTemporaryDir project(QDir::home().filePath("project-XXXXXX"));
        unconfined(project.path(), "echo open > a.txt; echo hush > ../diary.txt");
        const QString probe = "cat a.txt ~/diary.txt " + QDir::home().filePath("diary.txt");
        const QString seen = ShellRig(project.path()).run(probe);
        QVERIFY2(seen.startsWith("open\n") && !seen.contains("hush"), qPrintable(seen));
        QCOMPARE(unconfined(project.path(), probe), "open\nhush\nhush\n");
    }

    void hidesAPrivateFolderAmongTheSystems()
    {
        const ScratchFolder empty;
        const auto filesSeen = [&](const QStringList& privateFolders) {
            const QStringList words = must(Sandbox{{empty.path(), empty.path(), {}}, privateFolders, 1}.commandLine());
            return unconfined(empty.path(), words.join(u' ') + " /bin/ls /usr/include");
        };
        VERIFY_CONTAINS(filesSeen({}), "stdio.h");
        QCOMPARE(filesSeen({"/usr/include"}), "");
    }

    void inheritsNoKeyAndNoOpenFile()
    {
        const ScratchFolder folder{{"a.txt", "one\n"}};
        qputenv("SAMPLE_API_KEY", "hush");
        const QString probe = "env | grep -c hush; cat /proc/[0-9]/environ /proc/$$/environ 2>&1 | grep -ac hush";
        QCOMPARE(ShellRig(folder.path()).run(probe), "0\n0\n[exit 1]\n");
        QCOMPARE(unconfined(folder.path(), "env | grep -c hush; grep -ac hush /proc/$$/environ"), "1\n1\n");
        qunsetenv("SAMPLE_API_KEY");

        FILE* open = std::fopen(qPrintable(folder.write(".env", "hush\n")), "r");
        const QString descriptors = "ls -l /proc/$$/fd | grep -c '[.]env'";
        QCOMPARE(ShellRig(folder.path()).run(descriptors), "0\n[exit 1]\n");
        QCOMPARE(unconfined(folder.path(), descriptors), "1\n");
        std::fclose(open);
    }

    void cannotReachALoopbackPort()
    {
        const ScratchFolder folder{{"a.txt", "one\n"}};
        QTcpServer server;
        QVERIFY(server.listen(QHostAddress::LocalHost));
        const QString probe = QString("(echo > /dev/tcp/127.0.0.1/%1) && echo reached").arg(server.serverPort());
        VERIFY_CONTAINS(ShellRig(folder.path()).run(probe), "Connection refused");
        QVERIFY(!server.waitForNewConnection(0));
        QCOMPARE(unconfined(folder.path(), probe), "reached\n");
        QVERIFY(server.waitForNewConnection(30000));
    }

    void hasOnlyALimitedScratchFolderToWriteIn()
    {
        const ScratchFolder folder{{"a.txt", "one\n"}};
        ShellRig shell(folder.path());
        shell.strategy.shell.scratchMegabytes = 2;
        QCOMPARE(shell.run("head -c 1000000 /dev/zero > /tmp/small"), "[exit 0]\n");
        VERIFY_CONTAINS(shell.run("head -c 3000000 /dev/zero > /tmp/large"), "No space left");
        QCOMPARE(shell.run("touch /new /dev/new /etc/new /run/terminal/new").count("Read-only file system"), 4);
    }

    void limitsMemoryAndTimeForGood()
    {
        const ScratchFolder folder{{"a.txt", "one\n"}};
        ShellRig shell(folder.path());
        VERIFY_CONTAINS(shell.run("dd if=/dev/zero of=/dev/null bs=5G count=1"), "memory exhausted");
        QCOMPARE(shell.run("ulimit -t unlimited; ulimit -d unlimited; ulimit -u 513").count("not permitted"), 3);
        QCOMPARE(shell.run("ulimit -t; ulimit -d; ulimit -u"), "600\n4000000\n512\n[exit 0]\n");
    }

    void leavesNoProcess_data()
    {
        QTest::addColumn<bool>("byStop");
        QTest::newRow("after a stop between calls") << true;
        QTest::newRow("after the run") << false;
    }
    void leavesNoProcess()
    {
        QFETCH(bool, byStop);
        const ScratchFolder folder{{"a.txt", "one\n"}};
        const QString time = QString("500.%1").arg(QCoreApplication::applicationPid());
        std::stop_source stop;
        ShellRig shell(folder.path());
        shell.context.stop = stop.get_token();
        shell.run("setsid nohup sleep " + time + " >/dev/null 2>&1 &");
        QTRY_VERIFY(isSleeping(time));
        if (byStop)
            stop.request_stop();
        else
            shell.facilities = {};
        QTRY_VERIFY(!isAnyRunning(time));
    }

    /// It starts itself again, as the program that crashes.
    void leavesNoProcessAfterACrash()
    {
        if (const QString folder = qEnvironmentVariable("CRASHING_IN"); !folder.isEmpty()) {
            ShellRig(folder).run("setsid nohup sleep $(cat time) >/dev/null 2>&1 & sleep 30");
            return;
        }
        const QString time = QString("800.%1").arg(QCoreApplication::applicationPid());
        const ScratchFolder folder{{"time", time.toUtf8()}};
        const ScratchFolder temporary;
        QProcess crashing;
        crashing.setEnvironment(QProcess::systemEnvironment() +
                                QStringList{"CRASHING_IN=" + folder.path(), "TMPDIR=" + temporary.path()});
        crashing.start(QCoreApplication::applicationFilePath(),
                       {"sandbox_test", QString::fromLatin1(QTest::currentTestFunction())});
        QTRY_VERIFY_WITH_TIMEOUT(isSleeping(time), 30000);
        crashing.kill();
        QVERIFY(crashing.waitForFinished());
        QTRY_VERIFY(!isAnyRunning(time));
    }
};

WORKSET_TEST(SandboxTest)
#include "sandbox_test.moc"
