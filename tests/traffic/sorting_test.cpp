#include "core/trace/trace_file.h"
#include "tests/traffic/harness.h"

using namespace workset;
using namespace workset::testing;

namespace {

const QString brief = "Find which tests cover the coupon code, and what they expect.";
const QString summary = "The user wants the shipping bug fixed. The comparison in shipping.js is wrong.";

Chat afterTwoCalls(LiveTraffic& traffic)
{
    Chat main;
    traffic.add(main.say("Why is shipping charged?").call(toolUse("a", "grep")));
    traffic.add(main.result("a", "shipping.js:5").call(textBlock("It is the comparison on line five.")));
    return main;
}

} // namespace

class SortingTest : public QObject {
    Q_OBJECT
private slots:
    void aSpawnsArgumentOpensASubagent()
    {
        for (const QString& tool : {QString("Task"), QString("Agent"), QString("anything")}) {
            LiveTraffic traffic({});
            Chat main{.tools = {tool}};
            Chat child{.system = "You search.", .tools = {"grep"}};
            traffic.add(
                main.say("Go").call(toolUse("s", tool, Json::object({{"subagent_type", "scout"}, {"prompt", brief}}))));
            traffic.add(child.say(brief).call(toolUse("g", "grep")));
            traffic.add(child.result("g", "hits").call(textBlock("One test covers the coupon code.")));
            traffic.add(main.result("s", "One test covers the coupon code.").call(textBlock("Done.")));

            const Trace& trace = traffic.trace();
            QCOMPARE(ownersIn(trace), "main scout scout main");
            QCOMPARE(trace.agents[AgentId{1}].spawnedIn, CallId{0});
            QCOMPARE(lastBlockOf(trace).origin.subagent, AgentId{1});
            QCOMPARE(trace.calls[CallId{3}].parent, CallId{0});
        }
    }

    void twinSubagentsAndAGrandchildStayApart()
    {
        LiveTraffic traffic({});
        Chat main;
        Chat one{.system = "You search."};
        Chat two = one;
        Chat grandchild = one;
        const auto spawn = [](const QString& id, const QString& task) {
            return toolUse(id, "spawn", Json::object({{"agent_name", id}, {"task", task}}));
        };
        traffic.add(main.say("Go").call(spawn("one", brief)));
        traffic.add(
            main.result("one", "started").call(spawn("two", "List every place where stock is reserved or released.")));
        traffic.add(one.say(brief).call(toolUse("g1", "grep")));
        traffic.add(two.say("List every place where stock is reserved or released.").call(toolUse("g2", "grep")));
        traffic.add(
            two.result("g2", "hits").call(spawn("three", "Read inventory.js and explain the reserve function.")));
        traffic.add(grandchild.say("Read inventory.js and explain the reserve function.").call(textBlock("ok")));
        traffic.add(one.result("g1", "hits").call(textBlock("ok")));

        const Trace& trace = traffic.trace();
        QCOMPARE(ownersIn(trace), "main main one two two three one");
        QCOMPARE(trace.agents[trace.agents[AgentId{3}].parent].name, "two");
    }

    void aSystemPromptThatVariesKeepsOneSession()
    {
        for (const bool hasHeader : {true, false}) {
            for (const QStringList& tools : {QStringList{"grep"}, QStringList()}) {
                LiveTraffic traffic({});
                Chat main{.tools = tools};
                if (hasHeader)
                    main.headers = {{"X-Claude-Code-Session-Id", "s1"}};
                for (const QString& nonce : {QString("ab"), QString("cd"), QString("ef")}) {
                    main.system = "cch=" + nonce;
                    traffic.add(main.say("More " + nonce).call(textBlock("Reply " + nonce)));
                }
                QCOMPARE(ownersIn(traffic.trace()), "main main main");
                QCOMPARE(traffic.trace().calls[CallId{2}].parent, CallId{1});
                QVERIFY(!traffic.trace().calls[CallId{2}].opensConversation);
            }
        }
    }

