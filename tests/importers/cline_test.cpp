#include "tests/importers/log_views.h"

using namespace workset;
using namespace workset::testing;

namespace {

QByteArray typed(const QByteArray& text)
{
    return "{'role':'user','content':[{'type':'text','text':'<user_input mode=act>" + text + "</user_input>'}]}";
}

/// Its input also serves as its id and its time.
QByteArray said(int input, const QByteArray& block, int cached = 0)
{
    const QByteArray count = QByteArray::number(input);
    return "{'id':'m" + count + "','ts':" + count + ",'role':'assistant','content':[" + block +
           "],'modelInfo':{'id':'gpt'},'metrics':{'inputTokens':" + count +
           ",'outputTokens':5,'cacheReadTokens':" + QByteArray::number(cached) + "}}";
}

QByteArray words(const QByteArray& text)
{
    return "{'type':'text','text':'" + text + "'}";
}

QByteArray delegates(const QByteArray& id, const QByteArray& task)
{
    return "{'type':'tool_use','id':'" + id + "','name':'spawn_agent','input':{'task':'" + task + "'}}";
}

QByteArray history(const QByteArrayList& messages, const QByteArray& id = "s1")
{
    return asJson("{'agent':'subagent','sessionId':'" + id + "','messages':[" + messages.join(',') + "]}");
}

QByteArray compacted(int count, const QByteArrayList& kept, int made = 0)
{
    return asJson("{'source_message_count':" + QByteArray::number(count) +
                  ",'messages':[{'role':'user','content':'gist'," +
                  "'metadata':{'kind':'compaction_summary','generatedAt':" + QByteArray::number(made) + "}}," +
                  kept.join(',') + "]}");
}

} // namespace

class ClineTest : public QObject {
    Q_OBJECT
private slots:
    void cachedTokensAreWithinTheInput()
    {
        const ScratchFolder folder;
        const SessionLog log =
            must(readLog(folder.write("x", history({typed("task"), said(17903, words("a"), 17817)}))));
        QCOMPARE(usageOf(log.calls[0]), "86/0/17817/5");
        QCOMPARE(windowOf(log, 0), "task");
        QCOMPARE(eventsOf(log).size(), 1);
        VERIFY_CONTAINS(eventsOf(log).join(u' '), "loses reasoning tokens");
    }

    void showsALongResultAsItWasSent()
    {
        const ScratchFolder folder;
        const QByteArray result =
            "{'role':'user','content':[{'type':'tool_result','tool_use_id':'c','content':[{'result':'" +
            QByteArray(20000, 'x') + "'}]}]}";
        const SessionLog log = must(readLog(
            folder.write("x", history({typed("task"), said(1, delegates("c", "t")), result, said(2, words("a"))}))));
        VERIFY_CONTAINS(windowOf(log, 1), "[truncated 12034 chars]");
        QCOMPARE(windowOf(log, 1).count(u'x'), 20000 - 12034);
    }

    void callsAfterACompactionGetItsContext()
    {
        const QByteArray all = history({typed("A"), said(10, words("a")), typed("B"), said(20, words("b")), typed("C"),
                                        said(30, words("c")), typed("D"), said(40, words("d"))});
        const QByteArrayList kept{typed("B"), said(20, words("b")), typed("C")};
        for (const QByteArray& state :
             {compacted(5, kept), compacted(6, kept + QByteArrayList{said(30, words("c"))}, 25)}) {
            const ScratchFolder folder{{"s1/s1.messages.json", all}, {"s1/s1.compaction.json", state}};
            const SessionLog log = must(readLog(folder.path("s1/s1.messages.json")));
            QCOMPARE(inputsOf(log), "10 20 *30 40");
            QCOMPARE(windowOf(log, 1), "A | a | B");
            QCOMPARE(windowOf(log, 3), "[gist] | B | b | C | c | D");
            QCOMPARE(inputsOf(must(readLog(folder.path("s1/s1.compaction.json")))), "10 20 *30 40");
        }
    }

    void opensByManifestMessagesOrIndex()
    {
        const ScratchFolder data{
            {"sessions/s1/s1.json",
             asJson("{'session_id':'s1','cwd':'/shop','messages_path':'/gone','started_at':15}")},
            {"sessions/s1/s1.messages.json", history({typed("task"), said(10, delegates("c1", "sub"))})},
            {"sessions/s1/a.messages.json", history({typed("deep"), said(30, delegates("c3", "deep"))}, "s1__a")},
            {"sessions/s1/b.messages.json", history({typed("sub"), said(20, delegates("c2", "deep"))}, "s1__b")},
            {"sessions/s1/c.messages.json", history({typed("other"), said(40, words("a"))}, "s2")}};
        {
            StoreWriter index(data.path("db/sessions.db"));
            index.run("CREATE TABLE sessions (session_id, is_subagent, updated_at, prompt, messages_path)");
            index.run("INSERT INTO sessions VALUES ('s1', 0, 2, 'task', ''), ('s1__b', 1, 3, '', ''), "
                      "('../sessions/s1', 0, 1, '', '')");
        }
        const auto before = filesUnder(data.path());
        for (const QString& file :
             QStringList{"sessions/s1/s1.json", "sessions/s1/s1.messages.json", "db/sessions.db"}) {
            const SessionLog log = must(readLog(data.path(file)));
            QCOMPARE(inputsOf(log), "10 20 30");
            QCOMPARE(agentsOf(log), "subagent<c1 subagent<c2");
            QCOMPARE(log.recording.folder, "/shop");
            QCOMPARE(eventsOf(log, EventKind::Resume).size(), 1);
        }
        VERIFY_CONTAINS(errorOf(readLog(data.path("db/sessions.db"), {.session = "s9"})), "s1 (task)");
        VERIFY_CONTAINS(errorOf(readLog(data.path("db/sessions.db"), {.session = "../sessions/s1"})),
                        "not a file in the session's folder");
        QCOMPARE(filesUnder(data.path()), before);
    }

    void badPartsAreNamedAndTheRestOpens()
    {
        const ScratchFolder folder{
            {"s1.messages.json", history({typed("task"), "7", said(10, "{'type':'novel'}," + words("a"))})},
            {"s1.compaction.json", compacted(1, {typed("B")}).chopped(9)},
            {"list", asJson("[{'sessionId':'s1','messagesPath':'/gone'}]")}};
        const SessionLog log = must(readLog(folder.path("s1.messages.json")));
        QCOMPARE(inputsOf(log), "10");
        for (const QString& place :
             QStringList{"s1.compaction.json: ", "message 2: a record without", "message 3: unknown record"})
            VERIFY_CONTAINS(eventsOf(log).join(u' '), place);
        VERIFY_CONTAINS(errorOf(readLog(folder.path("list"))), "only lists");
    }
};

WORKSET_TEST(ClineTest)
#include "cline_test.moc"
