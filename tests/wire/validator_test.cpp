#include "tests/wire/wire_testing.h"

using namespace workset;
using namespace workset::testing;

class ValidatorTest : public QObject {
    Q_OBJECT
private slots:
    /// Each row spoils a valid request by replacing the first occurrence of some text.
    void rejectsASpoiledRequest_data()
    {
        QTest::addColumn<Api>("api");
        QTest::addColumn<QByteArray>("good");
        QTest::addColumn<QByteArray>("bad");
        QTest::addColumn<QString>("problem");
        const auto row = [](Api api, const char* good, const char* bad, const char* problem) {
            QTest::addRow("%s: %s", qPrintable(keyOf(api)), problem)
                << api << requoted(good) << requoted(bad) << QString::fromUtf8(problem);
        };
        for (const Api api : allApis) {
            row(api, "{", "[", "not a JSON object");
            row(api, "'c1'", "'c9'", "result without a call");
            row(api, "'c2'", "'c9'", "call without a result");
            row(api, "'c2'", "'c1'", "repeated call id");
            row(api, "'c1'", "'c.1'", "bad call id");
            row(api, "'Why does login fail?'", "''", "is empty");
            row(api, "'name':'grep'", "'name':'read'", "repeated tool");
            row(api, "'name':'grep'", "'name':'a b'", "bad tool name");
            row(api, "'role':'user'", "'role':'robot'", "role");
        }
        using enum Api;
        row(Anthropic, "'max_tokens':500,", "", "max_tokens");
        row(Anthropic, "You find", "You hide", "bound to another prefix");
        row(Anthropic, "'signature'", "'cache_control':{},'signature'", "unknown field cache_control");
        row(Anthropic, "'stream'", "'cache_control':{'type':'ephemeral'},'stream'", "more than four");
        row(Anthropic, "fail?','cache_control':{", "fail?','cache_control':{'ttl':'1h',", "1h mark follows");
        row(Anthropic, "{'type':'tool_result'", "{'type':'text','text':'x'},{'type':'tool_result'", "without a result");
        row(Responses, "'encrypted_content':'signed'", "'encrypted_content':''", "neither stored nor encrypted");
        row(Responses, "{'type':'reasoning'", "{'type':'compaction'", "without its reasoning item");
        row(Responses, "'id':'msg_", "'status':'msg_", "without its following item");
        row(Responses, "gpt-6.2", "gpt-5.5", "takes no breakpoints");
        row(Responses, "output_text", "input_text", "misplaced block");
        row(Chat, "'reasoning_content'", "'reasoning'", "reasoning_content is missing");
        row(Chat, "deepseek-v4-pro", "gpt-5.5", "max_completion_tokens");
        row(Chat, "deepseek-v4-pro", "gpt-6-luna", "reasoning_effort");
        row(Chat, "'arguments':'{", "'arguments':'", "arguments");
        row(Gemini, ",'thoughtSignature':'signed'", "", "no signature");
        row(Gemini, "'name':'read','response'", "'name':'grep','response'", "names another tool");
        row(Gemini, "'tools'", "'temperature':0,'tools'", "unknown field temperature");
    }
    void rejectsASpoiledRequest()
    {
        QFETCH(Api, api);
        QFETCH(QByteArray, good);
        QFETCH(QByteArray, bad);
        QFETCH(QString, problem);
        Request request = sample::question();
        playTurn(request, api, sample::model(api), sample::busyReply());
        request.tools[1].mark = request.system[0].mark = CacheMark{};
        request.messages[0].parts[0].mark = request.messages[2].parts[1].mark = CacheMark{};
        QByteArray body = codecFor(api).encode(request, sample::model(api)).body;
        QCOMPARE(requestProblems(api, body), QStringList());
        VERIFY_CONTAINS(body, good);
        body.replace(body.indexOf(good), good.size(), bad);
        VERIFY_CONTAINS(requestProblems(api, body).join("; "), problem);
    }
};

WORKSET_TEST(ValidatorTest)
#include "validator_test.moc"