    void interleavedSessionsEachFollowTheirOwnCalls()
    {
        LiveTraffic traffic({});
        Chat one;
        Chat two;
        traffic.add(one.say("First question").call(toolUse("a", "grep")));
        traffic.add(two.say("Second question").call(toolUse("b", "grep")));
        traffic.add(one.result("a", "x").call(textBlock("One")));
        traffic.add(two.result("b", "y").call(textBlock("Two")));

        const Trace& trace = traffic.trace();
        QCOMPARE(ownersIn(trace), "main main main main");
        QVERIFY(trace.calls[CallId{1}].opensConversation);
        QCOMPARE(trace.calls[CallId{2}].parent, CallId{0});
        QCOMPARE(trace.calls[CallId{3}].parent, CallId{1});
    }

    void aTitleThatArrivesFirstIsRevised()
    {
        const ScratchFolder folder;
        TraceWriter writer = must(TraceWriter::create(folder.path("t.workset")));
        LiveTraffic traffic({});
        const HttpExchange title =
            Chat{.system = "Name it.", .tools = {}}.say("Title for: why?").call(textBlock("Shipping"));
        traffic.add(title);
        QCOMPARE(ownersIn(traffic.trace()), "main");
        VERIFY_OK(writer.save(traffic.trace()));

        afterTwoCalls(traffic);
        QCOMPARE(ownersIn(traffic.trace()), "title main main");
        QCOMPARE(traffic.revision(), 1);
        VERIFY_OK(writer.save(traffic.trace()));
        const Trace saved = must(readTrace(folder.path("t.workset")));
        QCOMPARE(ownersIn(saved), "title main main");
        QCOMPARE(saved.task(), "Why is shipping charged?");
        QCOMPARE(saved.wireBytesOf(CallId{0}), title.requestBody);
    }

    void aCompactionOnTheMainPrefixIsKnownByItsReply()
    {
        LiveTraffic traffic({});
        Chat main = afterTwoCalls(traffic);
        traffic.add(main.say("Lorem ipsum.")
                        .call(textBlock("<analysis>Notes that are dropped again, and longer than anything else in this "
                                        "whole reply by a good way.</analysis>\n" +
                                        summary)));
        QCOMPARE(ownersIn(traffic.trace()), "main main main");
        traffic.add(Chat().say("Dolor sit:\n" + summary).call(textBlock("Go on.")));

        const Trace& trace = traffic.trace();
        QCOMPARE(ownersIn(trace), "main main compaction main*");
        QCOMPARE(kindsIn(trace, CallId{3}), "system summary");
        QCOMPARE(trace.calls[CallId{2}].parent, CallId{1});
        QCOMPARE(trace.calls[CallId{3}].parent, CallId{1});
        QCOMPARE(trace.calls[CallId{3}].decisions.front().why.rule, Rule::LeftByCompaction);
    }

    void aCompactionInTwoCallsWithoutToolsKeepsTheTail()
    {
        LiveTraffic traffic({});
        const Chat main = afterTwoCalls(traffic);
        Chat compactor{.system = "Write a snapshot.", .tools = {}, .messages = main.messages};
        traffic.add(compactor.say("Lorem.").call(textBlock("A first draft of the whole snapshot.")));
        traffic.add(compactor.say("Ipsum.").call(textBlock(summary)));
        Chat after;
        after.say(summary)
            .add("assistant", textBlock("Got it."))
            .say("Thanks")
            .messages.push_back(main.messages.back());
        traffic.add(after.say("And now?").call(textBlock("Fixed.")));

        const Trace& trace = traffic.trace();
        QCOMPARE(ownersIn(trace), "main main compaction compaction main*");
        QCOMPARE(trace.windowOf(CallId{4}).end()[-2].block, trace.calls[CallId{1}].reply.front());
    }

    void aFlattenedCompactionMayComeBackAsTheAssistantsWords()
    {
        LiveTraffic traffic({});
        afterTwoCalls(traffic);
        traffic.add(Chat{.system = "Summarise.", .tools = {}}.say("[User]: why?").call(textBlock(summary)));
        traffic.add(Chat().say("So far?").add("assistant", textBlock(summary)).say("Go on").call(textBlock("Yes.")));
        QCOMPARE(ownersIn(traffic.trace()), "main main compaction main*");
        QCOMPARE(kindsIn(traffic.trace(), CallId{3}), "system user summary user");
    }

