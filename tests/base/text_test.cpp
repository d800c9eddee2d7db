#include "core/base/text.h"
#include "core/base/units.h"
#include "tests/support/testing.h"

using namespace workset;
using namespace workset::testing;

class TextTest : public QObject {
    Q_OBJECT
private slots:
    void decodesFilesAsPeopleSaveThem_data()
    {
        QTest::addColumn<QByteArray>("saved");
        QTest::addColumn<QString>("text");
        QTest::newRow("plain") << QByteArray("café\n") << "café\n";
        QTest::newRow("mark and CRLF") << QByteArray("\xEF\xBB\xBFone\r\ntwo\r\n") << "one\ntwo\n";
        QTest::newRow("CR") << QByteArray("one\rtwo\r") << "one\ntwo\n";
        QTest::newRow("CR with a final LF") << QByteArray("one\rtwo\n") << "one\ntwo\n";
        QTest::newRow("CR within a line") << QByteArray("10%\r20%\ndone\n") << "10%\r20%\ndone\n";
        QTest::newRow("mark and a stray byte") << QByteArray("\xEF\xBB\xBFr\xE9sum\xE9!") << "r\uFFFDsum\uFFFD!";
        QTest::newRow("UTF-16LE") << QByteArray::fromHex("fffe61000d000a007b76") << "a\n登";
        QTest::newRow("UTF-16BE") << QByteArray::fromHex("feff0061767b") << "a登";
        QTest::newRow("UTF-16 unmarked") << QByteArray::fromHex("6100620063006400") << "abcd";
        QTest::newRow("GBK") << "// " + QByteArray::fromHex("b5c7c2bccca8") << "// 登录台";
        QTest::newRow("Latin-1") << QByteArray("r\xE9sum\xE9 \x80\x35") << "résumé €5";
        QTest::newRow("one stray byte") << QByteArray("登录以后\xFF") << "登录以后\uFFFD";
    }
    void decodesFilesAsPeopleSaveThem()
    {
        QFETCH(QByteArray, saved);
        QFETCH(QString, text);
        QCOMPARE(decodeText(saved), text.toUtf8());
    }

    void aPrefixMayEndInsideACharacter() { QCOMPARE(detectEncoding("abc\xE7\x99", true), TextEncoding::Utf8); }

    void readingNamesTheCause()
    {
        const ScratchFolder folder{{"big", "0123456789"},
                                   {"binary", QByteArray("\x7F"
                                                         "ELF\x02\0\0",
                                                         7)}};
        VERIFY_CONTAINS(errorOf(readText(folder.path("none"))), "no such file");
        VERIFY_CONTAINS(errorOf(readText(folder.path())), "is a folder");
        VERIFY_CONTAINS(errorOf(readText(folder.path("big"), 9)), "limit of 9 B");
        VERIFY_CONTAINS(errorOf(readText(folder.path("binary"))), "binary");
        QCOMPARE(must(readText(folder.path("big"), 10)), "0123456789");
    }

    void countsLinesWithOrWithoutAFinalNewline()
    {
        QCOMPARE(countLines(""), 0);
        QCOMPARE(countLines("a\n\nb"), 3);
        QCOMPARE(splitLines("a\n\nb\n").size(), 3);
    }

    void labelsAreOneShortLine()
    {
        QCOMPARE(oneLine(u"  a\n\tb\x1b ", 10), "a b");
        QCOMPARE(oneLine(u"abc😀def", 5), "abc…");
    }

    void figuresNeverRoundToNoneOrAll()
    {
        QCOMPARE(formatShare(0.001), "<1%");
        QCOMPARE(formatShare(0.999), ">99%");
        QCOMPARE(formatCost(0.00001), "<$0.0001");
        QCOMPARE(formatCost(std::nullopt), "unknown");
        QCOMPARE(formatShort(999'999), "1M");
        QCOMPARE(formatShort(2'106), "2.1k");
    }
};

WORKSET_TEST(TextTest)
#include "text_test.moc"
