#include "core/analysis/cost_diff.h"
#include "core/analysis/gate.h"
#include "core/analysis/text_diff.h"
#include "tests/findings/recorded_chat.h"

#include <cmath>

using namespace workset;
using namespace workset::testing;

namespace {

struct Release {
    Tokens tool = 200;
    Tokens result = 100;
    Tokens reply = 10;
    int calls = 3;
    bool pauses = false;
    std::optional<Prices> price = plainProfile().price;

    Snapshot run() const
    {
        RecordedChat chat;
        chat.profile.price = price;
        chat.addTool("read", 100, "fox");
        chat.addTool("grep", tool);
        chat.add(BlockKind::System, words(300));
        for (int i = 0; i < calls; ++i) {
            chat.send(
                {.reply = {chat.block(BlockKind::Assistant, reply)}, .times = {.started = pauses ? i * 600000 : i}});
            chat.add(BlockKind::Result, words(result));
        }
        return chat.snapshot();
    }
};

/// The parts that are not zero, in millionths of a dollar or in tokens.
QString partsAgainstTheUsual(const Release& release)
{
    const CostDiff diff = must(diffCosts(Release().run(), release.run()));
    QStringList parts;
    for (const CostPart& part : diff.parts) {
        if (const qint64 amount = std::llround(part.amount * (diff.isPriced() ? 1e6 : 1)))
            parts << (part.factor == CostFactor::Growth ? keyOf(part.kind) : keyOf(part.factor))
                  << QString::number(amount);
    }
    return parts.join(u' ');
}

qint64 digitsOf(const QString& amount)
{
    const qint64 value = QString(amount).remove(QRegularExpression("\\D")).toLongLong();
    return amount.startsWith(u'−') ? -value : value;
}

QString shownDiff(const QByteArray& before, const QByteArray& after)
{
    QStringList lines;
    for (const ComparedLine& line : diffTexts(before, after, 10)) {
        QString text = describeLine(line);
        if (line.changeLength > 0)
            text.insert(line.changeStart + line.changeLength, u']').insert(line.changeStart, u'[');
        lines.append(line.sign() + text);
    }
    return lines.join(u'|');
}

} // namespace

class CostDiffTest : public QObject {
    Q_OBJECT
private slots:
    void oneChangeLandsInOnePart()
    {
        QCOMPARE(partsAgainstTheUsual({}), "");
        QCOMPARE(partsAgainstTheUsual({.tool = 1200}), "tools 22000");
        QCOMPARE(partsAgainstTheUsual({.result = 1100}), "result 41000");
        QCOMPARE(partsAgainstTheUsual({.reply = 20}), "output 3000");
        QCOMPARE(partsAgainstTheUsual({.calls = 4}), "more_calls 3800");
        QCOMPARE(partsAgainstTheUsual({.calls = 2}), "more_calls -3700");
        QCOMPARE(partsAgainstTheUsual({.pauses = true}), "cache_misses 24700");
        QCOMPARE(partsAgainstTheUsual({.price = Prices{20, 200, 2, 40}}), "model_price 20300");
    }

    void withoutPricesTokensAreCompared()
    {
        QCOMPARE(partsAgainstTheUsual({.tool = 300, .reply = 11, .price = std::nullopt}), "output 3 tools 300");
    }

    void thePartsSumExactlyAsPrinted()
    {
        for (int i = 1; i < 30; ++i) {
            const Release changed{200 + 37 * i, 400 - 13 * i, i,
                                  1 + i % 6,    i % 2 == 0,   Prices{1.37, 7.1, 0.13, 1.71, {}, 900, 2, 1.5}};
            const ShownCostDiff shown = showCostDiff(must(diffCosts(Release().run(), changed.run())));
            qint64 sum = digitsOf(shown.before);
            for (const ShownCostDiff::Row& row : shown.rows)
                sum += digitsOf(row.amount);
            QCOMPARE(sum, digitsOf(shown.after));
        }
    }

