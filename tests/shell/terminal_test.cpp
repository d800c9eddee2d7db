#include "tests/shell/shell_rig.h"

#include <thread>

using namespace workset;
using namespace workset::testing;

class TerminalTest : public QObject {
    Q_OBJECT
    ScratchFolder m_folder{{"src/a.ts", "const alpha = 1;\n\nfunction beta() {\n\treturn alpha;\n}\n"},
                           {"src/b c.ts", "\xEF\xBB\xBF// the first\r\nuse(alpha);\r\n"},
                           {"wide.txt", QByteArray("\xFF\xFE\x2B\x73\n\0", 6)}};

private slots:
    void givesPlainOutput_data()
    {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("result");
        QTest::newRow("nothing") << "false"
                                 << "[exit 1]\n";
        QTest::newRow("both streams") << "echo out; echo err >&2; (exit 7)"
                                      << "out\nerr\n[exit 7]\n";
        QTest::newRow("no line end") << "printf abc"
                                     << "abc\n[exit 0]\n";
        QTest::newRow("wider than the screen") << "printf 'x%.0s' {1..500}" << QString(500, u'x') + "\n[exit 0]\n";
        QTest::newRow("colour") << "printf '\\e[1;31mred\\e[0m\\t!\\n'"
                                << "red\t!\n[exit 0]\n";
        QTest::newRow("written over") << "printf '10%%\\r99%%\\rdone\\n'"
                                      << "done\n[exit 0]\n";
        QTest::newRow("broken bytes") << "printf 'a\\xffb\\e]0;open'"
                                      << QString::fromUtf8("a\xEF\xBF\xBD"
                                                           "b\n[exit 0]\n");
        QTest::newRow("several lines") << "cat <<E\n\ta!b\nE\necho 2"
                                       << "\ta!b\n2\n[exit 0]\n";
        QTest::newRow("a long command") << "echo " + QString(9000, u'y') + " | wc -c"
                                        << "9001\n[exit 0]\n";
        QTest::newRow("like tmux's own") << "echo '%exit'; echo '\\134'"
                                         << "%exit\n\\134\n[exit 0]\n";
        QTest::newRow("files as people save them")
            << "cat wide.txt src/b*" << QString::fromUtf8("猫\n// the first\nuse(alpha);\n[exit 0]\n");
        QTest::newRow("a search") << "rg -n alpha"
                                  << "src/a.ts:1:const alpha = 1;\nsrc/a.ts:4:\treturn alpha;\n"
                                     "src/b c.ts:2:use(alpha);\n[exit 0]\n";
    }
    void givesPlainOutput()
    {
        QFETCH(QString, command);
        QFETCH(QString, result);
        ShellRig shell(m_folder.path());
        QCOMPARE(shell.run(command), result);
        QCOMPARE(shell.run(command), result);
    }

    void keepsItsStateAndSurvivesMistakes()
    {
        ShellRig shell(m_folder.path());
        shell.run("cd src; name=kept; PS1=other; PROMPT_COMMAND=");
        VERIFY_CONTAINS(shell.run("echo 'open"), "[exit 2]");
        QCOMPARE(shell.run("echo $name ${PWD##*/}; stty size"), "kept src\n40 160\n[exit 0]\n");
        VERIFY_CONTAINS(shell.run("exit"), "[the shell has ended");
        shell.context.wasUsedBefore = true;
        const QString fresh = shell.run("echo \"<$name>\"");
        QVERIFY2(fresh.startsWith("[This is a new terminal") && fresh.endsWith("\n<>\n[exit 0]\n"), qPrintable(fresh));
    }

