#include "core/agent/tool_runs.h"
#include "tests/agent/rig.h"

#include <QSet>

#include <cmath>

using namespace workset;
using namespace workset::testing;

class LoopTest : public QObject {
    Q_OBJECT
private slots:
    void everyCallInAReplyGetsItsResult()
    {
        Rig rig;
        Part sameId = readCall("a.txt");
        sameId.toolCallId = "0";
        QCOMPARE(rig.run({replying({textPart("Looking."), sameId, readCall("../outside"), toolCallPart("bash", "{}"),
                                    toolCallPart("grep", "{\"pattern\": "), sameId}),
                          saying()}),
                 "answered");
        const std::vector<Message>& messages = rig.model->requests.back().messages;
        QSet<QString> ids;
        std::vector<bool> errors;
        for (const Part& result : messages.back().parts) {
            QCOMPARE(result.toolCallId, messages[1].parts.at(errors.size() + 1).toolCallId);
            ids.insert(result.toolCallId);
            errors.push_back(result.isError);
        }
        QCOMPARE(errors, (std::vector{false, true, true, true, false}));
        QCOMPARE(ids.size(), 5);
        VERIFY_CONTAINS(messages.back().parts[2].content.bytes(), "The tools are: glob");
        VERIFY_CONTAINS(rig.report()["warnings"].at(0).string(), "“grep” were not a JSON object");
    }

    void limitsStopTheRunAndItCanGoOn()
    {
        Rig rig;
        rig.setup().limits.maxTurns = 2;
        QCOMPARE(rig.run({reading("a.txt"), reading("b.txt"), reading("c.txt"), saying()}), "turn_limit");
        QCOMPARE(rig.trace().calls.size(), 2);

        const Snapshot ahead = rig.preview();
        const Tokens enough = rig.report()["totals"]["processed"].integer().value() + ahead.figures[CallId{2}].window;
        rig.setup().limits.tokenBudget = enough - 1;
        QCOMPARE(rig.run(), "token_budget");
        QCOMPARE(rig.trace().calls.size(), 2);
        rig.setup().limits.tokenBudget = enough;
        QCOMPARE(rig.run(), "token_budget");
        QCOMPARE(rig.report()["totals"]["processed"].integer(), enough);

        rig.setup().limits.tokenBudget.reset();
        QCOMPARE(rig.run(), "answered");
        QCOMPARE(rig.run(), "answered");
        QCOMPARE(rig.trace().calls.size(), 4);
    }

    void repeatsWithoutProgressStopTheRun()
    {
        const Exchange a = reading("a.txt");
        const Exchange b = reading("b.txt");
        QCOMPARE(Rig().run({a, replying({toolCallPart("read", R"({ "path":"a.txt" })")}), a, saying()}),
                 "repeated_call");
        QCOMPARE(Rig().run({a, b, a, b, a, saying()}), "repeated_call");
        QCOMPARE(Rig().run({a, a, b, a, reading("c.txt"), a, saying()}), "answered");
    }

    void aBadReplyStaysOutOfTheHistory_data()
    {
        QTest::addColumn<int>("reply");
        int row = 0;
        for (const char* outcome : {"model_error", "stopped", "no_answer", "output_limit"})
            QTest::newRow(outcome) << row++;
    }
    void aBadReplyStaysOutOfTheHistory()
    {
        QFETCH(int, reply);
        const std::array replies{Exchange{Reply{{textPart("Half")}}, ModelFault::Other, "Cut."},
                                 Exchange{Reply{{readCall("a.txt")}}, ModelFault::Cancelled}, saying(" \n"),
                                 Exchange{Reply{{{PartType::Reasoning, Content::text("Hm")}}, Finish::OutputLimit}}};
        Rig rig;
        QCOMPARE(rig.run({replies.at(size_t(reply))}), QLatin1String(QTest::currentDataTag()));
        QCOMPARE(rig.report()["outcome"].string(), QLatin1String(QTest::currentDataTag()));
        QCOMPARE(rig.run({saying()}), "answered");
        QVERIFY(rig.model->requests[0] == rig.model->requests[1]);
    }

    void aStopLeavesToolCallsPending()
    {
        Rig rig;
        std::stop_source stop;
        rig.session.onChange([&] { stop.request_stop(); });
        rig.model->queue = {reading("a.txt"), saying()};
        QCOMPARE(rig.session.run({.stop = stop.get_token()}).why.rule, Rule::Stopped);
        QCOMPARE(rig.next(BlockKind::Result).block.why.rule, Rule::ResultPending);
        QCOMPARE(rig.run(), "answered");
        VERIFY_CONTAINS(rig.model->requests.back().messages.back().parts[0].content.bytes(), "a cat");
    }

