#include "core/retrieval/tiers/tier_tree.h"
#include "core/tools/facilities.h"
#include "tests/agent/rig.h"

using namespace workset;
using namespace workset::testing;

class TiersTest : public QObject {
    Q_OBJECT

    struct Shop {
        ToolOutput call(const QByteArray& arguments)
        {
            const Workspace workspace = must(Workspace::open(folder.path()));
            return runTool("tiers", arguments,
                           {.workspace = workspace,
                            .limits = strategy.tools.limits,
                            .strategy = &strategy,
                            .access = &access,
                            .facilities = &facilities});
        }
        QString text(const QByteArray& arguments) { return QString::fromUtf8(call(arguments).text); }

        ScratchFolder folder{
            {"README.md", "# Shop\n\nSells hats.\n\n## Install\n\nRun it.\n"},
            {".env", "REFUND=secret\n"},
            {"src/pay/refund.py",
             "\"\"\"Gives money back.\"\"\"\n\nclass Refund:\n    \"\"\"One repayment.\n\n    More.\"\"\"\n"
             "    # Rounds to whole cents.\n    def amount(self):\n        return hidden\n"},
            {"src/pay/card.ts", "// Copyright us\n\nexport function charge() {}\n"},
            {"src/ui/button.ts", "export function draw() {}\n"}};
        Strategy strategy = preset("tiered");
        Access access;
        Facilities facilities;
    };

private slots:
    void aFileHasThreeLevels()
    {
        Shop shop;
        QCOMPARE(shop.text(R"({"path": "src/pay/refund.py", "level": "abstract"})"),
                 "Abstract of src/pay/refund.py (extracted)\nsrc/pay/refund.py\tGives money back. Defines Refund, "
                 "amount.\n");
        const ToolOutput overview = shop.call(R"({"path": "src/pay/refund.py"})");
        QCOMPARE(overview.text,
                 "Overview of src/pay/refund.py (extracted), 9 lines\nGives money back. Defines Refund, amount.\n"
                 "3-9\tclass Refund: — One repayment.\n8-9\t  def amount(self): — Rounds to whole cents.\n");
        QCOMPARE(overview.files.back(), (FileSpan{"src/pay/refund.py", 8, 8, 9}));
        VERIFY_CONTAINS(shop.text(R"({"path": "src/pay/refund.py", "level": "full", "offset": 9})"),
                        "lines 9-9 of 9\n9\t        return hidden\n");
        VERIFY_CONTAINS(shop.text(R"({"path": "README.md"})"), "5-7\t  ## Install\n");
    }

    void anAbstractTakesNoCommentThatIsAboutSomethingElse()
    {
        Shop shop;
        const auto abstractOf = [&](const QByteArray& source) {
            shop.folder.write("a.py", source);
            return shop.text(R"({"path": "a.py", "level": "abstract"})").section(u'\t', 1).trimmed();
        };
        QCOMPARE(abstractOf("import os\n# The most that we try.\nN = 3\ndef f(): pass\n"), "Defines f, N.");
        QCOMPARE(abstractOf("\"\"\"Checks the links.\n\n:copyright: us\n\"\"\"\ndef f(): pass\n"),
                 "Checks the links. Defines f.");
        QCOMPARE(abstractOf("import os\n# Finds the largest.\ndef f(): pass\n"), "Finds the largest. Defines f.");
    }

    void aFolderIsSummarisedFromWhatItHolds()
    {
        QCOMPARE(Shop().text("{}"),
                 "Overview of ./ (extracted), 4 files\nShop — Sells hats. 4 files: src/, README.md.\n"
                 "src/\t3 files: pay/, ui/.\nREADME.md\tShop — Sells hats. Sections: Install.\n");
    }

    void aSearchDescendsFromTheBestFolderAndRecordsIt()
    {
        Shop shop;
        shop.strategy.tiers.foldersPerRound = 1;
        shop.strategy.tiers.steadyRounds = 1;
        shop.strategy.tiers.results = 1;
        const ToolOutput found = shop.call(R"({"query": "rounding of cents on a charge"})");
        VERIFY_CONTAINS(found.text, "(lexical). Path taken: src/pay/ > ./\nsrc/pay/refund.py\t");
        QStringList steps;
        for (const RankedCandidate& one : found.retrieval->candidates)
            steps += QString::number(one.step) + (one.madeTheCut ? u'+' : u'-') + one.place.path;
        QCOMPARE(steps.join(u' '), "1+src/pay/ 1+src/pay/refund.py 1-src/pay/card.ts 2+./ 2-src/");
        VERIFY_CONTAINS(shop.text(R"({"query": "cents", "path": "src/ui"})"), "No matches");
        VERIFY_CONTAINS(shop.text(R"({"query": "hidden secret"})"), "No matches");
    }