    void keepsBothEndsOfLongOutput()
    {
        ShellRig shell(m_folder.path());
        shell.strategy.shell.outputBytes = 200;
        const QStringList lines = shell.run("seq 10000 19999").split(u'\n');
        QCOMPARE(lines.mid(15, 3), (QStringList{"10015", "[... 59808 bytes omitted ...]", "19984"}));
        QCOMPARE(lines.mid(32), (QStringList{"19999", "[exit 0]", ""}));
        const QString cats = QString::fromUtf8("猫").repeated(33);
        QCOMPARE(shell.run(QString::fromUtf8("printf '猫%.0s' {1..1000}")),
                 cats + "\n[... 2802 bytes omitted ...]\n" + cats + "\n[exit 0]\n");
    }

    void outputBetweenCallsIsNotLost()
    {
        ShellRig shell(m_folder.path());
        const QString time = QString("900.%1").arg(QCoreApplication::applicationPid());
        const QString first = shell.type("(sleep 1; echo late; exec sleep " + time + ") &\n");
        QTRY_VERIFY_WITH_TIMEOUT(isSleeping(time), 30000);
        VERIFY_CONTAINS(first + shell.run("echo next"), "late\n");
    }

    void aScreenIsCutLikeOutput()
    {
        ShellRig shell(m_folder.path());
        shell.run("seq -f %0150g 100");
        shell.context.limits.resultBytes = 1000;
        const QString screen = shell.type({});
        QVERIFY2(screen.contains("bytes omitted") && screen.endsWith("100\n$\n[at the prompt]\n"), qPrintable(screen));
    }

    void aCommandInterruptsOneThatRanOutOfTime()
    {
        ShellRig shell(m_folder.path());
        shell.strategy.shell.maxWaitSeconds = 1;
        const QString endless = shell.run("name=kept; yes", 500);
        VERIFY_CONTAINS(endless, "[still running after 1 s");
        QVERIFY(endless.size() < 10400);
        shell.strategy.shell.maxWaitSeconds = 30;
        QCOMPARE(shell.run("echo $name"), "[The program that was still running was interrupted.]\nkept\n[exit 0]\n");
        shell.run("trap '' INT QUIT; sleep 100", 1);
        QVERIFY(shell.run("echo back").endsWith("\nback\n[exit 0]\n"));
    }

    void drivesInteractivePrograms()
    {
        ShellRig shell(m_folder.path());
        VERIFY_CONTAINS(shell.await(shell.run("read -p 'Name? ' name; echo \"Hello $name\"", 1), "Name?"), "Name?");
        const QString screen = shell.type({}, 1);
        QVERIFY2(screen.startsWith("[The screen:]\n$ read -p") && screen.contains("\nName?\n"), qPrintable(screen));
        QCOMPARE(shell.type("Ada\n"), "Ada\nHello Ada\n[exit 0]\n");

        shell.run("sleep 100", 1);
        VERIFY_CONTAINS(shell.type("C-c"), "[exit 130]");
        const QString whole = shell.run("printf '\\e[?1049h\\e[3;5Hplaced'; read; printf '\\e[?1049l'", 1);
        VERIFY_CONTAINS(shell.await(whole, "placed"), "\n    placed\n");
        VERIFY_CONTAINS(shell.type("Enter"), "[exit 0]");
        shell.type("half typed", 1);
        QCOMPARE(shell.run("echo whole"), "whole\n[exit 0]\n");
    }

    void aStopEndsTheWait()
    {
        ShellRig shell(m_folder.path());
        const QString time = QString("700.%1").arg(QCoreApplication::applicationPid());
        std::stop_source stop;
        shell.context.stop = stop.get_token();
        const std::jthread stopper([&](const std::stop_token& over) {
            while (!isSleeping(time) && !over.stop_requested())
                QTest::qSleep(10);
            stop.request_stop();
        });
        VERIFY_CONTAINS(shell.run("sleep " + time), "[the shell has ended");
        QTRY_VERIFY(!isAnyRunning(time));
    }

