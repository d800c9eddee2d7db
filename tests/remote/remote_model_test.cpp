#include "core/models/remote/remote_model.h"
#include "tests/loopback/server.h"
#include "tests/wire/wire_testing.h"

#include <QTcpSocket>

using namespace workset;
using namespace workset::testing;

namespace {

const QByteArray testSecret = "sk-test/0123456789+abcdef";

/// One model at a loopback server, and what its observer was told.
struct Caller {
    Caller(Api api, const QUrl& baseUrl)
        : model({"Mock", api, baseUrl}, sample::model(api), {testSecret, KeySource::Environment, "MOCK_KEY"})
    {
        model.setRetryPolicy({.firstWait = 1});
    }
    Caller(Api api, const LoopbackServer& server) : Caller(api, server.baseUrl(api)) {}

    Exchange ask(const Request& request = sample::question())
    {
        const auto onText = [this](const QString& text) {
            shown += text;
            if (stopsAtOnce)
                stop.request_stop();
        };
        const auto onRetry = [this](const Retry& retry) {
            retries.push_back(retry);
            if (stopsAtOnce)
                stop.request_stop();
            return allowsRetries;
        };
        return model.complete(request, {stop.get_token(), onText, onRetry});
    }

    RemoteModel model;
    std::stop_source stop;
    bool stopsAtOnce = false;
    bool allowsRetries = true;
    QString shown;
    std::vector<Retry> retries;
};

/// Its text comes in the pieces "It began" and "|unsent".
Answer twoPieceAnswer(Api api)
{
    return replyAnswer(api, {.parts = {sample::text("It began|unsent")}, .usage = Usage{.fresh = 12, .output = 5}});
}

} // namespace

class RemoteModelTest : public QObject {
    Q_OBJECT
private slots:
    void initTestCase_data() { addApiRows(); }

    void streamsAReplySentByteByByte()
    {
        QFETCH_GLOBAL(Api, api);
        const LoopbackServer server({replyAnswer(api, sample::busyReply()).inPieces(1)});
        Caller caller(api, server);
        const Exchange exchange = caller.ask();
        QCOMPARE(exchange.error, "");
        QCOMPARE(sample::withoutEchoes(exchange.reply), sample::busyReply());
        QCOMPARE(caller.shown, "Je vais vérifier 登录 😀 first.");
        QVERIFY(exchange.timeToFirstByte);

        const ReceivedRequest received = server.requests().at(0);
        QCOMPARE(exchange.requestBytes, received.body);
        QCOMPARE(requestBytesFor({.api = api}, sample::model(api), sample::question()), received.body);
        const QByteArrayList keyHeaders{"x-api-key", "authorization", "authorization", "x-goog-api-key"};
        QVERIFY(received.headers[keyHeaders[int(api)]].endsWith(testSecret));
        QVERIFY(!received.path.contains("sk-test"));
    }

    void aToolLoopSatisfiesAStrictServerAcrossAToggle()
    {
        QFETCH_GLOBAL(Api, api);
        const LoopbackServer server(api, {sample::busyReply()});
        Caller caller(api, server);
        Request request = sample::question();
        for (int turn = 0; turn < 4; ++turn) {
            if (turn == 2)
                request.system.push_back(sample::text("Here is every file."));
            const Exchange exchange = caller.ask(request);
            QCOMPARE(exchange.error, "");
            QCOMPARE(exchange.requestBytes.contains("Start at the routes"),
                     turn > 0 && (turn != 2 || api != Api::Anthropic));
            sample::appendTurn(request, exchange.reply);
        }
    }

    void malformedArgumentsPassUnchanged()
    {
        QFETCH_GLOBAL(Api, api);
        const LoopbackServer server(api, {{.parts = {sample::call("c", "read", "{\"path\": oops")}}});
        const Exchange exchange = Caller(api, server).ask();
        QCOMPARE(exchange.fault, ModelFault::None);
        // Gemini's arguments are an object, which cannot be malformed.
        QCOMPARE(exchange.reply.parts.at(0).content.bytes(), api == Api::Gemini ? "{}" : "{\"path\": oops");
    }

    void aReplyThatFillsTheLimitWasCutByIt()
    {
        QFETCH_GLOBAL(Api, api);
        const Usage usage{.output = sample::question().maxOutputTokens};
        const LoopbackServer server(api, {{.parts = {sample::text("And so")}, .usage = usage}});
        QCOMPARE(Caller(api, server).ask().reply.finish, Finish::OutputLimit);
    }

    void retriesAsTheServerAsks()
    {
        QFETCH_GLOBAL(Api, api);
        const LoopbackServer server({errorAnswer(api, 429, "Slow down").withHeader("Retry-After", "0.02"),
                                     twoPieceAnswer(api).failingBefore("data", api, 529, "Busy"), twoPieceAnswer(api)});
        Caller caller(api, server);
        QCOMPARE(caller.ask().error, "");
        QCOMPARE(caller.shown, "It began|unsent");
        QCOMPARE(caller.retries.size(), 2);
        QCOMPARE(caller.retries[0].wait, 20);
        QCOMPARE(caller.retries[0].cause, "Mock is limiting the rate of requests (HTTP 429: Slow down).");
        QCOMPARE(caller.retries[1].attempt, 2);
        QCOMPARE(server.requests()[2].body, server.requests()[0].body);
    }

    void givesUpWhenAttemptsRunOutOrTheObserverSaysSo()
    {
        QFETCH_GLOBAL(Api, api);
        const LoopbackServer server({errorAnswer(api, 500, "Oops")});
        Caller caller(api, server);
        VERIFY_CONTAINS(caller.ask().error, "Try again");
        QCOMPARE(server.requests().size(), 3);
        caller.allowsRetries = false;
        QCOMPARE(caller.ask().fault, ModelFault::Other);
        QCOMPARE(server.requests().size(), 4);
    }

