#include "core/base/user_files.h"
#include "core/retrieval/symbols/repo_mapper.h"
#include "core/tokens/tokenizer.h"
#include "tests/support/testing.h"

using namespace workset;
using namespace workset::testing;

class RepoMapperTest : public QObject {
    Q_OBJECT

    static WorkspaceMap mapOf(const ScratchFolder& folder, const MapRequest& request = {.budget = 1000})
    {
        return must(RepoMapper().map(must(Workspace::open(folder.path())), request));
    }

    static double rankOf(const WorkspaceMap& map, const char* name)
    {
        const auto found = std::ranges::find(map.retrieval.candidates, QString::fromUtf8(name), &RankedCandidate::name);
        return found == map.retrieval.candidates.end() ? -1 : found->score;
    }

    static void writeChain(const ScratchFolder& folder, int files)
    {
        for (int i = 0; i < files; ++i)
            folder.write(QString("m%1.py").arg(i),
                         QString("def f%1(a, b):\n    return f%2(a)\n").arg(i).arg(i / 2).toUtf8());
    }

private slots:
    void init() { QDir(cachePath("tags")).removeRecursively(); }

    void showsHeadsWithTheirScopesInPathOrder()
    {
        const ScratchFolder folder{
            {"z.py", "import os\nclass Cart:\n    x = 1\n    def total(\n        self):\n        pay()\n"},
            {"a.go", "package a\nfunc pay() {}"},
            {"notes.txt", "words\n"},
            {".env", "KEY=1\n"}};
        const WorkspaceMap map = mapOf(folder);
        QCOMPARE(map.content.bytes().mid(map.content.bytes().indexOf("\n\n")),
                 "\n\na.go:\n│package a\n│func pay() {}\n\nnotes.txt\n\nz.py:\n⋮\n│class Cart:\n⋮\n│    def total(\n"
                 "│        self):\n⋮\n</repo_map>\n");
        QCOMPARE(map.spans,
                 (std::vector<FileSpan>{{"a.go", 1, 2, 2}, {"notes.txt"}, {"z.py", 2, 2, 6}, {"z.py", 4, 5, 6}}));
        VERIFY_CONTAINS(mapOf(folder, {{.lineNumbers = true}, {}, 1000}).content.bytes(), "\n2│class Cart:\n");
    }

    void cutsLongLinesBetweenCharacters()
    {
        const ScratchFolder folder{{"a.py", "def f(a='" + QByteArray("😀").repeated(200) + "'): pass\n"}};
        VERIFY_CONTAINS(mapOf(folder).content.bytes(), "│def f(a='" + QByteArray("😀").repeated(91) + '\n');
    }

    /// The figures are those of NetworkX's pagerank on the same edges.
    void ranksAsPageRankDoes()
    {
        const ScratchFolder folder{{"a.py", "def a():\n    b(); b(); b(); b(); c()\n"},
                                   {"b.py", "def b():\n    c()\ndef idle(): pass\n"},
                                   {"c.py", "def c():\n    a()\n"}};
        const WorkspaceMap map = mapOf(folder);
        for (const auto& [name, rank] :
             {std::pair("a", 0.364716), {"b", 0.240006}, {"c", 0.370253}, {"idle", 0.025025}})
            QVERIFY2(std::abs(rankOf(map, name) - rank) < 1e-5, name);
    }

    void weighsNamesByTheirShapeAndMention()
    {
        ScratchFolder folder{{"main.py", "plain(); asked(); long_name(); _own(); run()\n"}};
        for (const char* name : {"plain", "asked", "long_name", "_own"})
            folder.write(QString("lib%1.py").arg(QString::fromUtf8(name)), QByteArray("def ") + name + "(): print()\n");
        for (int i = 0; i < 6; ++i)
            folder.write(QString("run%1.py").arg(i), "def run(): print()\n");
        const WorkspaceMap map = mapOf(folder, {{}, {"为什么asked失败?"}, 1000});
        for (const auto& [name, factor] : {std::pair("asked", 10.0), {"long_name", 10}, {"_own", 0.1}, {"run", 0.1}})
            QCOMPARE(rankOf(map, name) / rankOf(map, "plain"), factor);
    }

    void leansTowardsMentionedFilesAndThoseInTheWindow()
    {
        const ScratchFolder folder{{"billing.py", "def bill(): tax()\n"},
                                   {"shop.py", "def sell(): stock(); stock()\n"},
                                   {"x.py", "def tax(): print()\n"},
                                   {"y.py", "def stock(): print()\n"}};
        const auto best = [&](const MapFocus& focus) {
            return mapOf(folder, {{}, focus, 1000}).retrieval.candidates[0].name;
        };
        QCOMPARE(best({"Billing is wrong"}), "tax");
        QCOMPARE(best({"See `shop.py`."}), "stock");
        QCOMPARE(best({{}, {"billing.py"}}), "tax");
        QVERIFY(!mapOf(folder, {{}, {{}, {"billing.py"}}, 1000}).content.bytes().contains("billing.py"));
    }