    void theSourcesOwnBehaviourIsAParameter()
    {
        Shop shop;
        shop.strategy.tiers.showsPath = false;
        VERIFY_CONTAINS(shop.text(R"({"query": "cents"})"), "(lexical).\nsrc/pay/refund.py");
        shop.strategy.tiers.search = TierSearch::Flat;
        QCOMPARE(shop.call(R"({"query": "cents"})").retrieval->candidates,
                 (std::vector<RankedCandidate>{{{"src/pay/refund.py"}, {}, 1, true}}));
        shop.strategy.tiers.fileOverviews = false;
        VERIFY_CONTAINS(shop.text(R"({"query": "cents"})"), "No matches");
        VERIFY_CONTAINS(shop.text(R"({"path": "src/pay/refund.py"})"), "It has no outline.");
    }

    void onlyChangedContentIsSummarisedAgain()
    {
        Shop shop;
        shop.call("{}");
        QCOMPARE(shop.facilities.tiers->summarisedCount(), 4);
        shop.folder.write("src/ui/button.ts", "export function paintItAll() {}\n");
        shop.folder.write("src/pay/card.ts", "// Copyright us\r\n\r\nexport function charge() {}\r\n");
        VERIFY_CONTAINS(shop.text(R"({"query": "paint"})"), "src/ui/button.ts\tDefines paintItAll.");
        QCOMPARE(shop.facilities.tiers->summarisedCount(), 1);
        QFile::remove(shop.folder.path("src/ui/button.ts"));
        VERIFY_CONTAINS(shop.text("{}"), "src/\t2 files: pay/.");
    }

    void aLargeOverviewKeepsToItsSizeAndCanBePaged()
    {
        Shop shop;
        for (int i = 100; i < 300; ++i)
            shop.folder.write(QString("many/file_number_%1.py").arg(i), "def f(): pass\n");
        const ToolOutput first = shop.call(R"({"path": "many"})");
        QVERIFY(first.text.size() < 4000 + 100);
        const QByteArray next = QByteArray::number(qint64(first.files.size()) + 1);
        VERIFY_CONTAINS(first.text, "Continue with offset=" + next + '.');
        const ToolOutput second = shop.call(R"({"path": "many", "offset": )" + next + '}');
        QCOMPARE(first.files.size() + second.files.size(), 200U);
        for (const TierNode& node : shop.facilities.tiers->nodes())
            QVERIFY(node.summary->abstract.size() <= 256);
    }

    void badArgumentsSayWhatToDo()
    {
        Shop shop;
        VERIFY_CONTAINS(shop.text(R"({"level": "L1"})"), "abstract, overview or full");
        VERIFY_CONTAINS(shop.text(R"({"path": "src", "level": "full"})"), "Only a file");
        VERIFY_CONTAINS(shop.text(R"({"path": "../x"})"), "outside the workspace");
        VERIFY_CONTAINS(shop.text(R"({"path": "src", "offset": 9})"), "only 2 rows");
        QVERIFY(shop.call(R"({"path": ".env", "level": "full"})").isError);
    }

    void theTopOverviewIsPreloadedAndFollowsTheContent()
    {
        Rig rig("tiered");
        const auto overviewSent = [&] {
            rig.play({replying({toolCallPart("tiers", R"({"query": "cat"})")})});
            for (const Slot& slot : rig.trace().windowOf(rig.lastCall())) {
                if (rig.trace().blocks[slot.block].why.rule == Rule::TierOverview)
                    return rig.trace().blocks[slot.block].content.bytes();
            }
            return QByteArray();
        };
        const QByteArray first = overviewSent();
        VERIFY_CONTAINS(first, "<overview>\nOverview of ./ (extracted), 7 files\n");
        QCOMPARE(overviewSent(), first);
        rig.folder.write("a.txt", "All about dogs.\n");
        VERIFY_CONTAINS(overviewSent(), "a.txt\tAll about dogs.\n");
    }
};

WORKSET_TEST(TiersTest)
#include "tiers_test.moc"