    void lastingFailuresNameCauseAndRemedyAndAreNotRetried()
    {
        QFETCH_GLOBAL(Api, api);
        const std::tuple<Answer, QString, QString> cases[] = {
            {errorAnswer(api, 401, "Bad key"), "refused the key", "MOCK_KEY"},
            {errorAnswer(api, 404, "The model x does not exist"), "does not know the model", "list of models"},
            {{.status = 404, .body = "<html>Not here</html>"}, "nothing at that address (HTTP 404)", "base URL"},
            {{.body = "<html>Welcome</html>"}, "is not that of", "base URL"},
            {Answer{.status = 308}.withHeader("Location", "/elsewhere"), "redirect", "base URL"},
            {errorAnswer(api, 429, "Pay", "insufficient_quota"), "out of credit", "Add credit"},
            {errorAnswer(api, 400, "Unknown field foo"), "Unknown field foo", "parameters"},
            {errorAnswer(api, 500, "Broken").withHeader("x-should-retry", "false"), "Broken", "Try again"},
            {errorAnswer(api, 500, "prompt is too long"), "does not fit", "Offload"},
            {twoPieceAnswer(api).failingBefore("data", api, 400, "It exceeds the context window"), "does not fit",
             "Offload"}};
        for (const auto& [answer, cause, remedy] : cases) {
            const LoopbackServer server({answer});
            const Exchange exchange = Caller(api, server).ask();
            VERIFY_CONTAINS(exchange.error, cause);
            VERIFY_CONTAINS(exchange.error, remedy);
            QCOMPARE(exchange.fault, remedy == "Offload" ? ModelFault::Overflow : ModelFault::Other);
            QCOMPARE(server.requests().size(), 1);
        }
    }

    void aRefusedConnectionSaysToStartTheServer()
    {
        QFETCH_GLOBAL(Api, api);
        QTcpSocket deaf;
        QVERIFY(deaf.bind(QHostAddress::LocalHost));
        Caller caller(api, QUrl(QString("http://127.0.0.1:%1").arg(deaf.localPort())));
        VERIFY_CONTAINS(caller.ask().error, "refused. Start the server");
        QVERIFY(caller.retries.empty());
    }

    void aBrokenStreamKeepsWhatArrived()
    {
        QFETCH_GLOBAL(Api, api);
        using enum Answer::Ending;
        const Answer whole = twoPieceAnswer(api);
        const std::pair<Answer, QString> cases[] = {{whole.endingBefore("|unsent", Cut), "cut off"},
                                                    {whole.endingBefore("|unsent", Clean), "cut off"},
                                                    {whole.endingBefore("|unsent", Stall), "went silent"},
                                                    {whole.failingBefore("|unsent", api, 529, "Too busy"), "Too busy"}};
        for (const auto& [answer, cause] : cases) {
            const LoopbackServer server({answer});
            Caller caller(api, server);
            if (answer.ending == Stall)
                caller.model.setLimits({.silenceWait = 50});
            const Exchange exchange = caller.ask();
            VERIFY_CONTAINS(exchange.error, cause);
            QCOMPARE(exchange.fault, ModelFault::Other);
            QCOMPARE(exchange.reply.parts, std::vector{sample::text("It began")});
            QCOMPARE(server.requests().size(), 1);
            // The OpenAI APIs report usage only at the end.
            QCOMPARE(exchange.reply.usage.value_or(Usage()).fresh,
                     api == Api::Anthropic || api == Api::Gemini ? 12 : 0);
        }
    }

    void stopEndsAStreamAndAWait()
    {
        QFETCH_GLOBAL(Api, api);
        for (const Answer& answer : {twoPieceAnswer(api).endingBefore("|unsent", Answer::Ending::Stall),
                                     errorAnswer(api, 429, "Later").withHeader("Retry-After", "3000")}) {
            const LoopbackServer server({answer});
            Caller caller(api, server);
            caller.stopsAtOnce = true;
            const Exchange exchange = caller.ask();
            QCOMPARE(exchange.fault, ModelFault::Cancelled);
            QCOMPARE(exchange.reply.parts.size(), answer.status == 200 ? 1 : 0);
            QCOMPARE(server.requests().size(), 1);
        }
    }

    void aKeyThatTheServerRepeatsGoesNoFurther()
    {
        QFETCH_GLOBAL(Api, api);
        const QString key = QString::fromLatin1(testSecret);
        const Reply telling{.parts = {sample::reasoning(testSecret), sample::text("Key " + testSecret + " or sk-"),
                                      sample::call(key, key, "{\"k\":\"" + testSecret + "\"}")}};
        const LoopbackServer server(
            {errorAnswer(api, 500, QString(380, 'x') + key),
             errorAnswer(api, 401, "Bad " + QString::fromLatin1(testSecret.toPercentEncoding())),
             replyAnswer(api, telling).inPieces(40)});
        Caller caller(api, server);
        QByteArray seen = caller.ask().error.toUtf8();
        QCOMPARE(caller.retries.size(), 1);
        seen += caller.retries[0].cause.toUtf8();
        const Exchange exchange = caller.ask();
        for (const Part& part : exchange.reply.parts)
            seen += part.content.bytes() + part.echo.bytes() + part.toolName.toUtf8() + part.toolCallId.toUtf8();
        QVERIFY2(!seen.contains("sk-test"), seen);
        QCOMPARE(caller.shown, "Key […] or sk-");
    }
};

WORKSET_TEST(RemoteModelTest)
#include "remote_model_test.moc"