    void agentsAndBranchesHaveTheirOwn()
    {
        ShellRig shell(m_folder.path());
        shell.run("name=main");
        shell.context.agent = AgentId{1};
        QCOMPARE(shell.run("echo \"<$name>\"; name=other"), "<>\n[exit 0]\n");
        shell.context.agent = mainAgent;
        QCOMPARE(shell.run("echo \"<$name>\""), "<main>\n[exit 0]\n");
        shell.context.branch = BranchId{1};
        QCOMPARE(shell.run("echo \"<$name>\""), "<>\n[exit 0]\n");
    }

    void aFolderMayBecomeAFile()
    {
        const ScratchFolder folder{{"a/b/c.txt", "one\n"}};
        ShellRig shell(folder.path());
        QCOMPARE(shell.run("cat a/b/c.txt"), "one\n[exit 0]\n");
        QVERIFY(QDir(folder.path("a")).removeRecursively());
        folder.write("a", "two\n");
        shell.workspace = must(Workspace::open(folder.path()));
        QCOMPARE(shell.run("cat a"), "two\n[exit 0]\n");
    }

    void followsEditsAndLeavesNoCopy()
    {
        const ScratchFolder folder{{"a.txt", "one\n"}, {"b.txt", "two\n"}};
        const ScratchFolder temporary{{"workset-terminal-crashed/in-use", ""},
                                      {"workset-terminal-crashed/workspace/a.txt", "old\n"}};
        const QByteArray usual = qgetenv("TMPDIR");
        const auto restore = qScopeGuard([&] { qputenv("TMPDIR", usual.isEmpty() ? QByteArray("/tmp") : usual); });
        qputenv("TMPDIR", QFile::encodeName(temporary.path()));
        ShellRig shell(folder.path());
        QCOMPARE(shell.run("cat *"), "one\ntwo\n[exit 0]\n");
        ShellRig(folder.path()).run("true");
        folder.write("a.txt", "changed\n");
        QFile::remove(folder.path("b.txt"));
        QCOMPARE(shell.run("cat *"), "changed\n[exit 0]\n");
        QVERIFY(!QDir(temporary.path()).isEmpty());
        shell.facilities = {};
        QVERIFY(QDir(temporary.path()).isEmpty());
    }

    void namesTheLinesThatItShows_data()
    {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("spans");
        QTest::newRow("rg") << "rg -n alpha"
                            << "src/a.ts:1-1/5 src/a.ts:4-4/5 src/b c.ts:2-2/2";
        QTest::newRow("context") << "grep -rn -A1 beta ."
                                 << "src/a.ts:3-4/5";
        QTest::newRow("one file") << "cd src; grep -n beta a.ts"
                                  << "src/a.ts:3-3/5";
        QTest::newRow("sed") << "sed -n '2,4p' src/a.ts"
                             << "src/a.ts:2-4/5";
        QTest::newRow("nl") << "nl -ba src/a.ts | sed -n '1,3p'"
                            << "src/a.ts:1-3/5";
        QTest::newRow("cat") << "cat src/a.ts 'src/b c.ts'"
                             << "src/a.ts:1-5/5 src/b c.ts:1-2/2";
        QTest::newRow("paths") << "rg -c alpha"
                               << "src/a.ts src/b c.ts";
        QTest::newRow("a false claim") << "echo 'src/a.ts:1:const alpha = 2;'"
                                       << "src/a.ts";
        QTest::newRow("too little to tell") << "tail -1 src/a.ts"
                                            << "";
    }
    void namesTheLinesThatItShows()
    {
        QFETCH(QString, command);
        QFETCH(QString, spans);
        QCOMPARE(spansOf(ShellRig(m_folder.path()).call({{"command", command}, {"seconds", 30}})), spans);
    }

    void refusesWhatMakesNoSense()
    {
        VERIFY_CONTAINS(Toolbox(m_folder.path()).error("shell", "{'command': 'ls'}"), "only when it is sent");
        VERIFY_CONTAINS(Toolbox(m_folder.path()).error("shell", "{'command': 'ls', 'keys': 'q'}"), "not both");
    }
};

WORKSET_TEST(TerminalTest)
#include "terminal_test.moc"
