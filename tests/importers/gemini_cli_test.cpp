#include "tests/importers/log_views.h"

using namespace workset;
using namespace workset::testing;

namespace {

QByteArray chat(const QByteArrayList& records, const QByteArray& id = "s1")
{
    return asJson("{'sessionId':'" + id + "','projectHash':'h'}\n" + records.join('\n') + '\n');
}

QByteArray asks(const QByteArray& id, const QByteArray& text)
{
    return "{'id':'" + id + "','type':'user','content':[{'text':'" + text + "'}]}";
}

QByteArray answers(const QByteArray& id, const QByteArray& text, int input, const QByteArray& more = {})
{
    return "{'id':'" + id + "','timestamp':'2026-01-01T10:00:00Z','type':'gemini','model':'g','content':'" + text +
           "','tokens':{'input':" + QByteArray::number(input) + ",'output':5,'cached':4,'thoughts':7}" + more + '}';
}

QByteArray rewritten(const QByteArray& id, const QByteArray& text)
{
    return "{'id':'" + id + "','type':'gemini','tokens':null,'content':[{'text':'" + text + "'}]}";
}

QByteArray lsResult(const QByteArray& output)
{
    return "[{'functionResponse':{'id':'ls__1','name':'ls','response':{'output':'" + output + "'}}}]";
}

QByteArray lsCall()
{
    return ",'toolCalls':[{'id':'ls__1','name':'ls','args':{},'result':" + lsResult("a.txt") + "}]";
}

QByteArray lsReturns(const QByteArray& id, const QByteArray& output = "a.txt")
{
    return "{'id':'" + id + "','type':'user','content':" + lsResult(output) + '}';
}

QByteArray spawns(const QByteArray& call, const QByteArray& child)
{
    return ",'toolCalls':[{'id':'" + call + "','name':'invoke_agent','args':{'agent_name':'" + child +
           "'},'agentId':'" + child + "'}]";
}

SessionLog readChat(const QByteArrayList& records)
{
    const ScratchFolder folder;
    return must(readLog(folder.write("x", chat(records))));
}

constexpr auto reopens = "{'$set':{'sessionId':'s1'}}";

} // namespace

class GeminiCliTest : public QObject {
    Q_OBJECT
private slots:
    void countsARewrittenReplyAndItsResultOnce()
    {
        const SessionLog log =
            readChat({asks("u1", "task"), answers("g1", "look", 100, ",'thoughts':[{'subject':'hm'}]"),
                      answers("g1", "look", 100, lsCall() + ",'thoughts':[{'subject':'hm'}]"), lsReturns("u2"),
                      answers("g2", "done", 120)});
        QCOMPARE(inputsOf(log), "100 120");
        QCOMPARE(usageOf(log.calls[0]), "96/0/4/12");
        QCOMPARE(log.calls[0].reply.size(), 3U);
        QCOMPARE(windowOf(log, 1), "task | look | ls() | ls=a.txt");
        QCOMPARE(log.prompts[log.calls[0].prompt].missing, "System prompt and tools");
        QCOMPARE(eventsOf(log), QStringList());
    }

    void compactionKeepsTheUsageOfRemovedMessages()
    {
        const SessionLog log =
            readChat({asks("e", "<session_context>"), asks("u1", "A"), answers("g1", "a", 100), asks("u2", "B"),
                      answers("g2", "b", 200), reopens, asks("n1", "gist"), rewritten("n2", "ok"), asks("n3", "B"),
                      rewritten("n4", "b"), "{'$patch':{'removeIds':['u1','g1','u2','g2']}}", asks("u3", "C"),
                      answers("g3", "c", 50), asks("u4", "D"), answers("g4", "d", 60)});
        QCOMPARE(inputsOf(log), "100 200 *50 60");
        QCOMPARE(windowOf(log, 1), "<session_context> | A | a | B");
        QCOMPARE(windowOf(log, 2), "<session_context> | [gist] | ok | B | b | C");
        QCOMPARE(eventsOf(log, EventKind::Resume).size(), 0);
    }

    void aSecondCompactionMayRepeatTheSummary()
    {
        const auto replaces = [](const QByteArray& id) {
            return "{'$set':{'messages':[" + asks(id, "gist") + ',' + rewritten(id + 'r', "ok") + "]}}";
        };
        const SessionLog log =
            readChat({asks("u1", "A"), answers("g1", "a", 100), replaces("n1"), asks("u2", "B"), answers("g2", "b", 50),
                      replaces("n2"), asks("u3", "C"), answers("g3", "c", 40)});
        QCOMPARE(inputsOf(log), "100 *50 *40");
        QCOMPARE(windowOf(log, 2), "[gist] | ok | C");
    }

