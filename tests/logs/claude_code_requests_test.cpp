#include "tests/logs/log_lines.h"

using namespace workset;
using namespace workset::testing;
using namespace workset::testing::claude;

namespace {

Json loggedShape()
{
    return jsonOf(
        "{'type':'api-request-shape','shapeHash':'h','shape':{'system':[{'type':'text','text':'rules'}],"
        "'tools':[{'name':'Read','input_schema':{}},{'name':'Later','input_schema':{},'defer_loading':true}]}}");
}

Json loggedBlob(const char* hash, const char* role, const Json& content)
{
    const Json message = Json::object({{"role", role}, {"content", content}});
    return Json::object({{"type", "api-request-blob"}, {"hash", hash}, {"message", message}});
}

Json loggedRequest(const char* id, const char* base, int keep, const QStringList& tail)
{
    return jsonOf("{'type':'api-request','shapeHash':'h','params':{'max_tokens':64,'thinking':{'type':'adaptive'}}}")
        .set("id", id)
        .set("base", base)
        .set("keep", keep)
        .set("tail", tail);
}

Json systemAttachment(const char* uuid, const char* parent, const char* type, const QByteArray& text)
{
    const QByteArray wrapped = "<system-reminder>\n" + text + "\n</system-reminder>";
    return row("attachment", uuid, parent)
        .set("attachment", Json::object({{"type", type}}))
        .set("rendered", Json::array({Json::object({{"content", wrapped}})}))
        .set("renderedRole", "system");
}

/// One call and its tool's result, followed by `more`.
std::vector<Json> afterOneRequest(const std::vector<Json>& more)
{
    std::vector<Json> records{user("u", "", "go"),
                              loggedShape(),
                              loggedBlob("U", "user", "as sent"),
                              loggedRequest("q1", "", 0, {"U"}),
                              reply("a", "u", "m1", toolUse("t")).set("requestRef", "q1"),
                              result("r", "a", "t", "text")};
    records.insert(records.end(), more.begin(), more.end());
    return records;
}

} // namespace

class ClaudeCodeRequestsTest : public QObject {
    Q_OBJECT

private slots:
    void takesThePromptWithoutDeferredTools()
    {
        const SessionLog log = logOf(afterOneRequest({}));
        const LoggedCall& call = log.calls.at(0);
        const LoggedPrompt& prompt = log.prompts[call.prompt];
        QCOMPARE(prompt.tools.size(), 1U);
        QCOMPARE(textOf(prompt.system), "rules");
        QCOMPARE(prompt.missing, "");
        QCOMPARE(call.maxOutputTokens, 64);
        QCOMPARE(call.parameters.size(), 1U);
        QCOMPARE(call.times.started, secondOfLog(3));
    }

    void takesMessagesWithoutABlobFromTheRows()
    {
        const Json marks = jsonOf("[{'path':['system',0],'value':{'type':'ephemeral','ttl':'1h'}},"
                                  "{'path':['messages',2,'content',0],'value':{'type':'ephemeral'}},"
                                  "{'path':['messages',9,'content',0],'value':{'type':'ephemeral'}}]");
        const SessionLog log =
            logOf(afterOneRequest({loggedRequest("q2", "q1", 1, {"A", "R"}).set("cacheControl", marks),
                                   reply("b", "r", "m2", "B").set("requestRef", "q2")}));
        QCOMPARE(windowOf(log, log.calls.at(1)), "as sent | Read(t) | t=text");
        const Request request = requestOf(log, log.calls[1]);
        QCOMPARE(log.calls[1].marks->size(), 2U);
        QCOMPARE(request.system[0].mark, CacheMark{3600});
        QVERIFY(request.messages[2].parts[0].mark);
        QCOMPARE(request.messages[2].parts[0].toolName, "Read");
    }

    void followsARetryAResumeAndAnEdit()
    {
        const SessionLog log = logOf(afterOneRequest(
            {loggedRequest("failed", "q1", 1, {"A", "R"}), loggedRequest("q2", "failed", 3, {}),
             reply("b", "r", "m2", "B").set("requestRef", "q2"), user("u2", "b", "on"),
             loggedRequest("q3", "", 0, {"U", "A", "R", "B", "U2"}),
             reply("c", "u2", "m3", "C").set("requestRef", "q3"), user("u3", "c", "more"),
             loggedBlob("cleared", "user", "cleared"), loggedRequest("q4", "q3", 2, {"cleared", "B", "U2", "C", "U3"}),
             reply("d", "u3", "m4", "D").set("requestRef", "q4")}));
        QCOMPARE(log.calls.size(), 4U);
        QCOMPARE(log.calls[1].times.started, secondOfLog(7));
        QCOMPARE(windowOf(log, log.calls[2]), "as sent | Read(t) | t=text | B | on");
        QCOMPARE(windowOf(log, log.calls[3]), "as sent | Read(t) | cleared | B | on | C | more");
    }

