#include "core/models/explorer/clues.h"
#include "core/models/explorer/lexicon.h"
#include "core/models/explorer/paths.h"
#include "core/models/explorer/wording.h"
#include "tests/support/testing.h"

using namespace workset::explorer;

class CluesTest : public QObject {
    Q_OBJECT

    static QStringList textsOf(const Question& question)
    {
        QStringList texts;
        for (const Clue& clue : cluesOf(question).terms)
            texts += clue.text;
        return texts;
    }

private slots:
    void inflectionsShareAStem()
    {
        for (const QStringList& words : {QStringList{"parse", "parses", "Parsing", "parsed"},
                                         {"wrap", "wrapping"},
                                         {"validate", "validation", "validated"},
                                         {"category", "categories"}}) {
            for (const QString& word : words)
                QCOMPARE(stemOf(word), stemOf(words.first()));
        }
        QCOMPARE(partsOf("parseHTTPHeader_v2"), QStringList({"parse", "http", "header", "v2"}));
    }

    void ignoresTheFormAroundAReport()
    {
        QCOMPARE(textsOf({"Gauges\n<!-- template -->\n### Checklist\npandas: 1.2.3\nhttps://example.org/page"}),
                 QStringList{"gauges"});
    }

    void leavesOutTheReportersMachine()
    {
        QCOMPARE(textsOf({"Gauges\n- Browser: Chrome\n### Environment\nA laptop\n### Notes\n_No response_\nDials"}),
                 (QStringList{"gauges", "dials"}));
        QVERIFY(textsOf({"Gauges\n### Environment variables\nDials"}).contains("dials"));
        QVERIFY(!textsOf({"Gauges\nTypeError: 'int' object is not callable"}).join(u'|').contains("is not"));
    }

    void knowsDefinitionsFromUses()
    {
        const std::vector<Clue> clues = cluesOf({"`round_tax()`"}).terms;
        const auto clue = std::ranges::find(clues, ClueKind::Definition, &Clue::kind);
        QVERIFY(clue != clues.end());
        for (const QString& line :
             QStringList{"  def round_tax(a):", "func (c *Cart) round_tax() {", "static int *round_tax(int a,",
                         "  public int[] round_tax(int a)", "proto.round_tax = function (a) {"})
            QVERIFY2(line.contains(clue->expression()), qPrintable(line));
        for (const QString& line :
             QStringList{"  return round_tax(a)", "int round_tax(int a);", "  private int b = round_tax(a);"})
            QVERIFY2(!line.contains(clue->expression()), qPrintable(line));
    }

    void takesOnlyTheNotesThatShareWords()
    {
        const QString notes = "- Prices are rounded by `toCents`.\n- Mail goes through `sendQueue`.\n";
        const QStringList texts = textsOf({"The price is rounded up", {}, notes});
        QVERIFY(texts.contains("toCents") && !texts.contains("sendQueue"));
    }

    void knowsAFileByItsPathElsewhere()
    {
        const auto mentions = cluesOf({"See /usr/lib/site-packages/shop/tax.py and shop.mail.queue.flush()"}).paths;
        QVERIFY(mentionWeight("src/shop/tax.py", mentions) > 0 && mentionWeight("shop/mail/queue.py", mentions) > 0);
        QCOMPARE(mentionWeight("other/tax.py", mentions), 0);
    }

    void prefersSourceToTestsAndDocuments()
    {
        QCOMPARE(roleWeight("src/_pytest/latest.py"), 1);
        for (const QString& path : QStringList{"a_test.go", "test/a.js", "a.spec.ts", "ATest.java", "a.md", "a.min.js"})
            QVERIFY2(roleWeight(path) < 1, qPrintable(path));
    }

    void readsAnotherModelsReport()
    {
        const std::vector<Lead> leads = leadsInReport("Look at `src/a.ts:12`: x = 1\nThen src/a.ts:3 and\n- b.py:4");
        QCOMPARE(leads.size(), 2);
        QCOMPARE(leads.front().quote, "x = 1");
        QCOMPARE(leads.back().path, "b.py");
    }
};

WORKSET_TEST(CluesTest)
#include "clues_test.moc"
