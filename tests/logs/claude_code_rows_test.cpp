#include "tests/logs/log_lines.h"

using namespace workset;
using namespace workset::testing;
using namespace workset::testing::claude;

namespace {

Json compactBoundary(const QByteArray& uuid, const QByteArray& metadata)
{
    return row("system", uuid, "")
        .set("subtype", "compact_boundary")
        .set("logicalParentUuid", "nowhere")
        .set("compactMetadata", jsonOf(metadata));
}

} // namespace

class ClaudeCodeRowsTest : public QObject {
    Q_OBJECT

private slots:
    void takesTheLargestOutputOfRepeatedLines()
    {
        for (const std::array<int, 3> outputs : {std::array{9, 9, 159}, std::array{159, 9, 9}}) {
            std::vector<Json> records{user("u", "", "go")};
            for (const int output : outputs) {
                records.push_back(reply(QByteArray::number(records.size()), "u", "m", "done",
                                        Json::object({{"input_tokens", 5}, {"output_tokens", output}})));
            }
            const SessionLog log = logOf(records);
            QCOMPARE(log.calls.size(), 1U);
            QCOMPARE(log.calls[0].usage.own->output, 159);
            QCOMPARE(textOf(log.calls[0].reply), "done");
        }
    }

    void countsAReplyOnceAndKeepsItsBlocks()
    {
        const Json usage = jsonOf("{'input_tokens':1,'cache_creation_input_tokens':2241,"
                                  "'cache_read_input_tokens':113676,'output_tokens':2495}");
        const SessionLog log =
            logOf({user("u", "", "go"), reply("a", "u", "m", jsonOf("{'type':'thinking','thinking':'hm'}"), usage),
                   reply("b", "a", "m", "done", usage)});
        QCOMPARE(log.calls.size(), 1U);
        const LoggedCall& call = log.calls[0];
        QCOMPARE(call.usage.own->input(), 115918);
        QCOMPARE(textOf(call.reply), "hm + done");
        QCOMPARE(call.times, (CallTimes{.started = secondOfLog(0), .ended = secondOfLog(2)}));
        QCOMPARE(log.prompts[call.prompt].missing, "System prompt and tools");
        QCOMPARE(log.recording, (Recording{"Claude Code", "2.1.0", "s1", "/shop"}));
    }

    void billsAnAdvisorUnderItsOwnModel()
    {
        const Json usage =
            jsonOf("{'input_tokens':234439,'output_tokens':30,'iterations':["
                   "{'type':'message','input_tokens':116889,'output_tokens':10},"
                   "{'type':'advisor_message','model':'wise','input_tokens':159419,'output_tokens':7805},"
                   "{'type':'message','input_tokens':117550,'output_tokens':20}]}");
        const BilledUsage billed = logOf({user("u", "", "go"), reply("a", "u", "m", "done", usage)}).calls.at(0).usage;
        QCOMPARE(billed.own->input(), 234439);
        QCOMPARE(billed.window, 117550);
        QCOMPARE(billed.extras.size(), 1U);
        QCOMPARE(billed.extras[0].model, "wise");
        QCOMPARE(billed.extras[0].usage, (Usage{.fresh = 159419, .output = 7805}));
    }

    void keepsEveryResultOfParallelCalls()
    {
        const SessionLog log =
            logOf({user("u", "", "go"), reply("a", "u", "m1", toolUse("t1")), result("r1", "a", "t1", "one"),
                   reply("b", "r1", "m1", toolUse("t2")), reply("c", "b", "m1", toolUse("t3")),
                   result("r2", "b", "t2", "two"), result("r3", "c", "t3", "three"), reply("d", "r3", "m2", "done")});
        QCOMPARE(log.calls.size(), 2U);
        QCOMPARE(windowOf(log, log.calls[1]), "go | Read(t1) + Read(t2) + Read(t3) | t1=one + t2=two + t3=three");
    }

    void leavesOutWhatTheUserWentBackOver()
    {
        const SessionLog log =
            logOf({user("u1", "", "go"), reply("a", "u1", "m1", "A"), user("u2", "a", "left"),
                   reply("b", "u2", "m2", "B"), user("u3", "a", "right"), reply("c", "u3", "m3", "C"),
                   user("u4", "lost", "on"), reply("d", "u4", "m4", "D")});
        QCOMPARE(windowOf(log, log.calls.at(2)), "go | A | right");
        QCOMPARE(windowOf(log, log.calls.at(3)), "go | A | right | C | on");
    }

    void putsKeptMessagesAfterTheSummary_data()
    {
        QTest::addColumn<QByteArray>("metadata");
        QTest::addColumn<QString>("window");
        QTest::newRow("list") << QByteArray("{'preservedMessages':{'anchorUuid':'s','uuids':['u2','b']}}")
                              << "summary + ask B | B | ask C";
        QTest::newRow("segment") << QByteArray("{'preservedSegment':{'headUuid':'u2','anchorUuid':'s','tailUuid':'b'}}")
                                 << "summary + ask B | B | ask C";
        QTest::newRow("only the tail resolves")
            << QByteArray("{'preservedSegment':{'headUuid':'x','anchorUuid':'y','tailUuid':'b'}}")
            << "summary | B | ask C";
        QTest::newRow("nothing kept") << QByteArray("{}") << "summary + ask C";
    }

