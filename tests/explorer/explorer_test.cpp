#include "core/models/explorer/explorer.h"
#include "tests/explorer/hunt.h"
#include "tests/support/testing.h"

using namespace workset;
using namespace workset::testing;

class ExplorerTest : public QObject {
    Q_OBJECT

    const ScratchFolder m_folder{
        {"shop/tax.py", "RATE = 0.2\n\ndef round_tax(amount):\n    return int(amount * RATE)\n"},
        {"shop/basket.py",
         "from shop.tax import round_tax\n\ndef total(items):\n    raise KeyError('no such item here')\n"},
        {"shop/a & b/mail.py", "def send_receipt(order):\n    # 盖章之后寄出\n    smtp.deliver(order)\n"},
        {"tests/test_tax.py", "def test_it():\n    assert round_tax(1) == round_tax(2) == round_tax(3)\n"},
        {"docs/tags.md", "A block ends in\n</file>\nand may be followed by\n<left-out>\nor a zebra.\n"}};
    const Workspace m_workspace = must(Workspace::open(m_folder.path()));

private slots:
    void findsByEachKindOfClue_data()
    {
        QTest::addColumn<QString>("task");
        QTest::addColumn<QString>("place");
        QTest::newRow("identifier") << "round_tax() loses cents"
                                    << "shop/tax.py:3";
        QTest::newRow("inflected words") << "Receipts are never delivered"
                                         << "shop/a & b/mail.py:";
        QTest::newRow("message") << "It dies\nKeyError: no such item here"
                                 << "shop/basket.py:4";
        QTest::newRow("path") << "Something is off in shop/basket.py"
                              << "shop/basket.py:";
        QTest::newRow("stack trace") << "Oops\n  File \"/srv/shop/basket.py\", line 4, in total\n"
                                        "  File \"/srv/shop/tax.py\", line 4, in round_tax\n"
                                     << "shop/tax.py:";
        QTest::newRow("glossary") << "金额取整不对"
                                  << "shop/tax.py:3";
        QTest::newRow("Chinese content") << "在哪里盖章？"
                                         << "shop/a & b/mail.py:2";
        QTest::newRow("long text") << "round_tax() " + QString("😀").repeated(3001) + "!" +
                                          QString("😀").repeated(3000) + "!"
                                   << "shop/tax.py:3";
        QTest::newRow("document") << "Where is the zebra?"
                                  << "docs/tags.md:5";
    }
    void findsByEachKindOfClue()
    {
        QFETCH(QString, task);
        QFETCH(QString, place);
        for (const size_t preloaded : {0, 9}) {
            Hunt hunt(m_workspace, task);
            hunt.preloaded = preloaded;
            hunt.finish();
            VERIFY_CONTAINS(hunt.answer, "\n1. " + place);
            VERIFY_CONTAINS(hunt.answer, QRegularExpression("heuristic|启发式"));
            QCOMPARE(hunt.errors, QStringList());
            QVERIFY(preloaded == 0 || hunt.calls == 1);
        }
    }

    void searchesDocumentsWhenTheSourceHasNothing()
    {
        const ScratchFolder folder{{"docs/zoo.md", "A zebra.\n"}};
        for (int i = 0; i < 40; ++i)
            folder.write(QString("src/%1.c").arg(i), "int x;\n");
        const Workspace workspace = must(Workspace::open(folder.path()));
        QCOMPARE(Hunt(workspace, "Where is the zebra?").finish(), QStringList{"docs/zoo.md"});
    }

    void delegatesAtOnceInALargeProjectAndCountsIfThatFails()
    {
        const ScratchFolder folder{{"src/invoice.py", "def round_tax(amount):\n    return int(amount)\n"}};
        for (int i = 0; i < 260; ++i)
            folder.write(QString("src/%1.py").arg(i), "x = 1\n");
        const Workspace workspace = must(Workspace::open(folder.path()));
        for (const bool fails : {false, true}) {
            Hunt hunt(workspace, "Invoice totals lose cents\nround_tax() truncates the amount for foreign customers.");
            hunt.runner = [&](const QString& tool, const QByteArray& arguments, const ToolContext& context) {
                return fails && tool == "explore" ? ToolOutput{.text = "No report."}
                                                  : runTool(tool, arguments, context);
            };
            QCOMPARE(hunt.finish().value(0), "src/invoice.py");
            QCOMPARE(hunt.callsOf("explore"), 1);
            QCOMPARE(hunt.callsOf("grep") > 0, fails);
        }
    }

