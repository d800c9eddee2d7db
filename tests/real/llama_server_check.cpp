// RemoteModel against the llama-server that `run` has started, through each API that it serves.
#include "core/models/remote/discovery.h"
#include "core/models/remote/remote_model.h"
#include "tests/loopback/samples.h"
#include "tests/support/testing.h"

using namespace workset;
using namespace workset::testing;

class LlamaServerCheck : public QObject {
    Q_OBJECT
    const QString m_name = qEnvironmentVariable("WORKSET_REAL_MODEL");
    const ApiKey m_key{qgetenv("LLAMA_API_KEY")};

    static Endpoint endpoint()
    {
        QFETCH_GLOBAL(Api, api);
        return must(endpointAt(api, qEnvironmentVariable("WORKSET_REAL_URL") + "/v1"));
    }

    Exchange ask(const Request& request, const CallObserver& observer = {}) const
    {
        return RemoteModel(endpoint(), m_name, m_key).complete(request, observer);
    }

    static Request prompt(const QByteArray& text, Tokens outputLimit)
    {
        return {.messages = {{Role::User, {sample::text(text)}}},
                .maxOutputTokens = outputLimit,
                .parameters = {{"temperature", "0"}}};
    }

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<Api>("api");
        for (const Api api : {Api::Chat, Api::Responses, Api::Anthropic})
            QTest::newRow(qPrintable(keyOf(api))) << api;
    }

    void initTestCase()
    {
        QVERIFY2(qEnvironmentVariableIsSet("WORKSET_REAL_URL"), "start this through tests/real/run");
    }

    void findsTheModelAndItsWindow()
    {
        QCOMPARE(must(listModels(endpoint(), m_key, {})).at(0).name, m_name);
        QCOMPARE(discoverWindow(endpoint(), m_name, m_key, {}), qEnvironmentVariableIntValue("WORKSET_REAL_WINDOW"));
    }

    void streamsAnAnswer()
    {
        QString shown;
        const Exchange exchange =
            ask(prompt("What is the capital of France?", 24), {.text = [&](const QString& text) { shown += text; }});
        QCOMPARE(exchange.error, "");
        VERIFY_CONTAINS(shown, "Paris");
        QCOMPARE(exchange.reply.parts.at(0).content.bytes(), shown.toUtf8());
    }

    void callsToolsAndReusesItsCache()
    {
        Request request = sample::question();
        // A model this small needs the grammar to keep its arguments short.
        request.tools = {{"read", "Reads a file.",
                          R"({"type":"object","properties":{"path":{"enum":["login.ts"]}},"required":["path"]})"}};
        request.messages[0].parts = {sample::text(R"(Reply with: <tool_call>)"
                                                  "\n"
                                                  R"({"name": "read", "arguments": {"path": "login.ts"}})"
                                                  "\n</tool_call>")};
        request.maxOutputTokens = 64;
        const QString choice =
            endpoint().api == Api::Anthropic ? QString(R"({"type":"any"})") : QString(R"("required")");
        request.parameters = {{"temperature", "0"}, {"tool_choice", choice}};
        const Exchange first = ask(request);
        QCOMPARE(first.error, "");
        const auto call = std::ranges::find(first.reply.parts, PartType::ToolCall, &Part::type);
        QVERIFY(call != first.reply.parts.end());
        QCOMPARE(must(Json::parse(call->content.bytes()))["path"].string(), "login.ts");

        sample::appendTurn(request, first.reply);
        const Exchange second = ask(request);
        QCOMPARE(second.error, "");
        QVERIFY(first.reply.usage && second.reply.usage);
        QVERIFY(second.reply.usage->cacheRead >= first.reply.usage->input() - 1);
    }

    void takesAHistoryFromElsewhere()
    {
        Request request = sample::question();
        request.maxOutputTokens = 16;
        sample::appendTurn(request,
                           {.parts = {sample::reasoning("Hmm."), sample::text("Looking."),
                                      sample::call("a.1", "read", "{\"path\":"), sample::call("a.1", "grep", "")}});
        request.messages.back().parts.push_back(sample::text("Go on.", CacheMark{}));
        QCOMPARE(ask(request).error, "");
    }

    void reportsTheOutputLimit()
    {
        const Reply reply = ask(prompt("Write a long story.", 16)).reply;
        QCOMPARE(reply.usage.value_or(Usage()).output, 16);
        QCOMPARE(reply.finish, Finish::OutputLimit);
    }

    void reportsAnOverflow()
    {
        const QByteArray words = QByteArray("word ").repeated(2 * qEnvironmentVariableIntValue("WORKSET_REAL_WINDOW"));
        QCOMPARE(ask(prompt(words, 16)).fault, ModelFault::Overflow);
    }

    void reportsAWrongKey()
    {
        VERIFY_CONTAINS(RemoteModel(endpoint(), m_name, {"wrong"}).complete(prompt("Hi", 16), {}).error,
                        "refused the key");
    }

    void stopsInMidStream()
    {
        std::stop_source stop;
        const Exchange exchange =
            ask(prompt("Write a long story.", 500), {stop.get_token(), [&](const QString&) { stop.request_stop(); }});
        QCOMPARE(exchange.fault, ModelFault::Cancelled);
        QCOMPARE(exchange.reply.parts.size(), 1);
    }
};

WORKSET_TEST(LlamaServerCheck)
#include "llama_server_check.moc"