    void fallsBackOnTheRowsWhereARequestDoesNotFit()
    {
        for (const Json& request :
             {loggedRequest("q2", "lost", 1, {"A", "R"}), loggedRequest("q2", "q1", 7, {"A", "R"}),
              loggedRequest("q2", "q1", 1, {"A", "R", "X"}), loggedRequest("q2", "q2", 1, {})}) {
            const SessionLog log = logOf(afterOneRequest(
                {request, reply("b", "r", "m2", "B").set("requestRef", "q2"), user("u2", "b", "on"),
                 loggedRequest("q3", "q2", 3, {"B", "V"}), reply("c", "u2", "m3", "C").set("requestRef", "q3")}));
            QCOMPARE(windowOf(log, log.calls.at(2)), "as sent | Read(t) | t=text | B | on");
            QCOMPARE(log.calls[2].prompt, log.calls[0].prompt);
        }
    }

    void cutsASystemMessageAtItsAttachments()
    {
        for (const bool hasBlob : {true, false}) {
            const SessionLog log =
                logOf({user("u", "", "go"), systemAttachment("d", "u", "date", "today"),
                       systemAttachment("k", "d", "skill_listing", "skills"), loggedShape(),
                       loggedBlob(hasBlob ? "S" : "other", "system", "todayskills"),
                       loggedRequest("q", "", 0, {"U", "S"}), reply("a", "k", "m", "A").set("requestRef", "q")});
            QCOMPARE(windowOf(log, log.calls.at(0)), "go | today + skills");
            QCOMPARE(log.messages[log.calls[0].lastMessage].nature, MessageNature::Skill);
        }
    }

    void takesThePromptFromSnapshotsWhereThereIsNoShape()
    {
        const Json early = jsonOf("{'type':'prompt_snapshot','systemPrompt':['one','two']}");
        const Json late =
            Json(early).set("tools", jsonOf("[{'name':'Read','schema':{'name':'Read','input_schema':{}}}]"));
        std::vector<Json> records{user("u", "", "go"), row("attachment", "p", "u").set("attachment", early),
                                  reply("a", "p", "m", "A")};
        const SessionLog first = logOf(records);
        QCOMPARE(first.prompts[first.calls.at(0).prompt].missing, "Tools");
        records.push_back(row("attachment", "p2", "a").set("attachment", late));
        const SessionLog log = logOf(records);
        const LoggedPrompt& prompt = log.prompts[log.calls.at(0).prompt];
        QCOMPARE(textOf(prompt.system), "one\n\ntwo");
        QCOMPARE(prompt.tools.size(), 1U);
        QCOMPARE(prompt.missing, "");
    }

    void findsTheCompactionCallBesideTheLog()
    {
        const Json sent =
            jsonOf("{'type':'model_call','source':'compact','sent':{'model':'claude-test','from':{'runs':["
                   "{'first':'u','last':'r'},{'agentId':'model-calls','first':'i','last':'i'}]}}}");
        const Json came = jsonOf("{'type':'model_call','source':'compact','came':{'requestId':'req',"
                                 "'usage':{'input_tokens':700,'output_tokens':70}}}");
        const ScratchFolder folder{
            {"s1.jsonl", linesOf(afterOneRequest({}))},
            {"s1/subagents/model-calls/calls.jsonl.record",
             linesOf({row("attachment", "x", "").set("attachment", sent).set("timestamp", secondOfLog(9)),
                      user("y", "x", "sum up"), row("attachment", "z", "y").set("attachment", came),
                      row("attachment", "z2", "y").set("attachment", came)})}};
        const SessionLog log = must(readLog(folder.path("s1.jsonl")));
        QCOMPARE(tokensOf(log), 880);
        const LoggedCall& call = log.calls.at(1);
        QCOMPARE(call.purpose, CallPurpose::Compaction);
        QCOMPARE(call.prompt, log.calls[0].prompt);
        QCOMPARE(windowOf(log, call), "as sent | Read(t) | t=text + sum up");
    }
};

WORKSET_TEST(ClaudeCodeRequestsTest)
#include "claude_code_requests_test.moc"