    void followUpsContinueTheConversation()
    {
        Rig rig;
        rig.run({saying("First.")});
        VERIFY_CONTAINS(errorOf(rig.session.say(" ")), "empty");
        must(rig.session.say("And then?"));
        QCOMPARE(rig.report()["outcome"].string(), "unfinished");
        QCOMPARE(rig.nextKinds(), "instructions user assistant user");
        rig.run({saying("Second.")});
        QCOMPARE(rig.report()["answer"]["text"].string(), "Second.");
    }

    void aSubagentHandsBackOnlyItsReport()
    {
        Rig rig("eager");
        rig.setup().strategy.subagent.reportTokens = 50;
        const QString report = "b.txt:2" + QString(" dog").repeated(200);
        QCOMPARE(rig.run({delegating(), reading("b.txt"), delegating(), saying(report), saying()}), "answered");
        const std::vector<Request>& requests = rig.model->requests;
        QCOMPARE(requests[1].messages.size(), 1);
        QCOMPARE(requests[1].messages[0].parts.size(), 1);
        QVERIFY(requests[3].messages.back().parts[0].isError);
        QCOMPARE(requests[4].messages.size(), 3);
        VERIFY_CONTAINS(requests[4].messages.back().parts[0].content.bytes(),
                        "more tokens. Restore S-02 for all of it.");
        const Json scout = rig.report()["agents"].at(1);
        QCOMPARE(scout["calls"].integer(), 3);
        QCOMPARE(scout["handed_back"].integer(), rig.figures().admitted - 3);
    }

    void aSubagentThatFailsIsAnErrorResult()
    {
        Rig rig;
        rig.setup().strategy.subagent.maxTurns = 1;
        QCOMPARE(rig.run({delegating(), reading("a.txt"), saying()}), "answered");
        const Part result = rig.model->requests.back().messages.back().parts[0];
        QVERIFY(result.isError);
        VERIFY_CONTAINS(result.content.bytes(), "turn limit");

        VERIFY_CONTAINS(result.content.bytes(), "[S-01: read a.txt");

        Rig broken;
        QCOMPARE(broken.run({delegating(), {.fault = ModelFault::Other, .error = "Gone."}, saying()}), "answered");
        VERIFY_CONTAINS(broken.model->requests.back().messages.back().parts[0].content.bytes(), "model error: Gone.");
        VERIFY_CONTAINS(broken.report()["warnings"].at(0).string(), "Gone.");
    }

    void breakpointsPauseOnce()
    {
        Rig rig;
        rig.setup().breakpoints = {
            .cacheBreak = true, .windowAbove = rig.preview().figures[CallId{0}].window + 100, .tools = {"list"}};
        const Part list = toolCallPart("list", "{}");
        QCOMPARE(rig.run({replying({readCall("a.txt"), list}), reading("b.txt"), saying()}), "before_tool");
        QCOMPARE(rig.run(), "before_window_size");
        QCOMPARE(rig.trace().calls.size(), 1);
        QCOMPARE(rig.session.step().state, Progress::Moving);
        rig.setup().strategy = preset("eager");
        QCOMPARE(rig.run(), "before_cache_break");
        QCOMPARE(rig.run(), "answered");

        rig.journal().forkAt(rig.lastCall());
        QCOMPARE(rig.run({saying()}), "answered");
        rig.journal().forkAt(rig.lastCall());
        rig.setup().strategy.systemPrompt = "Be brief.";
        QCOMPARE(rig.run(), "before_cache_break");
    }

    void byHandIsAnOrdinaryCall()
    {
        Rig rig;
        rig.setup().seat.billed = true;
        rig.setup().limits = {.maxTurns = 1, .maxCost = 0};
        rig.setup().breakpoints.tools = {"read"};
        for (int i = 0; i < 4; ++i)
            QCOMPARE(rig.session.stepByHand({{readCall("a.txt")}}).state, Progress::Moving);
        QCOMPARE(rig.next(BlockKind::Result).block.why.rule, Rule::UserAsked);
        QCOMPARE(rig.session.stepByHand({{textPart("Done.")}}).why.rule, Rule::Answered);
        QCOMPARE(spendingOf(rig.journal().snapshot()).cost, 0);
        QCOMPARE(rig.setup().breakpoints.tools, QStringList("read"));
    }

