#include "core/models/remote/embeddings.h"
#include "core/retrieval/index/bm25.h"
#include "core/retrieval/index/vector_math.h"
#include "tests/index/embedding_server.h"
#include "tests/index/samples.h"

using namespace workset;
using namespace workset::testing;

class VectorsTest : public QObject {
    Q_OBJECT

private slots:
    void ranksByMeaningOrByBoth()
    {
        const TopicFolder folder;
        const LoopbackServer server(topicEmbeddings);
        ChunkIndex index = folder.index();
        index.setEmbedder(embedderOf(grantOf(server)));
        QVERIFY(must(index.search(folder.listed(), {"dog", IndexRanking::Lexical})).chunks.empty());
        QVERIFY(server.requests().empty());

        const ChunkSearch meant = must(index.search(folder.listed(), {"dog", IndexRanking::Vector}));
        QCOMPARE(meant.retrieval.method, RankedBy::Vector);
        QCOMPARE(meant.chunks.at(0).name, "Walks");
        QCOMPARE(meant.retrieval.candidates.at(0).score, 1.0);
        QCOMPARE(server.requests().at(0).path, "/v1/embeddings");

        // First by words, and second by meaning.
        const ChunkSearch both = must(index.search(folder.listed(), {"dog dog bake heat", IndexRanking::Both, 2}));
        QCOMPARE(pathsFound(both), (QStringList{"kitchen.txt", "pets.md"}));
        QCOMPARE(both.retrieval.candidates.at(0).score, 1.0 / 3 + 1.0 / 4);
    }

    void theBestByMeaningOutlivesManyWeakMatchesOfWords()
    {
        std::vector<double> byWords{0};
        std::vector<double> byMeaning{1};
        for (int rank = 1; rank <= 100; ++rank) {
            byWords.push_back(1.0 / rank);
            byMeaning.push_back(0.5 / rank);
        }
        QCOMPARE(highestScores(fusedScores(byWords, byMeaning), 4), (std::vector<size_t>{1, 2, 3, 0}));
    }

    void anEditEmbedsOnlyItsChunk()
    {
        const TopicFolder folder;
        const LoopbackServer server(topicEmbeddings);
        const auto embeddedAfter = [&](const QByteArray& code) {
            folder.write("steps.py", code);
            ChunkIndex index = folder.index();
            index.setEmbedder(embedderOf(grantOf(server)));
            return must(index.update(folder.listed())).embedded;
        };
        QCOMPARE(embeddedAfter(manyFunctions(50)), 54);
        QCOMPARE(embeddedAfter(manyFunctions(50).replace("step_3(value):\n", "step_3(value):\n    check()\n")), 1);
        QCOMPARE(embeddedAfter(manyFunctions(50)), 0);
        QCOMPARE(textsSentTo(server).size(), 55);
        QVERIFY(textsSentTo(server).last().contains("check()"));
    }

    void aFailingEndpointFallsBackToWords()
    {
        const TopicFolder folder;
        qputenv("INDEX_TEST_KEY", "sesame-123");
        const std::pair<Answer, QString> failures[] = {
            {errorAnswer(Api::Chat, 401, "Bad key sesame-123"), "refused the key"},
            {errorAnswer(Api::Chat, 503, "Loading").withHeader("retry-after-ms", "1"), "overloaded"},
            {errorAnswer(Api::Chat, 400, "Not an embedding model"), "makes embeddings"},
            {jsonAnswer("<html>"), "one vector for each text"},
            {jsonAnswer(R"({"data": [{"embedding": [1, "x"]}]})"), "one vector for each text"},
            {jsonAnswer(R"({"data": [{"index": -1, "embedding": [1]}]})"), "one vector for each text"},
            // Right for the query, and too few for the chunks.
            {jsonAnswer(R"({"data": [{"embedding": [1]}]})"), "one vector for each text"}};
        for (const auto& [answer, cause] : failures) {
            const LoopbackServer server(std::vector{answer});
            Grants grants = grantOf(server);
            grants.embeddings->keyVariable = "INDEX_TEST_KEY";
            ChunkIndex index = folder.index();
            index.setEmbedder(embedderOf(grants));
            const ChunkSearch search = must(index.search(folder.listed(), {"oven"}));
            QCOMPARE(pathsFound(search), QStringList{"kitchen.txt"});
            QCOMPARE(search.retrieval.method, RankedBy::Lexical);
            VERIFY_CONTAINS(search.retrieval.caveat, cause);
            QVERIFY(!search.retrieval.caveat.contains("sesame"));
            QCOMPARE(server.requests().at(0).headers["authorization"], "Bearer sesame-123");

            const size_t asked = server.requests().size();
            QCOMPARE(must(index.search(folder.listed(), {"oven"})).retrieval.caveat, search.retrieval.caveat);
            QCOMPARE(server.requests().size(), asked);
        }
    }

    void asksForLessOfAServerWithLimits()
    {
        const TopicFolder folder;
        folder.write("dense.txt", "The puppy. " + QByteArray("猫").repeated(600));
        const LoopbackServer server([](const ReceivedRequest& request) {
            const std::vector<Json> texts = (*Json::parse(request.body))["input"].items();
            const auto isLong = [](const Json& text) { return text.utf8().size() > 500; };
            return texts.size() > 2 || std::ranges::any_of(texts, isLong) ? errorAnswer(Api::Chat, 400, "Too much")
                                                                          : topicEmbeddings(request);
        });
        ChunkIndex index = folder.index();
        index.setEmbedder(embedderOf(grantOf(server)));
        const ChunkSearch search = must(index.search(folder.listed(), {"dog", IndexRanking::Vector, 2}));
        QCOMPARE(search.retrieval.caveat, QString());
        QStringList paths = pathsFound(search);
        paths.sort();
        QCOMPARE(paths, (QStringList{"dense.txt", "pets.md"}));
    }

    void aRemoteEndpointGetsNothingUnasked()
    {
        QVERIFY(embedderOf({EmbeddingEndpoint{"https://embeddings.example/v1", "m"}})->isRemote);
        const TopicFolder folder;
        const LoopbackServer server(topicEmbeddings);
        Embedder embedder = *embedderOf(grantOf(server));
        QVERIFY(!std::exchange(embedder.isRemote, true));
        for (const bool answer : {false, true}) {
            int questions = 0;
            IndexWatch watch;
            watch.agrees = [&](const Embedder&) { return ++questions > 0 && answer; };
            ChunkIndex index = folder.index();
            index.setEmbedder(embedder);
            index.updateInBackground(folder.listed(), true);
            QCOMPARE(must(index.update(folder.listed(), watch)).embeddingFailure.contains("did not agree"), !answer);
            index.setEmbedder(embedder);
            QCOMPARE(must(index.search(folder.listed(), {"dog"}, watch)).retrieval.caveat.isEmpty(), answer);
            QCOMPARE(questions, 1);
            QCOMPARE(server.requests().empty(), !answer);
        }
    }

    void anotherModelUnderTheSameNameEmbedsAgain()
    {
        const TopicFolder folder;
        for (const size_t dimensions : {2, 3}) {
            ChunkIndex index = folder.index();
            index.setEmbedder(Embedder{"url", "model", false, [=](const QByteArrayList& texts, const auto&) {
                                           return std::vector(size_t(texts.size()), Embedding(dimensions, 1));
                                       }});
            QCOMPARE(must(index.search(folder.listed(), {"any", IndexRanking::Vector})).chunks.size(), 4);
        }
    }
};

WORKSET_TEST(VectorsTest)
#include "vectors_test.moc"
