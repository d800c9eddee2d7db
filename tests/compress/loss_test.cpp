#include "core/compress/conflicts.h"
#include "core/compress/loss.h"
#include "tests/compress/samples.h"
#include "tests/support/testing.h"

using namespace workset;
using namespace workset::testing;

namespace {

QString factsText(const QString& sentence)
{
    QStringList facts;
    for (const Fact& fact : factsIn(sentence))
        facts += keyOf(fact.kind) + u'=' + (fact.value.isEmpty() ? fact.text : fact.value);
    return facts.join(u' ');
}

QStringList passageTexts(const SourceText& source)
{
    QStringList texts;
    for (const Passage& passage : passagesOf({&source, 1}))
        texts += placeText(passage.place) + u' ' + passage.text;
    return texts;
}

QStringList lostTexts(const QString& before, const QString& after)
{
    const SourceText source = readResult("S-01", "a.md", before);
    const CompressionLoss loss = lossBetween({&source, 1}, after);
    QStringList texts;
    for (const LostFact& fact : loss.lost)
        texts += keyOf(fact.kind) + u' ' + fact.text;
    return texts;
}

} // namespace

class LossTest : public QObject {
    Q_OBJECT
private slots:
    void findsFacts_data()
    {
        QTest::addColumn<QString>("sentence");
        QTest::addColumn<QString>("facts");
        const auto row = [](const char* sentence, const char* facts) {
            QTest::newRow(sentence) << QString::fromUtf8(sentence) << QString::fromUtf8(facts);
        };
        row("Due 3rd May 2025, or May 4, 2025", "date=2025-5-3 date=2025-5-4");
        row("Due 2025-05-03 or in June 2026", "date=2025-5-3 date=2026-6-0");
        row("截止2025年5月3日，共30天", "date=2025-5-3 number=30day");
        row("A 30-day trial at $1,200.50 and 5%", "number=30day number=1200.50$ number=5%");
        row("You may march on v2 and UTF-8", "");
        row("See docs/plan.md:12 and/or /etc/hosts.", "path=docs/plan.md path=/etc/hosts");
        row("It doesn't work", "negation=doesn't");
        row("Keys must not be shared", "negation=not requirement=must");
        row("除非另有约定，必须付款", "negation=除非 requirement=必须");
        row("未来有不同的无线方案", "");
        row("She said “ship it” twice", "quote=ship it");
    }
    void findsFacts()
    {
        QFETCH(QString, sentence);
        QFETCH(QString, facts);
        QCOMPARE(factsText(sentence), facts);
    }

    void passagesKnowTheirLines()
    {
        QCOMPARE(
            passageTexts(readResult("S-01", "a.md", "# Top\r\nOne runs\r\non. Two.\r\n- Three", 7)),
            (QStringList{"S-01 a.md:7 Top", "S-01 a.md:8-9 One runs on.", "S-01 a.md:9 Two.", "S-01 a.md:10 Three"}));
        QCOMPARE(passageTexts(readResult({}, "a.md", "第一句跨\n两行。第二句。")),
                 (QStringList{"a.md:1-2 第一句跨两行。", "a.md:2 第二句。"}));
        QCOMPARE(passageTexts(
                     {.text = "<file path=\"a.html\">\n<p>Hi <b>you</b>.</p>\n</file>\n", .files = {{"a.html", 1, 1}}}),
                 QStringList{"a.html:1 Hi you."});
        QCOMPARE(passageTexts({.text = "2 hits\nx-1-y.c:4:a = 1;\nx-1-y.c-5-b = 2;\n", .files = {{"x-1-y.c", 4, 5}}}),
                 (QStringList{"x-1-y.c:4 a = 1;", "x-1-y.c:5 b = 2;"}));
        QCOMPARE(passageTexts({.id = "S-04", .text = "\nPlain text"}), QStringList{"S-04:2 Plain text"});
        QCOMPARE(passageTexts({}), QStringList());
    }

    void aLongLineIsCutBetweenCharacters()
    {
        const QString line = u'x' + QString("😀").repeated(2000);
        const SourceText source{.text = line};
        QString joined;
        for (const Passage& passage : passagesOf({&source, 1})) {
            QVERIFY(passage.text.size() <= 500 && passage.text.isValidUtf16());
            joined += passage.text;
        }
        QCOMPARE(joined, line);
    }

    void listsWhatIsMissing()
    {
        const QString before = "Refunds take 14 days from 3 May 2025.\n\nSale items are not refunded.\n\n"
                               "Staff must sign forms/refund.pdf and say “no worries”.";
        QCOMPARE(lostTexts(before, before), QStringList());
        QCOMPARE(lostTexts(before, "A 14-day refund from 2025-05-03. Sale items are refunded."),
                 (QStringList{"negation no", "negation not", "requirement must", "quote “no worries”",
                              "path forms/refund.pdf"}));
        QCOMPARE(lostTexts("退款需14天。特价商品不予退款。", "退款需14天。"), QStringList{"negation 不"});
    }

    void aCitationKeepsNoNumber()
    {
        QCOMPARE(lostTexts("We have 12 vans and 3 depots.", "Vans exist [S-03 a.md:12]."),
                 (QStringList{"number 12", "number 3"}));
    }

    void theExceptionToWhatWasAskedComesFirst()
    {
        CompressionJob job = libraryJob();
        job.sources.insert(job.sources.begin(), readResult("S-03", "rules.md", "Dogs are not allowed."));
        const CompressionLoss loss = lossBetween(job.sources, "It closes on 3 May 2025.", job.goal);
        QCOMPARE(placeText(loss.lost.front().passage.place), "S-01 notice.md:15");
        QCOMPARE(loss.before[size_t(FactKind::Date)], 2);
        QCOMPARE(loss.lostOf(FactKind::Date), 1);
    }

    void conflictsNeedOneSubjectAndTwoPlaces()
    {
        const auto conflicts = [](const QString& a, const QString& b) {
            QStringList texts;
            for (const ValueConflict& conflict :
                 conflictsAmong(passagesOf(std::vector{readResult({}, "a.md", a), readResult({}, "b.md", b)})))
                texts += conflictText(conflict);
            return texts;
        };
        const QString rule = "Backups of the billing database are kept for 30 days.";
        QCOMPARE(conflicts(rule, "We keep billing database backups for 90 days."),
                 QStringList{"30 days (a.md:1) against 90 days (b.md:1)"});
        QCOMPARE(conflicts("旧系统将于2025年3月1日停止服务。", "旧系统将于2025年6月1日停止服务。").size(), 1);
        QCOMPARE(conflicts(rule, rule), QStringList());
        QCOMPARE(conflicts(rule, "Invoices are due in 90 days."), QStringList());
        QCOMPARE(conflicts("The new office opens on 3 May 2025.", "The new office opens in May 2025."), QStringList());
    }
};

WORKSET_TEST(LossTest)
#include "loss_test.moc"
