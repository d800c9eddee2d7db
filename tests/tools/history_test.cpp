#include "tests/tools/toolbox.h"

#include <QProcess>

using namespace workset;
using namespace workset::testing;

class HistoryToolTest : public QObject {
    Q_OBJECT

    std::optional<ScratchFolder> m_folder;

    void git(const QStringList& arguments) const
    {
        QProcessEnvironment environment;
        environment.insert("PATH", qEnvironmentVariable("PATH"));
        environment.insert("GIT_CONFIG_NOSYSTEM", "1");
        environment.insert("GIT_AUTHOR_DATE", "2024-03-01T23:30:00-05:00");
        QProcess process;
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(m_folder->path("repo"));
        process.start("git", QStringList{"-c", "user.name=Tester", "-c", "user.email=t@example.invalid"} + arguments);
        QVERIFY2(process.waitForFinished() && process.exitCode() == 0, process.readAllStandardError());
    }

    void commit(const QString& subject, std::initializer_list<std::pair<QString, QByteArray>> files) const
    {
        for (const auto& [path, text] : files)
            m_folder->write("repo/" + path, text);
        git({"add", "-A"});
        git({"commit", "-m", subject});
    }

    /// Without the ids, which depend on the time.
    static QString plain(const ToolOutput& output)
    {
        return QString::fromUtf8(output.text).replace(QRegularExpression("\\b[0-9a-f]{10} 2024-03-01 Tester"), "@");
    }

private slots:
    void init()
    {
        const QByteArray key = "-----BEGIN PRIVATE KEY-----\nhush" + QByteArray(60, 'A');
        m_folder.emplace().write("repo/top.txt", "hush");
        git({"init"});
        commit("Start", {{"app/a.txt", "one\ntwo\n"}, {"app/.env", "hush"}, {"app/notes", key}, {"app2/b", "hush"}});
        commit("Hush outside", {{"top.txt", "hush more"}, {"app/.env", "hush more"}});
        commit("Change two", {{"app/a.txt", "one\n2\n"}, {"app/notes", "none\n"}, {"app2/b", "hush more"}});
    }

    void showsLogBlameAndDiff()
    {
        const Toolbox tools(m_folder->path("repo/app"));
        QCOMPARE(plain(tools.run("history", "{'action':'log'}")),
                 "2 commits that changed the workspace, newest first\n@: Change two\n@: Start\n");
        VERIFY_CONTAINS(tools.text("history", "{'action':'log','path':'a.txt','limit':1}"), "offset=2");
        const ToolOutput blame = tools.run("history", "{'action':'blame','path':'a.txt'}");
        QCOMPARE(plain(blame), "Blame of a.txt lines 1-2 of 2\n@: Start\n1\tone\n@: Change two\n2\t2\n");
        QCOMPARE(spansOf(blame), "a.txt:1-2/2");
        const ToolOutput diff = tools.run("history", "{'action':'diff','revision':'HEAD'}");
        QCOMPARE(plain(diff), "1 file changed in the workspace (@: Change two)\na.txt\n1\t one\n\t-two\n2\t+2\n"
                              "[1 file not shown: deleted, hidden, binary or too large.]\n");
        QCOMPARE(spansOf(diff), "a.txt a.txt:1-2/2");
        VERIFY_CONTAINS(tools.text("history", "{'action':'diff','revision':'HEAD~2..','offset':2,'limit':1}"),
                        "\na.txt\n\t-two\n[1 line left out, in ./ (1). Give a path or continue with offset=3.");
    }

    void blamesLinesThatGitTakesForOne()
    {
        commit("From a Mac", {{"app/mac.txt", "one\rtwo\rthree\r"}});
        const Toolbox tools(m_folder->path("repo/app"));
        QCOMPARE(plain(tools.run("history", "{'action':'blame','path':'mac.txt','offset':2}")),
                 "Blame of mac.txt lines 2-3 of 3\n@: From a Mac\n2\ttwo\n3\tthree\n");
    }

