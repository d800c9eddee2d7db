#include "tests/findings/recorded_chat.h"

using namespace workset;
using namespace workset::testing;

namespace {

RecordedChat withSystem(Tokens tokens)
{
    RecordedChat chat;
    chat.add(BlockKind::System, words(tokens));
    return chat;
}

/// 2,000 tokens of tools, a line that changes, 1,000 of system prompt and 1,000 of task, all cached.
RecordedChat withBillingLine()
{
    RecordedChat chat;
    chat.addTool("read", 2000);
    chat.add(BlockKind::System, Content::text("cch=1a2b3;"));
    chat.add(BlockKind::System, words(1000));
    chat.add(BlockKind::User, words(1000));
    chat.send({.marks = {{2}, {3}}, .reported = billed(0, 4010), .times = {.started = 0}});
    chat.rewrite(1, Content::text("cch=f09c1;"));
    return chat;
}

} // namespace

class ForensicsTest : public QObject {
    Q_OBJECT
private slots:
    void theChangedSpanIsRecognised_data()
    {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("after");
        QTest::addColumn<QString>("look");
        const auto row = [](const char* look, const char* before, const char* after) {
            QTest::newRow(before) << QString::fromUtf8(before) << QString::fromUtf8(after) << QString::fromUtf8(look);
        };
        row("time", "Now: 2026-03-01T09:59:58Z.", "Now: 2026-03-01T10:00:03Z.");
        row("time", "It is 9:05 am", "It is 9:06 am");
        row("time", "Today is Monday, March 2", "Today is Tuesday, March 3");
        row("time", "Date: Dec 9, 2026", "Date: Dec 10, 2026");
        row("time", "t=1798212705.25 ", "t=1798212711.5 ");
        row("time", "今天是2026年3月1日", "今天是2026年3月2日");
        row("id", "Run 550e8400-e29b-41d4-a716-446655440000.", "Run 16fd2706-8baf-433b-82eb-8c7fada847da.");
        row("id", "request req_8Hk2mPq9Zx here", "request req_T4nB7vLw1c here");
        row("counter", "Step 9 of 50", "Step 10 of 50");
        row("counter", "Tokens left: 19,500.", "Tokens left: 18,250.");
        row("key_order", "{\"a\":1,\"b\":{\"c\":2,\"d\":3}}", "{\"a\":1,\"b\":{\"d\":3,\"c\":2}}");
        row("key_order", "Settings: {\"a\": 1, \"b\": 2}.", "Settings: {\"b\": 2, \"a\": 1}.");
        row("other", "{\"a\":[\"x\",\"y\"]}", "{\"a\":[\"y\",\"x\"]}");
        row("other", "You may edit files.", "You must edit files.");
        row("other", "Use 3 spaces", "Use 4 tabs");
        row("other", "At 10:00 be brief", "At 10:00 be thorough");
    }
    void theChangedSpanIsRecognised()
    {
        QFETCH(QString, before);
        QFETCH(QString, after);
        RecordedChat chat;
        chat.add(BlockKind::System, Content::text(before));
        chat.add(BlockKind::User, words(200));
        chat.send();
        chat.rewrite(0, Content::text(after));
        chat.send();
        QTEST(keyOf(chat.lastFigures().cacheBreak.value().look), "look");
    }

    void aReorderIsReportedAtTheFirstMovedTool()
    {
        RecordedChat chat;
        chat.addTool("a", 100, "cat");
        chat.addTool("b", 100, "dog");
        chat.addTool("c", 100, "fox");
        chat.send();
        std::swap(chat.window[1], chat.window[2]);
        chat.send();
        QCOMPARE(chat.lastMiss(), "tools_reordered 300 @1+1");
    }

    void aChangeThatTheProviderReadPastIsNotBlamed()
    {
        RecordedChat hit = withBillingLine();
        hit.send({.reported = billed(4010, 0), .times = {.started = 1000}});
        QCOMPARE(hit.lastMiss(), "none");

        hit.rewrite(1, Content::text("cch=77d0e;"));
        hit.send({.reported = billed(0, 4010), .times = {.started = 900000}});
        QCOMPARE(hit.lastMiss(), "expired 4010");

        RecordedChat edited = withBillingLine();
        edited.rewrite(3, words(1000, "fox"));
        edited.send({.reported = billed(3008, 1002)});
        QCOMPARE(edited.lastMiss(), "history_edited 1002 @3+1");

        RecordedChat missed = withBillingLine();
        missed.send({.reported = billed(0, 4010)});
        QCOMPARE(missed.lastMiss(), "system_changed 4010 @1+4 id");
    }

    void aPrefixThatIsAlwaysRewrittenIsBlamedWhateverIsReported()
    {
        for (const Usage& usage : {billed(0, 1010), billed(0, 0, 1010), Usage{.fresh = 1010}}) {
            RecordedChat chat;
            chat.add(BlockKind::System, Content::text("At 10:00:01."));
            chat.add(BlockKind::User, words(1000));
            chat.send({.reported = usage});
            chat.rewrite(0, Content::text("At 10:00:07."));
            chat.send({.reported = usage});
            QCOMPARE(chat.lastMiss(), "system_changed 1010 @0+10 time");
        }
    }

