#include "core/base/json.h"
#include "core/base/text.h"
#include "core/tokens/merger.h"
#include "core/tokens/splitter.h"
#include "core/tokens/tokenizer.h"
#include "tests/support/testing.h"

#include <QRandomGenerator>

using namespace workset;
using namespace workset::testing;

namespace {

constexpr std::array vocabularies{Vocabulary::O200k, Vocabulary::Cl100k};

std::string randomText(QRandomGenerator& random, const QByteArrayList& alphabet, int parts, int longestRun)
{
    QByteArray text;
    for (int i = 0; i < parts; ++i)
        text += alphabet[random.bounded(alphabet.size())].repeated(1 + random.bounded(longestRun));
    return text.toStdString();
}

} // namespace

class TokenizerTest : public QObject {
    Q_OBJECT
private slots:
    void countsAsTiktokenDoes()
    {
        const QByteArray file = must(readText(sourcePath("tests/tokens/counts.jsonl")));
        QCOMPARE(countLines(file), 299);
        for (const QByteArrayView line : splitLines(file)) {
            const Json sample = must(Json::parse(line));
            const QByteArray text = sample["text"].utf8();
            for (const Vocabulary vocabulary : vocabularies) {
                const Tokens expected = sample[keyOf(vocabulary).toStdString()].integer().value();
                QVERIFY2(countTokens(text, vocabulary) == expected, text.constData());
                const std::vector<qsizetype> ends = tokenEnds(text, vocabulary);
                QCOMPARE(std::ssize(ends), expected);
                QCOMPARE(ends.empty() ? 0 : ends.back(), text.size());
            }
        }
    }

    void theAsciiPathAgreesWithThePattern()
    {
        QByteArrayList alphabet =
            QByteArray("a|Z|s|T|re|Ve|lL|d|m|'|'|'|7| | |\t|\n|\r|/|.|é|É|ſ|中|٣|\u0301|\u00A0|—").split('|');
        QRandomGenerator random(1);
        int decided = 0;
        for (int round = 0; round < 60'000; ++round) {
            alphabet.append(QByteArray(1, char(round % 128)));
            const std::string text = randomText(random, alphabet, 1 + round % 6, 1 + round % 4 / 3);
            alphabet.removeLast();
            for (const Vocabulary vocabulary : vocabularies) {
                const size_t size = asciiPieceSize(text, vocabulary);
                decided += size > 0;
                QVERIFY2(size == 0 || size == patternPieceSize(text, vocabulary), text.c_str());
            }
        }
        QVERIFY(decided > 60'000);
    }

    void classesAreThoseOfTiktokensUnicode()
    {
        for (const Vocabulary vocabulary : vocabularies) {
            QCOMPARE(patternPieceSize("a\U0002EBF0\uA7CDb.", vocabulary), 9);
            QCOMPARE(patternPieceSize("1\U00011F5023", vocabulary), 6);
            QCOMPARE(patternPieceSize("!\u180E!\u0085", vocabulary), 5);
        }
    }

    void mergingInWindowsChangesNothing()
    {
        QRandomGenerator random(2);
        for (const char* letters : {"a|b", " |\t|\n", "=|-|*|/", "的|中|文|一", "t|h|e|in|g|r"}) {
            for (int round = 0; round < 100; ++round) {
                const std::string piece = randomText(random, QByteArray(letters).split('|'), 20, 1 + round);
                const RankTable& ranks = RankTable::of(vocabularies[round % 2]);
                Merger whole(ranks, piece.size());
                Merger windowed(ranks, 1 + random.bounded(90));
                QVERIFY2(std::ranges::equal(whole.tokenSizes(piece), windowed.tokenSizes(piece)), piece.c_str());
            }
        }
    }

    void invalidBytesReadAsReplacements()
    {
        const QByteArray broken = "ok \xFF\xE7\x99 then \xED\xA0\x80 end\xF0\x9F";
        for (const Vocabulary vocabulary : vocabularies) {
            const Tokens count = countTokens("ok \uFFFD\uFFFD then \uFFFD\uFFFD\uFFFD end\uFFFD", vocabulary);
            QCOMPARE(countTokens(broken, vocabulary), count);
            const std::vector<qsizetype> ends = tokenEnds(broken, vocabulary);
            QCOMPARE(std::ssize(ends), count);
            QVERIFY(std::ranges::is_sorted(ends));
            QCOMPARE(ends.back(), broken.size());
            QCOMPARE(ends[ends.size() - 2], broken.size() - 2);
        }
    }

    void contentIsCountedOnceAVocabulary()
    {
        const Content content = Content::text("hello world");
        QCOMPARE(countTokens(content, Vocabulary::O200k), 2);
        QCOMPARE(content.knownCount(Vocabulary::O200k), 2);
        content.rememberCount(Vocabulary::Cl100k, 99);
        QCOMPARE(countTokens(content, Vocabulary::Cl100k), 99);
    }

    void countAllFillsTheMemosUnlessStopped()
    {
        std::vector<Content> contents;
        for (int i = 1; i <= 300; ++i)
            contents.push_back(Content::text(QByteArray(" word").repeated(i)));
        std::stop_source stopped;
        stopped.request_stop();
        countAll(contents, Vocabulary::O200k, stopped.get_token());
        QVERIFY(!contents.back().knownCount(Vocabulary::O200k));
        countAll(contents, Vocabulary::O200k);
        for (int i = 1; i <= 300; ++i)
            QCOMPARE(contents[i - 1].knownCount(Vocabulary::O200k), i);
    }
};

WORKSET_TEST(TokenizerTest)
#include "tokenizer_test.moc"
