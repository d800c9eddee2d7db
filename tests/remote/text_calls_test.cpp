#include "core/models/remote/text_calls.h"
#include "tests/loopback/samples.h"
#include "tests/support/testing.h"

using namespace workset;
using namespace workset::testing;

class TextCallsTest : public QObject {
    Q_OBJECT
    static bool looksLikeOne(const QByteArray& text)
    {
        return looksLikeToolCallInText({.parts = {sample::text(text)}}, sample::question().tools);
    }

private slots:
    void findsCallsWrittenAsText()
    {
        for (const char* text :
             {R"(Sure. <tool_call>{"name": "find"})", "[TOOL_CALLS]read[ARGS]{}", "<function=grep>",
              "```json\n{\n \"name\": \"read\",\n \"arguments\": {}}\n```",
              R"({"parameters": {"path": "a"}, "name": "read"})", "```python\nread(path=\"a.ts\")\n```"})
            QVERIFY2(looksLikeOne(text), text);
    }

    void leavesAnswersAlone()
    {
        for (const char* text :
             {"I read the file with grep.", "The bug is here:\nread(path=wrong)\nPass the right one.",
              R"({"name": "read", "version": 2})", R"({"name": "other", "arguments": {}})",
              "The parser mishandles `<tool_call>` tags."})
            QVERIFY2(!looksLikeOne(text), text);
        QVERIFY(!looksLikeToolCallInText({.parts = {sample::text("<tool_call>{"), sample::call("c", "read", "{}")}},
                                         sample::question().tools));
    }
};

WORKSET_TEST(TextCallsTest)
#include "text_calls_test.moc"