    void aReadFarBelowWhatWasCachedIsFlagged()
    {
        RecordedChat chat = withSystem(18700);
        chat.add(BlockKind::User, words(30000));
        chat.send({.reported = billed(18700, 30000)});
        chat.add(BlockKind::User, words(300));
        chat.send({.reported = billed(18700, 30300)});
        QCOMPARE(chat.lastMiss(), "unknown 30000");
        VERIFY_CONTAINS(chat.firstMessage(), "Without times, expiry cannot be ruled out.");
    }

    void aReadInWholePagesLosesNothing()
    {
        RecordedChat chat = withSystem(2170);
        chat.profile.cache.rule = CacheRule::OpenAiBreakpoints;
        chat.send({.reported = Usage{.fresh = 2170, .cacheRead = 0}});
        chat.add(BlockKind::User, words(30));
        chat.send({.reported = Usage{.fresh = 152, .cacheRead = 2048}});
        QCOMPARE(chat.lastMiss(), "none");
    }

    void aHarnessThatNeverGetsAHitIsToldWhy()
    {
        RecordedChat unmarked = withSystem(500);
        unmarked.marksLast = false;
        unmarked.talk(3);
        QCOMPARE(unmarked.lastMiss(), "breakpoint_missing 520");
        QCOMPARE(unmarked.rules(), "cache-unused");
        VERIFY_CONTAINS(unmarked.firstMessage(), "could have been cached");

        RecordedChat lapsed = withSystem(500);
        lapsed.talk(1);
        lapsed.marksLast = false;
        lapsed.talk(3);
        QCOMPARE(lapsed.rules(), "cache-break");

        RecordedChat early = withSystem(50);
        early.add(BlockKind::User, words(500));
        early.send({.marks = {{0}}});
        early.send({.marks = {{0}}});
        QCOMPARE(early.lastMiss(), "below_minimum 550");

        RecordedChat tiny = withSystem(20);
        tiny.talk(3);
        QCOMPARE(tiny.lastMiss(), "below_minimum 0");
        QCOMPARE(tiny.rules(), "");
    }

    void compactionIsItsOwnCause()
    {
        RecordedChat chat = withSystem(500);
        chat.add(BlockKind::User, words(3000));
        chat.send({.marks = {{0}, {1}}});
        chat.window.pop_back();
        chat.add(BlockKind::Summary, words(200, "fox"));
        chat.send({.followsCompaction = true});
        QCOMPARE(chat.lastMiss(), "compacted 200 @1+1");
        QVERIFY(!chat.firstMessage().contains("summary"));
        QCOMPARE(chat.rules(), "cache-break");
    }

    void interleavedConversationsBreakNothing()
    {
        RecordedChat chat = withSystem(500);
        const CallId first = chat.send();
        const AgentId helper = chat.recorder.add(Agent{.name = "helper", .parent = mainAgent});
        chat.call({chat.block(BlockKind::System, words(400, "fox"))}, {.agent = helper, .role = CallRole::Subagent});
        chat.call({chat.block(BlockKind::System, words(300, "dog"))},
                  {.parent = first, .role = CallRole::Side, .purpose = CallPurpose::Title});
        chat.add(BlockKind::User, words(10));
        chat.send({.parent = first});
        QCOMPARE(chat.lastFigures().simulated.read, 500);
        QCOMPARE(chat.rules(), "");
    }

    void betweenConversationsOnlyAnAccidentIsBlamed()
    {
        const auto after = [](const QByteArray& opening) {
            RecordedChat chat;
            chat.addTool("read", 500);
            chat.add(BlockKind::System, Content::text("Run 7."));
            chat.add(BlockKind::User, words(900));
            chat.send({.marks = {{1}, {2}}});
            chat.rewrite(1, Content::text(opening));
            chat.rewrite(2, words(20, "fox"));
            chat.send({.opensConversation = true, .marks = {{1}, {2}}});
            return chat.lastMiss();
        };
        QCOMPARE(after("Run 7."), "none");
        QCOMPARE(after("Be brief."), "none");
        QCOMPARE(after("Run 8."), "system_changed 504 @1+4 counter");
    }

    void overlapsAndRetriesGetNoVerdict()
    {
        RecordedChat chat = withSystem(500);
        const CallId first = chat.send({.reported = billed(0, 500), .times = {.started = 0, .firstByte = 2000}});
        chat.send({.reported = billed(0, 500), .times = {.started = 1000}});
        QCOMPARE(chat.lastMiss(), "none");
        chat.send({.parent = first, .status = CallStatus::Failed});
        chat.send({.parent = first, .reported = billed(500, 0), .times = {.started = 5000}});
        QCOMPARE(chat.rules(), "");
    }

    void whatIsNotLoggedIsNeverCalledUnchanged()
    {
        RecordedChat chat;
        chat.add(BlockKind::Unlogged, Content::absent(0));
        chat.add(BlockKind::User, words(100));
        chat.send({.reported = billed(0, 5000)});
        chat.rewrite(0, Content::absent(1));
        chat.send({.reported = billed(0, 5100)});
        QCOMPARE(chat.lastMiss(), "unknown 5000");
        VERIFY_CONTAINS(chat.firstMessage(), "may lie in what is not logged");
    }
};

WORKSET_TEST(ForensicsTest)
#include "forensics_test.moc"