    void putsKeptMessagesAfterTheSummary()
    {
        QFETCH(QByteArray, metadata);
        QFETCH(QString, window);
        const SessionLog log = logOf({user("u1", "", "ask A"), reply("a", "u1", "m1", "A"), user("u2", "a", "ask B"),
                                      reply("b", "u2", "m2", "B"), compactBoundary("k", metadata),
                                      user("s", "k", "summary").set("isCompactSummary", true), user("u3", "s", "ask C"),
                                      reply("c", "u3", "m3", "C")});
        QCOMPARE(log.calls.size(), 3U);
        QCOMPARE(windowOf(log, log.calls[1]), "ask A | A | ask B");
        QCOMPARE(windowOf(log, log.calls[2]), window);
        QVERIFY(log.calls[2].followsCompaction && !log.calls[1].followsCompaction);
    }

    void readsAHistoryThatIsWrittenTwiceOnce()
    {
        const SessionLog log = logOf({user("u1", "", "go"), reply("a", "u1", "m1", "A"), user("u1", "", "go"),
                                      reply("a", "u1", "m1", "A"), user("u2", "a", "on"), reply("b", "u2", "m2", "B")});
        QCOMPARE(tokensOf(log), 220);
        QCOMPARE(windowOf(log, log.calls.at(1)), "go | A | on");
    }

    void showsRetriesFailuresAndResumes()
    {
        const Json retry =
            row("system", "e", "u").set("subtype", "api_error").set("error", jsonOf("{'formatted':'529 Overloaded'}"));
        Json failure = reply("f", "u2", "m2", "API Error: 500").set("isApiErrorMessage", true);
        failure.set("message", failure["message"].set("model", "<synthetic>"));
        const SessionLog log =
            logOf({user("u", "", "go"), Json(retry).set("retryInMs", 500), reply("a", "e", "m1", "A"),
                   jsonOf("{'type':'cost-state'}"), user("u2", "a", "on"), failure, user("u3", "f", "again"),
                   reply("b", "u3", "m3", "B")});
        QCOMPARE(eventsOf(log, EventKind::Retry), {"An attempt failed and was retried: 529 Overloaded"});
        QCOMPARE(eventsOf(log, EventKind::Resume).size(), 1);
        QCOMPARE(log.calls.at(0).times.started, secondOfLog(1) + 500);
        QCOMPARE(log.calls.at(1).error, "API Error: 500");
        QCOMPARE(log.calls.at(1).model, "claude-test");
        QCOMPARE(tokensOf(log), 220);
        QVERIFY(!windowOf(log, log.calls.at(2)).contains("API Error"));
    }

    void warnsOfUsageThatNoCallHolds()
    {
        const SessionLog log =
            logOf({user("u", "", "go"), reply("a", "u", "m", "A"),
                   jsonOf("{'type':'cost-state','modelUsage':{'x':{'inputTokens':1028,'outputTokens':22}}}"),
                   user("u2", "a", "on"), reply("b", "u2", "m2", "B")});
        QCOMPARE(tokensOf(log), 220);
        VERIFY_CONTAINS(eventsOf(log, EventKind::Warning).join(""),
                        "928 fresh input, 0 cache write, 0 cache read and 12 output");
    }

    void warnsOfAnOutputCountThatCameTooEarly()
    {
        const SessionLog log = logOf({user("u", "", "go"), reply("a", "u", "m", QByteArray(900, 'x'))});
        VERIFY_CONTAINS(eventsOf(log, EventKind::Warning).join(""), "too low");
    }

    void opensWhatIsLeftOfADamagedFile()
    {
        const ScratchFolder folder;
        const QByteArray bytes =
            "\xEF\xBB\xBF" + linesOf({user("u", "", "go")}).replace("\n", "\r\n") + "oops\n\n" +
            linesOf({jsonOf("{'type':'novel'}"), jsonOf("{'type':'assistant','message':7}"), jsonOf("{'type':'novel'}"),
                     reply("a", "u", "m", "A"), reply("b", "a", "m2", "B")})
                .chopped(40);
        const SessionLog log = must(readLog(folder.write("log", bytes)));
        QCOMPARE(log.calls.size(), 1U);
        QCOMPARE(eventsOf(log, EventKind::Warning),
                 (QStringList{"line 2: not JSON, skipped", "line 8: unfinished, perhaps still being written; skipped",
                              "line 4: unknown record type “novel”, skipped (2 such records)",
                              "line 5: a record without its message, skipped"}));
    }

    void keepsAVeryLongLineOnce()
    {
        const QByteArray huge(12800000, 'x');
        const SessionLog log = logOf(
            {user("u", "", huge), reply("a", "u", "m1", "A"), user("u2", "a", "on"), reply("b", "u2", "m2", "B")});
        QCOMPARE(log.calls.size(), 2U);
        QCOMPARE(log.messages.size(), 3);
        QCOMPARE(log.messages[log.calls[0].lastMessage].message.parts.at(0).content.bytes().size(), huge.size());
    }

    void dropsProgressRowsWithTheCopiesInThem()
    {
        std::vector<Json> records{user("u", "", "go"),
                                  reply("a", "u", "m1", toolUse("t", "Log", jsonOf("{'type':'progress'}")))};
        const Json data = Json::object({{"message", reply("x", "", "inner", QByteArray(30000, 'x'))}});
        for (int index = 0; index < 50; ++index)
            records.push_back(row("progress", 'p' + QByteArray::number(index), "a").set("data", data));
        records.push_back(result("r", "p49", "t", "ok"));
        records.push_back(reply("b", "r", "m2", "B"));
        const SessionLog log = logOf(records);
        QCOMPARE(tokensOf(log), 220);
        QCOMPARE(windowOf(log, log.calls.at(1)), "go | Log(t) | t=ok");
        QVERIFY(log.events.empty());
    }
};

WORKSET_TEST(ClaudeCodeRowsTest)
#include "claude_code_rows_test.moc"
