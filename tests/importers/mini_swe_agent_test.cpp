#include "tests/importers/log_views.h"

using namespace workset;
using namespace workset::testing;

namespace {

SessionLog readTrajectory(const QByteArrayList& messages, int calls)
{
    const ScratchFolder folder;
    return must(readLog(folder.write(
        "x", asJson("{'trajectory_format':'mini-swe-agent-1.1','info':{'config':{'model':{'model_name':'named'}},"
                    "'model_stats':{'api_calls':" +
                    QByteArray::number(calls) + "}},'messages':[" + messages.join(',') + "]}"))));
}

QByteArray billed(const QByteArray& message, const QByteArray& usage)
{
    return "'extra':{'response':{'model':'m','choices':[{'finish_reason':'stop','message':{" + message +
           "}}],'usage':{'completion_tokens':5," + usage + "}}}";
}

constexpr auto opening = "{'role':'system','content':'rules'},{'role':'user','content':'task'}";

} // namespace

class MiniSweAgentTest : public QObject {
    Q_OBJECT
private slots:
    void aTextTrajectoryLacksNothing()
    {
        const SessionLog log =
            readTrajectory({opening,
                            "{'role':'assistant','content':'ls'," +
                                billed("'content':'ls','reasoning':'hm'",
                                       "'prompt_tokens':17903,'prompt_tokens_details':{'cached_tokens':17817}") +
                                '}',
                            "{'role':'user','content':'a.txt'}", "{'role':'assistant','content':'done'}"},
                           2);
        QCOMPARE(usageOf(log.calls[0]), "86/0/17817/5");
        QCOMPARE(log.calls[0].reply.size(), 2U);
        QCOMPARE(usageOf(log.calls[1]), "unknown");
        QCOMPARE(log.calls[1].model, "named");
        QCOMPARE(windowOf(log, 1), "task | ls | a.txt");
        QCOMPARE(log.prompts[log.calls[0].prompt].system.size(), 1U);
        QCOMPARE(log.prompts[log.calls[0].prompt].missing, QString());
        QCOMPARE(eventsOf(log), QStringList());
    }

    void aRejectedReplyIsCountedAndNotResent()
    {
        const QByteArray call = "'content':null,'tool_calls':[{'id':'c','function':{'name':'bash','arguments':'{}'}}]";
        const SessionLog log = readTrajectory(
            {opening, "{'role':'user','content':'use a tool'," + billed("'content':'chat'", "'prompt_tokens':10") + '}',
             "{'role':'assistant'," + call + ',' + billed(call, "'prompt_tokens':20,'cache_creation_input_tokens':15") +
                 '}',
             "{'role':'tool','tool_call_id':'c','content':'a.txt'}", "{'role':'assistant','content':'done'}",
             "{'role':'exit','content':''}"},
            3);
        QCOMPARE(inputsOf(log), "10 20 ?");
        QCOMPARE(usageOf(log.calls[1]), "5/15/0/5");
        QCOMPARE(windowOf(log, 2), "task | use a tool | bash() | bash=a.txt");
        QCOMPARE(log.prompts[log.calls[0].prompt].missing, "Tools");
        QCOMPARE(eventsOf(log), QStringList());
    }

    void readsResponsesItemsAndNamesWhatIsWrong()
    {
        const QByteArray response =
            "{'object':'response','status':'completed','usage':{'input_tokens':10,'output_tokens':5},"
            "'output':[{'type':'function_call','call_id':'c','name':'bash','arguments':'{}'}]}";
        const SessionLog log = readTrajectory(
            {"{'type':'message','role':'user','content':[{'type':'input_text','text':'task'}]}", response,
             "{'type':'function_call_output','call_id':'c','output':'a.txt'}", "{'role':'novel'}", response},
            3);
        QCOMPARE(inputsOf(log), "10 10");
        QCOMPARE(log.calls[0].reply.size(), 1U);
        QCOMPARE(windowOf(log, 1), "task | bash() | bash=a.txt");
        QCOMPARE(eventsOf(log), QStringList({"message 4: unknown record type “novel”, skipped",
                                             "The agent made 3 calls, and the trajectory holds 2."}));
    }
};

WORKSET_TEST(MiniSweAgentTest)
#include "mini_swe_agent_test.moc"