    void resumeRewritesHistoryWithoutChangingTheWindow()
    {
        const QByteArray asParts = "{'$patch':{'updates':[{'id':'g1','content':[{'text':'hm','thought':true},"
                                   "{'functionCall':{'id':'ls__1','name':'ls','args':{}},'thoughtSignature':'s'}]}],"
                                   "'orderIds':['g1','g1_response','u2','g2']}}";
        const SessionLog log =
            readChat({asks("u1", "task"), answers("g1", "", 100, lsCall()), lsReturns("u2"), answers("g2", "done", 120),
                      reopens, lsReturns("g1_response"), asParts, asks("u3", "more"), answers("g3", "yes", 140)});
        QCOMPARE(inputsOf(log), "100 120 140");
        QCOMPARE(windowOf(log, 2), "task | ls() | ls=a.txt | done | more");
        QCOMPARE(log.messages.size(), 5);
        QCOMPARE(eventsOf(log, EventKind::Resume).size(), 1);
    }

    void aPatchChangesOnlyLaterWindows()
    {
        const SessionLog log =
            readChat({asks("u1", "task"), answers("g1", "", 100, lsCall()), lsReturns("u2"), answers("g2", "done", 120),
                      "{'$patch':{'id':'u2','content':" + lsResult("masked") + "}}", asks("u3", "more"),
                      answers("g3", "yes", 110), "{'$rewindTo':'u3'}", asks("u4", "else"), answers("g4", "no", 111)});
        QCOMPARE(inputsOf(log), "100 120 110 111");
        QCOMPARE(windowOf(log, 1), "task | ls() | ls=a.txt");
        QCOMPARE(windowOf(log, 3), "task | ls() | ls=masked | done | else");
    }

    void newIdsForTheSameHistoryAreNoCompaction()
    {
        const SessionLog log =
            readChat({asks("u1", "A"), answers("g1", "a", 100), asks("n1", "A"), rewritten("n2", "a"),
                      "{'$patch':{'removeIds':['u1','g1']}}", asks("u2", "B"), answers("g2", "b", 120)});
        QCOMPARE(inputsOf(log), "100 120");
        QCOMPARE(windowOf(log, 1), "A | a | B");
    }

    void readsAnOlderOneDocumentChat()
    {
        const ScratchFolder folder;
        const SessionLog log = must(readLog(folder.write(
            "x", asJson("{\n'sessionId':'s1','projectHash':'h','messages':[{'id':'u','type':'user','content':'task'}," +
                        answers("g1", "", 100, lsCall()) + ",{'id':'i','type':'info','content':'note'}," +
                        answers("g2", "done", 120) + "]}"))));
        QCOMPARE(windowOf(log, 1), "task | ls() | ls=a.txt");
        QCOMPARE(log.recording.session, "s1");
    }

    void parentsComeFromSpawnCallsAndNeverFromSelfLinks()
    {
        const ScratchFolder home{
            {"p/.project_root", "/shop\n"},
            {"p/tool-outputs/session-s1/big.txt", "all of it"},
            {"p/chats/main", chat({asks("u", "task"), answers("g", "", 1, spawns("c1", "kid"))})},
            {"p/chats/s1/a.jsonl", chat({asks("u", "deep"), answers("g", "", 3, spawns("c3", "a"))}, "a")},
            {"p/chats/s1/kid.jsonl", chat({asks("u", "sub"), answers("g", "", 2, spawns("c2", "a"))}, "kid")}};
        const auto before = filesUnder(home.path());
        const SessionLog log = must(readLog(home.path("p/chats/main")));
        QCOMPARE(agentsOf(log), "a<c2 kid<c1");
        QCOMPARE(log.recording.folder, "/shop");
        QCOMPARE(log.savedOutputs.at("big.txt").bytes(), "all of it");
        VERIFY_CONTAINS(log.sources, home.path("p/chats/s1"));
        QCOMPARE(filesUnder(home.path()), before);
    }

    void anIdNeverLeadsToAnotherFolder()
    {
        const ScratchFolder home{
            {"chats/main", chat({asks("u", "task"), answers("g", "", 10, spawns("c", "kid"))}, "../o")},
            {"o/kid.jsonl", chat({asks("u", "sub"), answers("g", "", 2)}, "kid")}};
        const SessionLog log = must(readLog(home.path("chats/main")));
        QCOMPARE(inputsOf(log), "10");
        VERIFY_CONTAINS(eventsOf(log).join(u' '), "subagent kid is not beside");
    }

    void badRecordsAreNamedAndTheRestOpens()
    {
        const ScratchFolder folder;
        const SessionLog log =
            must(readLog(folder.write("x", chat({asks("u1", "task"), "nonsense", "{'id':'z','type':'novel'}",
                                                 "{'$novel':1}", answers("g1", "a", 100), answers("g2", "b", 200)})
                                               .chopped(9))));
        QCOMPARE(inputsOf(log), "100");
        QCOMPARE(
            eventsOf(log),
            QStringList({"line 3: not JSON, skipped", "line 7: unfinished, perhaps still being written; skipped",
                         "line 4: unknown record type “novel”, skipped", "line 5: a record without a type, skipped"}));
    }
};

WORKSET_TEST(GeminiCliTest)
#include "gemini_cli_test.moc"
