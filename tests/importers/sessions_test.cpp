#include "core/capture/import/sessions.h"
#include "tests/importers/log_views.h"

using namespace workset;
using namespace workset::testing;

namespace {

void writeAt(const ScratchFolder& home, const QString& name, int seconds, const QByteArray& text)
{
    QFile file(home.write(name, asJson(text)));
    QVERIFY(file.open(QIODevice::Append));
    QVERIFY(file.setFileTime(QDateTime::fromSecsSinceEpoch(seconds), QFile::FileModificationTime));
}

QStringList listed(const QString& home)
{
    QStringList rows;
    for (const FoundSession& session : findSessions(home))
        rows.append(QStringList{session.harness, session.id, session.folder, session.title}.join(u'|'));
    return rows;
}

constexpr auto claudeLog = "{'type':'user','sessionId':'c1','cwd':'/a','message':{'content':'<command-name>'}}\n"
                           "{'type':'user','message':{'content':[{'type':'text','text':'fix\\nit'}]}}\n";

} // namespace

class SessionsTest : public QObject {
    Q_OBJECT
private slots:
    void listsTopLevelSessionsNewestFirst()
    {
        const ScratchFolder home{{".gemini/projects.json", asJson("{'projects':{'/c':'p'}}")},
                                 {".cline/data/sessions/l1/l1.json", asJson("{'cwd':'/d','prompt':'test it'}")}};
        writeAt(home, ".claude/projects/-a/c1.jsonl", 10, claudeLog);
        writeAt(home, ".claude/projects/-a/c1/subagents/agent-1.jsonl", 11, claudeLog);
        writeAt(home, ".claude/projects/-a/agent-2.jsonl", 12, "{'type':'user','isSidechain':true}\n");
        writeAt(home, ".claude/projects/-a/broken.jsonl", 13, "{'type':'us");
        writeAt(home, ".codex/sessions/2026/01/01/r1.jsonl", 50,
                "{'type':'session_meta','payload':{'id':'x1','cwd':'/b','source':'cli'}}\n"
                "{'payload':{'role':'user','content':[{'text':'# AGENTS.md instructions'}]}}\n"
                "{'payload':{'role':'user','content':[{'text':'find it'}]}}\n");
        writeAt(home, ".codex/sessions/2026/01/01/r2.jsonl", 51,
                "{'type':'session_meta','payload':{'id':'x2','source':{'subagent':{}}}}\n");
        writeAt(home, ".gemini/tmp/p/chats/s1.jsonl", 30,
                "{'sessionId':'g1'}\n{'type':'user','content':[{'text':'<session_context>'}]}\n"
                "{'type':'user','content':[{'text':'read it'}]}\n");
        writeAt(home, ".gemini/tmp/p/chats/unused.jsonl", 31, "{'sessionId':'g2'}\n");
        writeAt(home, ".gemini/tmp/p/chats/s0.json", 5, "{\n'sessionId': 'g0',\n'messages': [{'content': 'old one'");
        writeAt(home, ".cline/data/sessions/l1/l1.messages.json", 20, "{}");
        {
            StoreWriter writer(home.path(".local/share/opencode/opencode.db"));
            writer.createOpenCodeTables();
            writer.run("INSERT INTO session (id, parent_id, time_updated) VALUES ('o1', NULL, 40), ('o2', 'o1', 41)");
        }
        const auto before = filesUnder(home.path());
        QCOMPARE(listed(home.path()),
                 QStringList({"Codex|x1|/b|find it", "OpenCode|o1|/shop|A title", "Gemini CLI|g1|/c|read it",
                              "Cline|l1|/d|test it", "Claude Code|c1|/a|fix it", "Gemini CLI|g0|/c|old one"}));
        QCOMPARE(filesUnder(home.path()), before);
    }

    void variablesApplyOnlyToTheUsersOwnHome()
    {
        const ScratchFolder scratch{{"moved/projects/-a/c1.jsonl", asJson(claudeLog)}, {"own/x", ""}, {"other/x", ""}};
        const QByteArray home = qgetenv("HOME");
        const auto restore = qScopeGuard([&] {
            qputenv("HOME", home);
            qunsetenv("CLAUDE_CONFIG_DIR");
        });
        for (const char* name : {"CODEX_HOME", "GEMINI_CLI_HOME", "XDG_DATA_HOME", "CLINE_DATA_DIR"})
            qunsetenv(name);
        qputenv("HOME", scratch.path("own").toUtf8());
        qputenv("CLAUDE_CONFIG_DIR", scratch.path("moved").toUtf8());
        QCOMPARE(listed(scratch.path("own")), QStringList{"Claude Code|c1|/a|fix it"});
        QCOMPARE(listed(scratch.path("other")), QStringList());
    }
};

WORKSET_TEST(SessionsTest)
#include "sessions_test.moc"
