#include "core/base/fields.h"
#include "tests/support/testing.h"

using namespace workset;
using namespace workset::testing;

class KeyLinesTest : public QObject {
    Q_OBJECT
private slots:
    void aFaultHasTheLineOfItsKey_data()
    {
        QTest::addColumn<QString>("cause");
        QTest::addColumn<QString>("line");
        const auto row = [](const char* cause, const char* line) {
            QTest::newRow(cause) << QString::fromUtf8(cause) << QString::fromUtf8(line);
        };
        row("name: wrong", ":3");
        row("tools.name: wrong", ":5");
        row("tools.offered[1]: wrong", ":8");
        row("tools.limits.lines: required", ":4");
        row("名: wrong", ":10");
        row("nam: required", "");
        row("no key at all", "");
    }
    void aFaultHasTheLineOfItsKey()
    {
        QFETCH(QString, cause);
        QFETCH(QString, line);
        QByteArray text = "// \"name\": {\n"
                          "{ /* [, */\n"
                          "  \"name\": \"a \\\" }, \\\"name\\\": 1\",\n"
                          "  \"tools\": {\n"
                          "    \"name\": [],\n"
                          "    \"offered\": [\n"
                          "      \"read\",\n"
                          "      \"bash\"]\n"
                          "  },\n"
                          "  \"\\u540d\": 1}\n";
        const ScratchFolder folder{{"s", "\xEF\xBB\xBF" + text.replace("\n", "\r\n")}};
        VERIFY_OK(readJsonFile(folder.path("s")));
        QCOMPARE(faultInFile(folder.path("s"), {cause}).message, folder.path("s") + line + ": " + cause);
    }

    void aRepeatedKeyIsRefusedAtItsSecondLine()
    {
        const ScratchFolder folder{{"s", "[{\"a\": 1}, {\"a\": {\"a\": 1},\n\"b\": 2,\n\"\\u0061\": 3}]"}};
        QCOMPARE(errorOf(readJsonFile(folder.path("s"))), folder.path("s") + ":3: the key \"a\" is given twice");
    }

    void aCommentHidesNoRepeatedKeyAfterItsEnd()
    {
        for (const QByteArray& comment : QByteArrayList{"//\n", "//\r", "//\r\n", "/**/"})
            VERIFY_CONTAINS(errorOf(parseHandwritten("{\"a\": 1, " + comment + "\"a\": 2}", "s")), "given twice");
    }

    void aCommentNeitherHidesNorAddsDepth()
    {
        const QByteArray deep = QByteArray(300, '[') + QByteArray(300, ']');
        for (const char* comment : {"/*\"*/", "//\"\n", "/*/\"*/"})
            VERIFY_CONTAINS(errorOf(Json::parseCommented(comment + deep)), "levels deep");
        VERIFY_OK(Json::parseCommented("// " + deep + "\n{}"));
    }
};

WORKSET_TEST(KeyLinesTest)
#include "key_lines_test.moc"