    void theToolThatGrewIsNamed()
    {
        const CostDiff diff = must(diffCosts(Release().run(), Release{.tool = 1200}.run()));
        VERIFY_CONTAINS(showCostDiff(diff).verdict, "tool definitions (grep +1,000 tokens a call)");
        QStringList sections;
        for (const DiffSection& section : diff.firstRequests.sections)
            sections.append(describeSection(section));
        QCOMPARE(sections.join(u'|'), "1 equal block|Changed: tool grep|1 equal block");
    }

    void aMovedToolIsShownOnce()
    {
        RecordedChat chat;
        chat.addTool("a", 10, "cat");
        chat.addTool("b", 10, "dog");
        chat.addTool("c", 10, "fox");
        const CallId first = chat.send();
        std::ranges::rotate(chat.window, chat.window.begin() + 1);
        const CallId second = chat.send();
        const RequestDiff diff = diffRequests(chat.snapshot(), first, chat.snapshot(), second);
        QCOMPARE(diff.sections.size(), 2U);
        QCOMPARE(describeSection(diff.sections.back()), "Moved: tool a");
    }

    void equalLinesFoldAndTheChangeIsMarked()
    {
        QCOMPARE(shownDiff("a\nb\nc\nat 10:01 now\nd", "a\nb\nc\nat 10:27 now\nd"),
                 " … 2 equal lines| c|-at 10:[01] now|+at 10:[27] now| d");
        QCOMPARE(shownDiff("aa", "aaa"), "-aa|+aa[a]");
        QCOMPARE(shownDiff("", "new"), "+new");
        QCOMPARE(shownDiff("😀", "😁"), "-[😀]|+[😁]");
        const QByteArray lead = QByteArray("x").repeated(5000);
        VERIFY_CONTAINS(shownDiff(lead + "1", lead + "2"), "|+…" + QString(40, u'x') + "[2]");
    }

    void anUnknownCostNeverPassesSilently()
    {
        const auto against = [](const Release& release) {
            return runGate(release.run(), {.baseline = Release{.price = std::nullopt}.run()}).back();
        };
        QVERIFY(against({}).passed);
        VERIFY_CONTAINS(against({}).message, "The cost is unknown");
        QVERIFY(!against({.tool = 400}).passed);
        QVERIFY(!against({.pauses = true}).passed);
    }

    void withoutPricesALostCacheComesFirst()
    {
        const Snapshot before = Release{.price = std::nullopt}.run();
        const Snapshot after = Release{.pauses = true, .price = std::nullopt}.run();
        const ShownCostDiff shown = showCostDiff(must(diffCosts(before, after)));
        QVERIFY(shown.verdict.startsWith("Read from cache: 62% → 0%. Uncached input: 800 → 2,100 tokens"));
        VERIFY_CONTAINS(shown.basis, "no price for plain");
        VERIFY_CONTAINS(shown.basis, "workset profiles");
        QVERIFY(runGate(after, {.baseline = before}).back().message.startsWith("The input that missed the cache"));
    }

    void thePricedCallsGiveALowerBound()
    {
        RecordedChat chat;
        chat.add(BlockKind::User, words(1000));
        chat.send();
        const Snapshot before = chat.snapshot();
        chat.profile.price.reset();
        chat.send({.model = "homemade"});
        const QString basis = showCostDiff(must(diffCosts(before, chat.snapshot()))).basis;
        VERIFY_CONTAINS(basis, "no price for homemade,");
        VERIFY_CONTAINS(basis, "→ at least $0.02");
    }

    void theFirstToolIsNotChargedThePreamble()
    {
        RecordedChat chat;
        chat.profile.tokens.toolsPreamble = 497;
        chat.addTool("read", 100);
        chat.send();
        const Snapshot before = chat.snapshot();
        RecordedChat grown;
        grown.profile = chat.profile;
        grown.addTool("ask", 40, "fox");
        grown.addTool("read", 100);
        grown.send();
        VERIFY_CONTAINS(showCostDiff(must(diffCosts(before, grown.snapshot()))).verdict, "(ask +40 tokens a call)");
    }

    void anEmptyTraceFailsTheGate()
    {
        QVERIFY(!runGate(Release{.calls = 0}.run(), {}).back().passed);
        QVERIFY(!runGate(Release().run(), {.baseline = Release{.calls = 0}.run()}).back().passed);
    }
};

WORKSET_TEST(CostDiffTest)
#include "cost_diff_test.moc"
