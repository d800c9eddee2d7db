#include "tests/findings/recorded_chat.h"

#include <cmath>

using namespace workset;
using namespace workset::testing;

namespace {

RecordedChat started()
{
    RecordedChat chat;
    chat.addTool("read", 200);
    chat.add(BlockKind::System, words(200));
    chat.talk(1);
    return chat;
}

qint64 microdollars(const Finding& finding)
{
    return std::llround(finding.cost.value_or(-1) * 1e6);
}

} // namespace

class RulesTest : public QObject {
    Q_OBJECT
private slots:
    void aHealthyRunIsQuiet()
    {
        RecordedChat chat = started();
        for (int i = 0; i < 30; ++i) {
            chat.use("read", QByteArray::number(i), words(300 + i));
            chat.use("test", "{}", words(250 + i, "dog"));
            chat.send();
        }
        QCOMPARE(chat.rules(), "");
    }

    void oneTimestampIsOneFinding()
    {
        RecordedChat chat = started();
        Tokens lost = 0;
        for (int i = 0; i < 52; ++i) {
            chat.rewrite(1, Content::text(QString("Be brief.\nIt is 10:%1.").arg(i, 2, 10, QChar(u'0'))));
            lost += i > 0 ? chat.lastFigures().window : 0;
            chat.talk(1);
        }
        const Finding finding = chat.findings().at(0);
        QCOMPARE(finding.evidence.size(), 51U);
        QCOMPARE(finding.evidence.front().line, 2);
        QCOMPARE(finding.tokens, lost);
        QCOMPARE(microdollars(finding), lost * (20 - 1));
        VERIFY_CONTAINS(chat.firstMessage(), "looks like a timestamp");
        VERIFY_CONTAINS(chat.firstMessage(), "at character offset 20");
    }

    void idleToolsAreNamedAndPriced()
    {
        RecordedChat chat;
        chat.addTool("read", 900);
        chat.addTool("deploy", 400, "cat");
        chat.addTool("browse", 700, "fox");
        chat.use("read", "a", words(5));
        chat.talk(2);
        QCOMPARE(chat.rules(), "");
        chat.talk(1);
        QCOMPARE(chat.rules(), "unused-tools");
        VERIFY_CONTAINS(chat.firstMessage(), "1,100 tokens: browse, deploy.");
        QCOMPARE(microdollars(chat.findings().at(0)), 1100 * (20 + 1 + 1));
    }

    void heavyBlocksAreRankedByWhatCarryingThemCost()
    {
        RecordedChat chat;
        chat.add(BlockKind::Instructions, words(3000, "dog"), {.label = "AGENTS.md"});
        chat.talk(1);
        chat.use("read", "a", words(5000));
        chat.talk(4);
        QCOMPARE(chat.rules(), "bloated-instructions");
        chat.talk(2);
        QCOMPARE(chat.rules(), "large-result bloated-instructions");
        QCOMPARE(chat.findings().at(0).tokens, 6 * 5000);
        QCOMPARE(microdollars(chat.findings().at(0)), 5000 * (20 + 5));
        QCOMPARE(microdollars(chat.findings().at(1)), 3000 * (20 + 6));
    }

    void withoutPricesTokensRank()
    {
        RecordedChat chat;
        chat.profile.price.reset();
        chat.add(BlockKind::Instructions, words(3000, "dog"));
        chat.talk(10);
        chat.use("read", "a", words(5000));
        chat.talk(5);
        QCOMPARE(chat.rules(), "bloated-instructions large-result");
        QVERIFY(!chat.findings().at(0).cost);
    }

    void theSameContentAgainHasOneOfThreeCauses()
    {
        RecordedChat base = started();
        base.use("read", "a", words(300));
        base.send();

        RecordedChat repeated = base;
        repeated.use("read", "a", words(300));
        repeated.send();
        QCOMPARE(repeated.rules(), "repeated-call");

        RecordedChat twice = base;
        twice.use("shell", "cat a", words(300));
        twice.send();
        QCOMPARE(twice.rules(), "duplicate-content");

        RecordedChat refetched = base;
        refetched.window.resize(3);
        refetched.send();
        refetched.use("read", "a", words(300));
        refetched.send();
        VERIFY_CONTAINS(refetched.rules(), "refetched-content");
        QVERIFY(!refetched.rules().contains("repeated-call"));
    }

    void aSmallCallIsALoopOnlyTheThirdTime()
    {
        RecordedChat chat = started();
        for (const QString& expected : QStringList{"", "", "repeated-call"}) {
            chat.use("test", "{}", words(5));
            chat.send();
            QCOMPARE(chat.rules(), expected);
        }
    }