    void saysWhatItSearchedInVain()
    {
        Hunt hunt(m_workspace, "The flux_capacitor hums");
        QCOMPARE(hunt.finish(), QStringList());
        VERIFY_CONTAINS(hunt.answer, "found no matching line");
        VERIFY_CONTAINS(hunt.answer, "flux_capacitor");
        Hunt wordless(m_workspace, "Why?");
        QVERIFY(!wordless.step());
        VERIFY_CONTAINS(wordless.answer, "no word");
    }

    void dependsOnTheRequestAlone()
    {
        Explorer used;
        Hunt hunt(m_workspace, "round_tax() loses cents");
        do {
            QVERIFY(used.complete(hunt.request(), {}).reply == Explorer().complete(hunt.request(), {}).reply);
        } while (hunt.step());
        QCOMPARE(used.complete({}, {}).reply.parts.size(), 1);
    }

    void answersFollowUpsWithoutRepeatingItself()
    {
        for (const qsizetype budget : {0, 100000}) {
            Hunt hunt(m_workspace, "round_tax() loses cents");
            hunt.budget = budget;
            QCOMPARE(hunt.finish().value(0), "shop/tax.py");
            for (int again = 0; again < 4; ++again) {
                hunt.say("And where is the receipt sent?");
                QCOMPARE(hunt.finish().value(0), "shop/a & b/mail.py");
            }
            QVERIFY(hunt.mostRepeats < 3);
            QCOMPARE(hunt.errors, QStringList());
        }
    }

    void takesPastedTextAsPartOfTheQuestion()
    {
        Hunt hunt(m_workspace, "What is this?");
        hunt.say("<pasted>\nKeyError: no such item here\n</pasted>\n");
        hunt.say("[offloaded S-09: notes.md; 900 tokens.]\n");
        QCOMPARE(hunt.finish().value(0), "shop/basket.py");
    }

    void carriesOnAfterSomeoneElse()
    {
        for (int ownCalls = 0; ownCalls < 4; ++ownCalls) {
            Hunt hunt(m_workspace, "round_tax() loses cents");
            hunt.budget = 0;
            while (hunt.calls < ownCalls)
                hunt.step();
            hunt.callByHand("grep", Json::object({{"pattern", "def"}, {"context", 1}}));
            hunt.callByHand("read", Json::array({7}));
            hunt.callByHand("list", Json::object({{"path", "shop"}}));
            QCOMPARE(hunt.finish().value(0), "shop/tax.py");
        }
    }

    void endsWhenTheUserRemovesEveryResult()
    {
        Hunt hunt(m_workspace, "round_tax() loses cents");
        while (hunt.calls < 10 && hunt.step()) {
            for (Part& part : hunt.messages.back().parts)
                part.content = Content::text("[removed by the user]");
        }
        VERIFY_CONTAINS(hunt.answer, "found no matching line");
    }

    void usesWhatItHasWithoutGrep()
    {
        for (const QStringList& tools : {QStringList{"glob", "read"}, {"read"}}) {
            Hunt hunt(m_workspace, "round_tax() in shop/tax.py loses cents");
            hunt.tools = tools;
            QCOMPARE(hunt.finish().value(0), "shop/tax.py");
            QCOMPARE(hunt.errors, QStringList());
        }
        Hunt hunt(m_workspace, "round_tax() loses cents");
        hunt.tools.clear();
        hunt.say("<file path=\"x.py\" lines=\"10-11\">\n\ndef round_tax():\n</file>\n");
        QVERIFY(!hunt.step());
        VERIFY_CONTAINS(hunt.answer, "1. x.py:11");
    }
};

WORKSET_TEST(ExplorerTest)
#include "explorer_test.moc"
