#include "core/analysis/answer.h"
#include "core/workspace/demos.h"
#include "tests/agent/rig.h"
#include "tests/explorer/hunt.h"

#include <QProcess>

using namespace workset;
using namespace workset::testing;

class ExplorerPresetsTest : public QObject {
    Q_OBJECT

    const QString m_faulty = "src/middleware/redirect.ts";

    struct Run {
        QString answer;
        QStringList files;
        /// In the order of their first use.
        QStringList tools;
    };

    static Run run(const QString& source, const Strategy& strategy, const QString& task = {})
    {
        Setup setup = offlineSetup("jit");
        setup.strategy = strategy;
        setup.access.ask = [](const auto&, const auto&) { return true; };
        Session session(must(Workspace::open(source)), setup);
        must(session.say(task.isEmpty() ? findDemo(source)->taskEnglish : task));
        session.run();
        const Trace& trace = session.journal().trace();
        const Answer answer = answerOf(trace, trace.callsOf(firstBranch)).value_or(Answer());
        Run made{answer.text, answer.files(), {}};
        for (const CallId call : trace.callsOf(firstBranch)) {
            for (const BlockId block : trace.calls[call].reply)
                made.tools += trace.blocks[block].origin.toolName;
        }
        made.tools.removeAll(QString());
        made.tools.removeDuplicates();
        return made;
    }

    /// Runs a command as the terminal would, in a folder of the test's own.
    static ToolOutput inBash(const QString& tool, const QByteArray& arguments, const ToolContext& context)
    {
        if (tool != "shell")
            return runTool(tool, arguments, context);
        QProcess bash;
        bash.setWorkingDirectory(context.workspace.root());
        bash.setStandardInputFile(QProcess::nullDevice());
        bash.start("bash", {"-c", must(Json::parse(arguments))["command"].string()});
        bash.waitForFinished();
        const QByteArray complaint = bash.readAllStandardError();
        return {.text = complaint + bash.readAllStandardOutput() + "[exit 0]\n", .isError = !complaint.isEmpty()};
    }

private slots:
    void usesWhatEachPresetGives_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("tools");
        const std::pair<const char*, QString> presets[] = {
            {"search-only", "glob grep read"},     {"listing", "grep read"},      {"repo-map", "read"},
            {"semantic", "glob search grep read"}, {"tiered", "glob tiers grep"}, {"shell", "shell"}};
        for (const auto& [name, tools] : presets)
            QTest::newRow(name) << QString::fromUtf8(name) << tools;
    }
    void usesWhatEachPresetGives()
    {
        QFETCH(QString, name);
        QFETCH(QString, tools);
        const Run auth = run("demo:auth", preset(name));
        QVERIFY2(auth.files.value(0) == m_faulty, qUtf8Printable(auth.answer));
        QCOMPARE(auth.tools.join(u' '), tools);
    }

    void findsTheFaultAmongTwoHundredFiles_data()
    {
        QTest::addColumn<QString>("name");
        for (const char* name : {"listing", "repo-map", "rag", "semantic", "tiered", "shell"})
            QTest::newRow(name) << QString::fromUtf8(name);
    }
    void findsTheFaultAmongTwoHundredFiles()
    {
        QFETCH(QString, name);
        const Run shop = run("demo:shop", preset(name));
        QVERIFY2(shop.files.value(0) == m_faulty, qUtf8Printable(shop.answer));
    }

    void answersFromChunksWithNoTools()
    {
        Strategy classic = preset("rag");
        classic.tools.offered.clear();
        QCOMPARE(run("demo:auth", classic).files.value(0), m_faulty);
    }

    void followsAnImportWhereItCannotSearch()
    {
        const ScratchFolder folder{{"web/cart.js", "import { roundTax } from '../money/q';\nimport x from './x';\n"},
                                   {"web/x.js", "// round tax\n"},
                                   {"money/q.js", "export function roundTax(cents) {\n  return cents | 0;\n}\n"}};
        const Workspace workspace = must(Workspace::open(folder.path()));
        Hunt hunt(workspace, "roundTax() loses cents");
        hunt.tools = {"read"};
        hunt.say("<repo_map>\nA map.\n\nweb/cart.js:\n⋮\n│function totalInCents() {\n</repo_map>\n");
        QCOMPARE(hunt.finish(), (QStringList{"money/q.js", "web/cart.js"}));
        QCOMPARE(hunt.callsOf("read"), 2);
    }

    void takesNoSuppliedTextForTheQuestion()
    {
        const Workspace workspace = must(Workspace::open("demo:auth"));
        const QString task = "<b>Login</b> ignores the returnTo cookie";
        Hunt plain(workspace, task);
        plain.finish();
        Hunt hunt(workspace, task);
        do {
            for (const char* block : {"<environment>\nOpen tabs: none\nPlatform: linux\n</environment>\n",
                                      "<skill name=\"db\">\nUse the session store.\n</skill>\n",
                                      "<instructions path=\"src/AGENTS.md\">\nBe brief.\n</instructions>\n"})
                hunt.messages.back().parts.push_back(textPart(QString::fromUtf8(block)));
        } while (hunt.calls < 10 && hunt.step());
        QCOMPARE(hunt.answer, plain.answer);
    }

    void searchesThroughATerminalAsWithFileTools()
    {
        const Workspace workspace = must(Workspace::open("demo:shop"));
        const auto answerWith = [&](int firstInShell, int lastInShell) {
            Hunt hunt(workspace, findDemo("demo:shop")->taskEnglish);
            hunt.runner = inBash;
            do {
                const bool inShell = hunt.calls >= firstInShell && hunt.calls <= lastInShell;
                hunt.tools = inShell ? QStringList{"shell"} : QStringList{"glob", "grep", "read"};
            } while (hunt.calls < 10 && hunt.step());
            return hunt.errors.join(u'\n') + hunt.answer.section(u'\n', 2, 3);
        };
        const QString expected = answerWith(-1, -1);
        VERIFY_CONTAINS(expected, "1. " + m_faulty);
        for (const auto& [first, last] : {std::pair(0, 9), {0, 1}, {2, 9}})
            QCOMPARE(answerWith(first, last), expected);
    }

    void quotesWhatItGivesTheShell()
    {
        const QString path = "-it's $(touch made) `a`.py";
        const ScratchFolder folder{{path, "raise ValueError(\"it's not ready\")\n"}};
        const Workspace workspace = must(Workspace::open(folder.path()));
        Hunt hunt(workspace, "It says \"it's not ready\"");
        hunt.tools = {"shell"};
        hunt.runner = inBash;
        QCOMPARE(hunt.finish(), QStringList{path});
        QCOMPARE(hunt.errors, QStringList());
        QVERIFY(!QFileInfo::exists(folder.path("made")));
    }
};

WORKSET_TEST(ExplorerPresetsTest)
#include "presets_test.moc"
