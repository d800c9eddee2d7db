#include "tests/findings/recorded_chat.h"

using namespace workset;
using namespace workset::testing;

namespace {

/// Two calls that are too short to be cached, with a line that changes.
RecordedChat shortChat(const QByteArray& before, const QByteArray& after, const Call& second = {},
                       TraceSource source = TraceSource::Import)
{
    RecordedChat chat;
    chat.recorder = Recorder(source);
    chat.add(BlockKind::System, Content::text(before));
    chat.add(BlockKind::User, words(30));
    chat.send();
    chat.rewrite(0, Content::text(after));
    chat.send(second);
    return chat;
}

/// The miss of a second one-shot call that reports no read, after a change to a tool or the system prompt.
QString missOfOneShot(size_t slot, const Content& content, Millis pause = 1000)
{
    RecordedChat chat;
    chat.addTool("read", 500);
    chat.add(BlockKind::System, words(300));
    chat.add(BlockKind::User, words(20));
    chat.send({.marks = {{1}}, .reported = billed(0, 800, 20), .times = {.started = 0}});
    chat.rewrite(slot, content);
    chat.send({.opensConversation = true, .marks = {{1}}, .reported = billed(0, 800, 20), .times = {.started = pause}});
    return chat.lastMiss();
}

} // namespace

class PromptChangeTest : public QObject {
    Q_OBJECT
private slots:
    void aTimestampIsBlamedBeforeItCostsAnything()
    {
        const RecordedChat chat = shortChat("It is 09:00", "It is 09:01");
        QCOMPARE(chat.lastMiss(), "system_changed 0 @0+10 time");
        QCOMPARE(chat.rules(), "cache-break");
        VERIFY_CONTAINS(chat.firstMessage(), "“…09:00” → “…09:01”");
        VERIFY_CONTAINS(chat.firstMessage(), "31 tokens follow the change");
    }

    void aChangeThatCostsNothingIsOtherwiseLeftAlone()
    {
        QCOMPARE(shortChat("Be brief", "Be kind").rules(), "");
        QCOMPARE(shortChat("It is 09:00", "It is 09:01", {.reported = billed(36, 0)}).lastMiss(), "none");
        QCOMPARE(shortChat("It is 09:00", "It is 09:01", {}, TraceSource::Run).rules(), "");
    }

    void aTimestampInTheLastIntervalIsBlamed()
    {
        RecordedChat chat;
        chat.profile.cache = {.rule = CacheRule::CommonPrefix, .interval = 128};
        chat.add(BlockKind::System, Content::text(QByteArray(words(260).bytes() + " 09:00")));
        chat.talk(1);
        chat.rewrite(0, Content::text(QByteArray(words(260).bytes() + " 09:01")));
        chat.talk(1);
        QVERIFY(chat.lastMiss().startsWith("system_changed"));
        QCOMPARE(chat.rules(), "cache-break");
    }

    void aTimestampBehindTheLastMarkIsFine()
    {
        RecordedChat chat;
        chat.add(BlockKind::System, words(500));
        chat.add(BlockKind::System, Content::text("It is 09:00"));
        chat.send({.marks = {{0}}});
        chat.rewrite(1, Content::text("It is 09:01"));
        chat.send({.marks = {{0}}});
        QCOMPARE(chat.lastMiss(), "none");
    }

    void reportedMissesBetweenOneShotCallsAreExplained()
    {
        QCOMPARE(missOfOneShot(2, words(20, "fox"), 900000), "expired 800");
        QCOMPARE(missOfOneShot(0, words(500, "fox")), "tools_changed 800 @0+1");
        QCOMPARE(missOfOneShot(1, Content::text(QByteArray(" fox" + words(299).bytes()))), "system_changed 800 @1+1");
        QCOMPARE(missOfOneShot(1, words(300, "fox")), "none");
        QCOMPARE(missOfOneShot(1, words(300, "fox"), 900000), "none");
    }

    void theQuotedChangeHidesSecrets()
    {
        const QByteArray key = "sk-ant-api03-" + QByteArray("Zq7Lm2Xv9Rt4Bn6Kd8Wp3Hs5Fy1Gc0Ja").repeated(2);
        const RecordedChat chat = shortChat("At 09:00," + key, "At 09:01," + key);
        const CallId call = chat.trace().calls.lastId();
        const QString details = detailsOfBreak(chat.snapshot(), call, explainMiss(chat.snapshot(), call).value());
        VERIFY_CONTAINS(details, "09:01");
        QVERIFY(!details.contains("Zq7L"));
    }

    void aLongPauseIsMentionedWhereTheLifetimeIsUnknown()
    {
        RecordedChat chat;
        chat.profile.cache.ttlSeconds = 0;
        chat.add(BlockKind::User, words(2000));
        chat.send({.reported = billed(0, 2000), .times = {.started = 0}});
        chat.send({.reported = billed(0, 2000), .times = {.started = 7200000}});
        QCOMPARE(chat.lastMiss(), "unknown 2000");
        VERIFY_CONTAINS(chat.firstMessage(), "after call 1. The profile gives no lifetime");
    }

    void whatWasJustReadIsNotBelowTheMinimum()
    {
        RecordedChat chat;
        chat.add(BlockKind::User, words(80));
        chat.send({.reported = Usage{.fresh = 16, .cacheRead = 64}});
        chat.send({.reported = Usage{.fresh = 80, .cacheRead = 0}});
        QCOMPARE(chat.lastMiss(), "none");
    }
};

WORKSET_TEST(PromptChangeTest)
#include "prompt_change_test.moc"