    void aPointerNeedsAPreviewOrASource()
    {
        const auto rulesFor = [](const QByteArray& text) {
            RecordedChat chat = started();
            const BlockId full = chat.block(BlockKind::Result, 900, {.label = "grep login"});
            chat.add(BlockKind::Pointer, Content::text(text), {.material = chat.recorder.materialFor(full)});
            chat.send();
            return chat.rules();
        };
        QCOMPARE(rulesFor("Output saved to out/7.txt"), "vague-pointer");
        QCOMPARE(rulesFor("grep login: saved to out/7.txt"), "");
        QCOMPARE(rulesFor("Output saved to out/7.txt. It begins:" + words(40).bytes()), "");
    }

    void aPlaceholderOfAnOwnRunIsBareOnPurpose()
    {
        RecordedChat chat;
        chat.recorder = Recorder(TraceSource::Run);
        chat.window.push_back(
            chat.recorder.add(Block{BlockKind::Pointer, Content::text("[gone]"), {}, {Rule::Masked}}));
        chat.send();
        QCOMPARE(chat.rules(), "");
    }

    void aWindowThatShrinksUnexplainedIsReported()
    {
        const auto findingsAfter = [](const Call& call, Tokens reasoning = 0) {
            RecordedChat chat;
            chat.add(BlockKind::User, words(100));
            chat.send({.reported = Usage{.fresh = 829414, .reasoning = reasoning}});
            chat.send(call);
            std::vector<Finding> findings = chat.findings();
            std::erase_if(findings, [](const Finding& found) { return found.rule != FindingRule::UnexplainedShrink; });
            return findings;
        };
        const Usage smaller{.fresh = 672391};
        QCOMPARE(findingsAfter({.reported = smaller}).at(0).tokens, 157023);
        QVERIFY(findingsAfter({.followsCompaction = true, .reported = smaller}).empty());
        QVERIFY(findingsAfter({.opensConversation = true, .reported = smaller}).empty());
        QVERIFY(findingsAfter({.reported = smaller}, 160000).empty());
    }

    void aToolCallAndItsResultBelongTogether()
    {
        RecordedChat base = started();
        base.use("read", "a", words(5));
        RecordedChat unanswered = base;
        unanswered.window.pop_back();
        unanswered.talk(3);
        QCOMPARE(unanswered.rules(), "unpaired-tool-call");
        QCOMPARE(unanswered.findings().at(0).evidence.size(), 1U);
        VERIFY_CONTAINS(unanswered.firstMessage(), "has no result");

        RecordedChat forked;
        forked.use("spawn", "{}", words(5));
        forked.window.pop_back();
        forked.talk(2);
        QCOMPARE(forked.rules(), "");

        base.send();
        base.window.erase(base.window.end() - 2);
        base.send();
        VERIFY_CONTAINS(describeFinding(base.snapshot(), base.findings().back()).headline, "has no call");
    }

    void aSecretIsFoundAndNeverRepeated_data()
    {
        QTest::addColumn<QString>("pattern");
        for (const char* pattern : {"sk-ant-api03-%1", "x\\nsk-%1", "ghp_%1", "DB_PASSWORD=%1", "\"API_KEY\": \"%1\"",
                                    "postgres://app:%1@db/main", "-----BEGIN PRIVATE KEY-----\n%1%1\n"})
            QTest::newRow(pattern) << QString::fromLatin1(pattern);
    }
    void aSecretIsFoundAndNeverRepeated()
    {
        QFETCH(QString, pattern);
        RecordedChat chat = started();
        chat.add(BlockKind::User, Content::text(pattern.arg("q7Zr2LmW9xTb4KcV8nHs1YdF6gJp3AeU5oBi")));
        chat.talk(2);
        QCOMPARE(chat.rules(), "likely-secret");
        QVERIFY(!findingJson(chat.snapshot(), chat.findings().at(0)).dump().contains("q7Zr"));
    }

    void placeholdersAndCodeAreNoSecrets()
    {
        QVERIFY(
            findSecrets("sk-ant-xxxxxxxxxxxxxxxxxxxxxxxx task-0123456789abcdefghijklmn API_KEY=your_key_goes_here_1 "
                        "TOKEN = os.environ.get_value2('T') https://user:${DB_PASS_WORD}@host http://host:8080/a@b "
                        "MAX_TOKENS = compute_budget_for_v2(model) -----BEGIN PRIVATE KEY----- is the header")
                .empty());
    }
};

WORKSET_TEST(RulesTest)
#include "rules_test.moc"