    void oldLinesDoNotCountAsTheFilesOwn()
    {
        m_folder->write("repo/app/a.txt", "zero\r\none\r\n2\r\n");
        const Toolbox tools(m_folder->path("repo/app"));
        QCOMPARE(tools.text("history", "{'action':'diff'}"),
                 "1 file changed in the workspace (uncommitted)\na.txt\n1\t+zero\n2\t one\n3\t 2\n");
        QCOMPARE(spansOf(tools.run("history", "{'action':'blame','path':'a.txt'}")), "a.txt");
        QCOMPARE(spansOf(tools.run("history", "{'action':'diff','revision':'HEAD'}")), "a.txt");
    }

    void showsNoSecretAndNothingOutside()
    {
        const Toolbox tools(m_folder->path("repo/app"));
        for (const char* action : {"log", "blame", "diff"}) {
            for (const char* path : {"", ".env", "notes", "../top.txt", "*"}) {
                for (const char* revision :
                     {"", "HEAD", "HEAD~1", "HEAD~2", "HEAD~2..HEAD", "HEAD:app/.env", "HEAD^{tree}"}) {
                    const Json arguments = Json::object({{"action", action}, {"path", path}, {"revision", revision}});
                    const QString text = tools.text("history", arguments.dump());
                    QVERIFY2(!text.contains("hush", Qt::CaseInsensitive), qPrintable(text));
                }
            }
        }
    }

    void runsNothingThatTheRepositoryNames()
    {
        const QString marker = m_folder->path("marker");
        const QString script = m_folder->write("mark", "#!/bin/sh\ntouch '" + marker.toUtf8() + "'\n");
        QFile::setPermissions(script, QFile::ReadOwner | QFile::ExeOwner);
        m_folder->write("repo/.gitattributes", "* diff=x filter=x\n");
        m_folder->write("repo/app/a.txt", "changed\n");
        for (const char* key : {"core.fsmonitor", "core.pager", "core.sshCommand", "diff.external", "diff.x.textconv",
                                "diff.x.command", "filter.x.clean", "filter.x.smudge", "gpg.program"})
            git({"config", QString::fromUtf8(key), script});
        git({"config", "log.showSignature", "true"});
        const Toolbox tools(m_folder->path("repo"));
        for (const QByteArray& arguments : QByteArrayList{"{'action':'log'}", "{'action':'blame','path':'app/a.txt'}",
                                                          "{'action':'diff'}", "{'action':'diff','revision':'HEAD'}"})
            QCOMPARE(tools.error("history", arguments), QString());
        QVERIFY(!QFile::exists(marker));
        git({"diff"});
        QVERIFY(QFile::exists(marker));
    }

    void readsShallowClonesAndWorktrees()
    {
        git({"clone", "--depth=2", "file://" + m_folder->path("repo"), "../shallow"});
        git({"worktree", "add", "../tree"});
        for (const char* folder : {"shallow/app", "tree/app"}) {
            const Toolbox tools(m_folder->path(QString::fromUtf8(folder)));
            VERIFY_CONTAINS(tools.text("history", "{'action':'log'}"), "2 commits");
            VERIFY_CONTAINS(tools.text("history", "{'action':'blame','path':'a.txt'}"), "Change two\n2\t2\n");
        }
    }

    void mistakesAreNamed()
    {
        m_folder->write("repo/new.txt", "x");
        const Toolbox tools(m_folder->path("repo"));
        VERIFY_CONTAINS(tools.error("history", "{'action':'push'}"), "log, blame or diff");
        VERIFY_CONTAINS(tools.error("history", "{'action':'blame'}"), "one file");
        VERIFY_CONTAINS(tools.error("history", "{'action':'blame','path':'new.txt'}"), "not a file of that commit");
        VERIFY_CONTAINS(tools.error("history", "{'action':'blame','path':'app/a.txt','offset':9}"), "only 2 lines");
        VERIFY_CONTAINS(tools.error("history", "{'action':'log','revision':'--all'}"), "names no commit");
        VERIFY_CONTAINS(Toolbox("demo:auth").error("history", "{'action':'log'}"), "not in a git repository");
    }
};

WORKSET_TEST(HistoryToolTest)
#include "history_test.moc"