    void fitsTheBudgetAndKeepsTheNearestMisses()
    {
        const ScratchFolder folder;
        writeChain(folder, 200);
        for (const Tokens budget : {60, 500, 2000}) {
            const WorkspaceMap map = mapOf(folder, {{.tolerance = 0}, {}, budget});
            const Tokens tokens = countTokens(map.content, Vocabulary::O200k);
            QVERIFY2(tokens <= budget && tokens > budget - 20, qPrintable(QString::number(tokens)));
            QCOMPARE(std::ranges::count(map.retrieval.candidates, false, &RankedCandidate::madeTheCut), 20);
            QCOMPARE(map.retrieval.considered, 200);
        }
        const Tokens loose = countTokens(mapOf(folder, {.budget = 2000}).content, Vocabulary::O200k);
        QVERIFY(loose > 1700 && loose < 2300);
        QVERIFY(mapOf(folder, {.budget = 10}).content.isEmpty());
    }

    void takesItsBudgetFromTheWindow()
    {
        QCOMPARE(mapBudget({}, 200'000, true), 4096);
        QCOMPARE(mapBudget({}, 200'000, false), 8192);
        QCOMPARE(mapBudget({}, 16'000, true), 2000);
        QCOMPARE(mapBudget({}, 6000, false), 1904);
        QCOMPARE(mapBudget({}, 1500, false), 500);
        QCOMPARE(mapBudget({.tokens = 300, .noFilesFactor = 8}, 200'000, false), 2400);
    }

    void parsesEachContentOnce()
    {
        const ScratchFolder folder;
        writeChain(folder, 5);
        const auto parsed = [](const ScratchFolder& where) {
            SourceScan scan;
            must(scan.update(must(Workspace::open(where.path()))));
            return scan.parsedCount();
        };
        const WorkspaceMap cold = mapOf(folder);
        QCOMPARE(parsed(folder), 0);
        QCOMPARE(mapOf(folder).content, cold.content);
        QCOMPARE(mapOf(folder).retrieval, cold.retrieval);
        const ScratchFolder copy;
        writeChain(copy, 6);
        QCOMPARE(parsed(copy), 1);

        must(writeFile(cachePath("tags/tags.sqlite"), QByteArray(5000, 'x')));
        QCOMPARE(parsed(folder), 5);
        QCOMPARE(parsed(folder), 0);

        QFile file(cachePath("tags/tags.sqlite"));
        QVERIFY(file.open(QIODevice::ReadWrite) && file.seek(4096));
        QVERIFY(file.write(QByteArray(file.size() - 4096, 'x')) > 0);
        file.close();
        QCOMPARE(parsed(folder), 5);
        QCOMPARE(parsed(folder), 5);
        QCOMPARE(parsed(folder), 0);
    }

    void aMinifiedFileLeavesRoomForTheRest()
    {
        QByteArray bundle;
        for (int i = 0; i < 1000; ++i)
            bundle += QString("function f%1(){f%2()}").arg(i).arg((i + 1) % 1000).toUtf8();
        const WorkspaceMap map = mapOf({{"app.min.js", bundle}, {"notes.txt", "words\n"}}, {.budget = 200});
        VERIFY_CONTAINS(map.content.bytes(), "\nnotes.txt\n");
    }

    void readsFilesAsPeopleSaveThem()
    {
        const QString source = "# 猫\nclass A:\n    def b(self):\n        c()\n";
        const QString windows = QChar(0xFEFF) + QString(source).replace("\n", "\r\n").trimmed();
        const Content clean = mapOf({{"a.py", source.toUtf8()}}).content;
        QCOMPARE(mapOf({{"a.py", windows.toUtf8()}}).content, clean);
        QCOMPARE(
            mapOf({{"a.py", QByteArray(reinterpret_cast<const char*>(windows.utf16()), 2 * windows.size())}}).content,
            clean);
    }

    void namesWhatItCouldNotParse()
    {
        const WorkspaceMap map = mapOf({{"huge.js", QByteArray("function a() {}\n").repeated(140'000)}});
        VERIFY_CONTAINS(map.content.bytes(), "\nhuge.js\n");
        VERIFY_CONTAINS(map.retrieval.caveat, "huge.js");
    }

    void reportsProgressAndStops()
    {
        const ScratchFolder folder;
        writeChain(folder, 300);
        const Workspace workspace = must(Workspace::open(folder.path()));
        RepoMapper mapper;
        std::stop_source stop;
        const auto stopLater = [&](qint64 done, qint64 total) {
            if (done > 0 && total == 300)
                stop.request_stop();
        };
        QCOMPARE(errorOf(mapper.map(workspace, {.budget = 500}, {stop.get_token(), stopLater})), "Stopped.");
        QCOMPARE(must(mapper.map(workspace, {.budget = 500})).retrieval.considered, 300);
        QVERIFY(mapper.scan().parsedCount() > 0 && mapper.scan().parsedCount() < 300);
    }
};

WORKSET_TEST(RepoMapperTest)
#include "repo_mapper_test.moc"
