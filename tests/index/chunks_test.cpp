#include "core/retrieval/index/bm25.h"
#include "tests/index/samples.h"

#include <cmath>

using namespace workset;
using namespace workset::testing;

class ChunksTest : public QObject {
    Q_OBJECT

    static QStringList cutsOf(const QString& path, const QByteArray& text)
    {
        QStringList cuts;
        for (const ChunkRange& range : chunkRangesOf(path, text))
            cuts += QString("%1-%2 %3").arg(range.firstLine).arg(range.lastLine).arg(range.name).trimmed();
        return cuts;
    }

private slots:
    void identifiersCountWholeAndSplit()
    {
        QCOMPARE(searchTermsOf("parseHTTPHeader").join(u' '), "pars http head parsehttphead");
        QCOMPARE(searchTermsOf("parse_http_header"), searchTermsOf("parseHTTPHeader"));
        QCOMPARE(searchTermsOf("Where is the CAFÉ?"), searchTermsOf("café"));
    }

    void inflectionsMeet()
    {
        for (const char* family : {"parse parser parses parsing", "query queries queried", "map maps mapped mapping",
                                   "validate validation validator", "class classes", "cache caches cached"})
            QCOMPARE(termBagOf(family).size(), 1);
    }

    void chineseIsMatchedInPairs()
    {
        QCOMPARE(searchTermsOf("登录跳转url，猫").join(u' '), "登录 录跳 跳转 url 猫");
        const std::vector<double> scores = Bm25({"订单已经发货", "登录之后跳转到首页"}).scores("登录后为什么跳转");
        QCOMPARE(highestScores(scores), std::vector<size_t>{1});
    }

    void scoresAreThoseOfBm25()
    {
        const std::vector<double> scores = Bm25({"cat cat dog", "dog", "fish bird"}).scores("cat");
        QCOMPARE(scores[0], std::log(1 + 2.5 / 1.5) * 2 * 2.2 / (2 + 1.2 * (0.25 + 0.75 * 3 / 2)));
        QCOMPARE(scores[1], 0.0);
        QVERIFY(Bm25().scores("cat").empty());
    }

    void codeIsCutBetweenDefinitions()
    {
        QCOMPARE(cutsOf("a.py", manyFunctions(3)), (QStringList{"1-11 step_0", "14-24 step_1", "27-37 step_2"}));
        QByteArray methods = "class Steps:\n";
        for (const QByteArray& line : manyFunctions(8).split('\n'))
            methods += "    " + line + '\n';
        for (const ChunkRange& range : chunkRangesOf("a.py", methods)) {
            QVERIFY(range.firstLine == 1 || (range.firstLine - 2) % 13 == 0);
            VERIFY_CONTAINS(range.name, "Steps");
        }
    }

    void documentsAreCutAtHeadings()
    {
        QCOMPARE(cutsOf("a.md", "# Guide\n\n## Install\nRun:\n```sh\n# not a heading\n```\n\n## Use\nClick."),
                 (QStringList{"1-7 Guide > Install", "9-10 Guide > Use"}));
        QCOMPARE(cutsOf("a.rst", "=====\nGuide\n=====\nHello.\n\nUse\n---\nClick.\n"),
                 (QStringList{"1-4 Guide", "6-8 Guide > Use"}));
    }

    void everyLineIsInOneChunkOfBoundedSize()
    {
        for (const QByteArray& text : {manyFunctions(40), QByteArray("same\n").repeated(5000), QByteArray("\n \n"),
                                       QByteArray(9000, 'x') + "\ny", QByteArray()}) {
            const QList<QByteArrayView> lines = splitLines(text);
            QByteArray joined;
            for (const ChunkRange& range : chunkRangesOf("a.unknown", text)) {
                QVERIFY(range.lastLine - range.firstLine < mostChunkLines);
                QVERIFY(chunkText(lines, range).size() <=
                        (range.firstLine == range.lastLine ? 4100 : mostChunkBytes + 1));
                joined += QByteArrayView(lines[range.firstLine - 1].begin(), lines[range.lastLine - 1].end());
                joined += '\n';
            }
            QCOMPARE(joined.simplified(), text.simplified());
        }
    }

    void anEditMovesOnlyTheCutsNearIt()
    {
        const QByteArray text = manyFunctions(200);
        QSet<quint64> before;
        for (const IndexedChunk& chunk : indexedChunksOf("a.unknown", text))
            before.insert(chunk.key);
        const auto after = indexedChunksOf("a.unknown", QByteArray("# One more line.\n").repeated(9) + text);
        QVERIFY(after.size() > 40);
        QVERIFY(std::ranges::count_if(after, [&](const IndexedChunk& chunk) { return !before.contains(chunk.key); }) <=
                2);
    }
};

WORKSET_TEST(ChunksTest)
#include "chunks_test.moc"