    void capsHoldBeforeSendingAndOverRetries_data()
    {
        QTest::addColumn<bool>("priced");
        QTest::newRow("cost_cap") << true;
        QTest::newRow("token_cap") << false;
    }
    void capsHoldBeforeSendingAndOverRetries()
    {
        QFETCH(bool, priced);
        Rig rig;
        Seat& seat = rig.setup().seat;
        seat.billed = true;
        seat.profile.maxOutput = 100;
        // Ten cents a token, in or out, so that both caps count alike.
        seat.profile.price = priced ? std::optional(Prices{1e5, 1e5}) : std::nullopt;
        const Tokens window = rig.preview().figures[CallId{0}].window;
        const auto allow = [&](Tokens tokens) {
            rig.setup().limits = {.maxCost = double(tokens) / 10 + 1e-6, .maxUnpricedTokens = tokens};
        };
        const auto spent = [&] {
            const Spending spending = spendingOf(rig.journal().snapshot());
            return std::llround(spending.cost * 10) + spending.unpricedTokens;
        };
        allow(window + 99);
        QCOMPARE(rig.run({delegating()}), QLatin1String(QTest::currentDataTag()));
        QVERIFY(rig.model->requests.empty());

        allow(2 * window + 100);
        rig.model->retries.assign(5, {1, 10, "Overloaded.", Usage{.fresh = window}});
        QCOMPARE(rig.run(), QLatin1String(QTest::currentDataTag()));
        QCOMPARE(spent(), 2 * window);
        QCOMPARE(rig.report()["warnings"].size(), 1);

        // The subagent's first call is over the cap, and so is a fork.
        allow(3 * window + 100);
        QCOMPARE(rig.run(), QLatin1String(QTest::currentDataTag()));
        QCOMPARE(rig.model->requests.size(), 2);
        rig.journal().forkAt(CallId{0});
        QCOMPARE(rig.run(), QLatin1String(QTest::currentDataTag()));
        QVERIFY(spent() <= 3 * window + 100);
    }

    void onlyARunWritesNotes()
    {
        Rig rig;
        const ScratchFolder home;
        rig.setup().notesHome = home.path();
        rig.setup().strategy.tools.offered += "notes";
        const QByteArray create = R"({"command": "create", "path": "plan.md", "file_text": "Look in a.txt."})";
        ToolContext preview = toolContextFor(rig.trace(), {}, rig.session.workspace(), {});
        preview.notesHome = home.path();
        QVERIFY(!runTool("notes", create, preview).isError);
        const NoteStore store(home.path(), rig.session.workspace().source());
        QCOMPARE(must(store.current()).number, 0);

        rig.play({replying({toolCallPart("notes", create)})});
        QCOMPARE(must(store.current()).notes.size(), 1);
        VERIFY_CONTAINS(runTool("notes", R"({"command": "view", "path": "plan.md"})", preview).text, "Look in a.txt.");
    }

    void aCutPromptIsAWarning()
    {
        Rig rig("eager");
        rig.setup().seat.profile.mayTruncate = true;
        rig.run({{Reply{.usage = Usage{.fresh = 512}}}});
        VERIFY_CONTAINS(rig.report()["warnings"].at(0).string(), "probably cut the prompt");
    }

    void aToolCallWrittenAsTextIsAWarning()
    {
        Rig rig;
        rig.setup().seat.endpoint = "a server";
        rig.run({saying(R"(<tool_call>{"name": "read", "arguments": {"path": "a.txt"}}</tool_call>)")});
        VERIFY_CONTAINS(rig.report()["warnings"].at(0).string(), "as plain text");
    }

    void scriptsAreReadFromJson()
    {
        const auto parsed = [](const char* json) { return parseScript(must(Json::parse(json))); };
        const std::vector<ScriptLine> replies = must(parsed(R"([{"reasoning": "Hm", "text": "So", "tool_calls":
            [{"name": "list"}, {"name": "read", "arguments": "broken"}]}, "Done."])"));
        QCOMPARE(replies[0].reply.parts.size(), 4);
        QCOMPARE(replies[0].reply.parts[2].content.bytes(), "{}");
        QCOMPARE(replies[0].reply.parts[3].content.bytes(), "broken");
        ScriptedModel model(std::vector{replies[1]});
        QVERIFY(model.complete({}, {}).reply == Reply{{textPart("Done.")}});
        VERIFY_CONTAINS(model.complete({}, {}).error, "no reply left");
        VERIFY_CONTAINS(errorOf(parsed("[]")), "one or more");
        VERIFY_CONTAINS(errorOf(parsed(R"(["a", {"tool_calls": [{}]}])")), "reply 2: tool_calls[0].name");
    }
};

WORKSET_TEST(LoopTest)
#include "loop_test.moc"
