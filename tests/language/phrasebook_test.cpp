#include "core/base/phrasebook.h"
#include "core/base/tr.h"
#include "core/trace/block.h"
#include "tests/language/masked_language.h"
#include "tests/support/testing.h"

using namespace workset;
using namespace workset::testing;

namespace {

/// What is in «» is expected to be translated.
QString partlyMasked(const QString& text)
{
    QStringList parts = text.split(QRegularExpression("[«»]"));
    for (qsizetype i = 1; i < parts.size(); i += 2)
        parts[i] = MaskedInterface::masked(parts[i]);
    return parts.join(QString());
}

void addCases(std::initializer_list<std::pair<const char*, const char*>> cases)
{
    QTest::addColumn<QString>("shown");
    for (const auto& [stored, shown] : cases)
        QTest::newRow(stored) << partlyMasked(QString::fromUtf8(shown ? shown : stored));
}

} // namespace

class PhrasebookTest : public QObject {
    Q_OBJECT

    static QString stored() { return QString::fromUtf8(QTest::currentDataTag()); }

private slots:
    void wordsAMessageAgain_data()
    {
        addCases(
            {{"Stopped.", "«Stopped.»"},
             {"line 12: not JSON, skipped", "«line» 12：«not JSON, skipped»"},
             {"notes is empty.", "notes «is empty.»"},
             {"a%2b is larger than the limit of 64 MB.", "a%2b «is larger than the limit of» 64 MB."},
             {"it is more than 1 import deep", "«it is more than 1 import(s) deep»"},
             {"Ranked by words alone. Nothing was sent to http://a.test, as you did not agree to it.",
              "«Ranked by words alone. Nothing was sent to» http://a.test«, as you did not agree to it.»"},
             {"unknown record type “no answer came”, skipped", "«unknown record type» “no answer came”«, skipped»"},
             {"request timed out", nullptr},
             {"HTTP 500: unknown, new", nullptr}});
    }
    void wordsAMessageAgain()
    {
        QFETCH(QString, shown);
        QCOMPARE(shownText(stored()), stored());
        const MaskedInterface chinese;
        QCOMPARE(shownText(stored()), shown);
        const WordingIn english(Language::English);
        QCOMPARE(shownText(stored()), stored());
    }

    void followsTheTranslationsOrderOfArguments()
    {
        const ChineseInterface chinese;
        const QString shown = Tr::tr("%1 would hold %2 bytes, and the limit is %3. Shorten or split it.")
                                  .arg(QString("a.md"))
                                  .arg(9)
                                  .arg(5);
        VERIFY_CONTAINS(shown, QRegularExpression(R"(\p{Han})"));
        QCOMPARE(shownText("a.md would hold 9 bytes, and the limit is 5. Shorten or split it."), shown);
    }

    void leavesAnOverlongMessageAlone()
    {
        const MaskedInterface chinese;
        for (const QString& text : {QString("Stopped. ").repeated(40), QString("x").repeated(100'000) + " is empty."})
            QCOMPARE(shownText(text), text);
    }

    void wordsALabelAgain_data()
    {
        addCases({{"grep notes · 1 hit in 1 file", "grep notes · «1 hit(s) in 1 file(s)»"},
                  {"S-02 read a.ts · lines 1-9 of 40", "S-02 read a.ts · «lines 1-9 of 40»"},
                  {"S-03 extractive summary of calls 1-4", "S-03 «extractive summary of calls 1-4»"},
                  {"$ ls · 3 lines, exit 0", "$ ls · «3 line(s), exit 0»"},
                  {"Not in the log: System prompt and tools", "«Not in the log: System prompt and tools»"},
                  {"Reminder: no hits", "«Reminder:» no hits"},
                  {"src/environment", nullptr}});
    }
    void wordsALabelAgain()
    {
        QFETCH(QString, shown);
        const Block block{.origin = {.label = stored()}};
        QCOMPARE(titleOf(block), stored());
        const MaskedInterface chinese;
        QCOMPARE(titleOf(block), shown);
    }

    void aFileKeepsItsName()
    {
        const MaskedInterface chinese;
        QCOMPARE(titleOf({.origin = {.label = "environment", .files = {{"environment"}}}}), "environment");
    }
};

WORKSET_TEST(PhrasebookTest)
#include "phrasebook_test.moc"