    void aSlidingWindowIsNoCompaction()
    {
        LiveTraffic traffic({});
        Chat main = afterTwoCalls(traffic);
        traffic.add(main.say("And stock?").call(textBlock(summary)));
        main.messages.erase(main.messages.begin(), main.messages.end() - 2);
        traffic.add(main.say("Thanks").call(textBlock("Welcome.")));
        QCOMPARE(ownersIn(traffic.trace()), "main main main main");
        QCOMPARE(traffic.trace().calls[CallId{3}].decisions.front().why.rule, Rule::LeftUnexplained);
    }

    void aHistoryKeptInOneMessageIsOneConversation()
    {
        LiveTraffic traffic({});
        QString prompt = "Question: why is shipping charged on this order?\n";
        for (int step = 0; step < 3; ++step) {
            const QString thought = QString("Thought %1: I should look at the shipping rule.").arg(step);
            traffic.add(Chat{.tools = {}}.say(prompt).call(textBlock(thought)));
            prompt += thought + "\nObservation: none\n";
        }
        QCOMPARE(ownersIn(traffic.trace()), "main main main");
        QVERIFY(!traffic.trace().calls[CallId{2}].opensConversation);
    }

    void aCallThatTheConversationSkipsIsASideCall()
    {
        LiveTraffic traffic({});
        Chat main = afterTwoCalls(traffic);
        traffic.add(Chat(main).say("Suggest the next prompt.").call(textBlock("fix it")));
        traffic.add(main.say("Please fix it now").call(textBlock("Fixed.")));
        QCOMPARE(ownersIn(traffic.trace()), "main main other main");
        QCOMPARE(traffic.trace().calls[CallId{3}].parent, CallId{1});
    }

    void headersOutrankASharedHistory()
    {
        LiveTraffic traffic({});
        Chat main{.headers = {{"session-id", "root"}, {"thread-id", "root"}}};
        traffic.add(main.say("Go").call(toolUse("s", "spawn", Json::object({{"message", brief}}))));
        Chat fork = main;
        fork.headers = {{"session-id", "root"}, {"thread-id", "child"}, {"x-openai-subagent", "collab_spawn"}};
        traffic.add(fork.result("s", "forked").say(brief).call(textBlock("ok")));
        traffic.add(main.result("s", "started").call(textBlock("Done.")));
        QCOMPARE(ownersIn(traffic.trace()), "main subagent main");
        QCOMPARE(traffic.trace().agents[AgentId{1}].spawnedBy, traffic.trace().calls[CallId{0}].reply.front());
    }

    void aFailureBecomesARetryOnceItIsSentAgain()
    {
        const ScratchFolder folder;
        TraceWriter writer = must(TraceWriter::create(folder.path("t.workset")));
        LiveTraffic traffic({});
        const HttpExchange good = afterTwoCalls(traffic).say("Again").call(textBlock("Yes."));
        HttpExchange bad = good;
        bad.status = 529;
        bad.responseBody = Json::object({{"error", Json::object({{"message", "Overloaded"}})}}).dump();
        for (int attempt = 0; attempt < 2; ++attempt) {
            traffic.add(bad);
            QCOMPARE(ownersIn(traffic.trace()), "main main main!");
            QCOMPARE(traffic.trace().calls[CallId{2}].parent, CallId{1});
            VERIFY_OK(writer.save(traffic.trace()));
        }
        traffic.add(good);
        VERIFY_OK(writer.save(traffic.trace()));
        const Trace saved = must(readTrace(folder.path("t.workset")));
        QCOMPARE(ownersIn(saved), "main main main");
        QCOMPARE(warningsOf(saved, firstBranch).filter("HTTP 529: Overloaded").size(), 2);
    }
};

WORKSET_TEST(SortingTest)
#include "sorting_test.moc"
