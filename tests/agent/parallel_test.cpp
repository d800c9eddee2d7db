#include "tests/agent/rig.h"
#include "tests/loopback/server.h"

#include <atomic>

using namespace workset;
using namespace workset::testing;

namespace {

/// A provider whose main agent starts three subagents, each with its number as its task, and then answers.
struct Provider {
    /// Gets the subagent's number and how many calls it has made before. Runs on the server's thread.
    using Serve = std::function<testing::Answer(int subagent, int earlier)>;

    explicit Provider(Serve serve)
        : server([this, serve = std::move(serve)](const ReceivedRequest& request) {
              if (!request.body.contains("You are a scout"))
                  return reply(request.body.contains("Part 1") ? saying() : delegation());
              const int subagent = request.body.at(request.body.indexOf("Part ") + 5) - '0';
              ++arrived;
              return serve(subagent, calls[subagent]++);
          })
    {}

    static testing::Answer reply(Exchange exchange)
    {
        exchange.reply.usage = Usage{.fresh = 1000, .output = 10};
        return replyAnswer(Api::Chat, exchange.reply);
    }

    static Exchange delegation()
    {
        std::vector<Part> parts;
        for (const char number : QByteArray("123")) {
            parts.push_back(toolCallPart("explore", QByteArray("{\"task\": \"Part ") + number + "\"}"));
            parts.back().toolCallId = QString("id") + QChar::fromLatin1(number);
        }
        return replying(parts);
    }

    /// Holds this request back while the server takes others.
    static testing::Answer replyOnce(const std::function<bool()>& condition, const Exchange& exchange)
    {
        return QTest::qWaitFor(condition, 30000) ? reply(exchange) : errorAnswer(Api::Chat, 400, "Waited in vain");
    }

    void seat(Rig& rig) const
    {
        rig.setup().seat = must(makeSeat(
            {.model = "chat:large", .baseUrl = server.baseUrl(Api::Chat).toString(), .window = 32000, .maxOutput = 100},
            ProfileLibrary()));
        // The same usage is reported for every call, which would look like a cut prompt.
        rig.setup().seat.profile.mayTruncate = false;
    }

    std::atomic<int> arrived = 0;
    std::map<int, int> calls;
    LoopbackServer server;
};

qsizetype callsWith(Rig& rig, CallStatus status)
{
    return std::count_if(rig.trace().calls.begin(), rig.trace().calls.end(),
                         [&](const Call& call) { return call.agent != mainAgent && call.status == status; });
}

} // namespace

class ParallelTest : public QObject {
    Q_OBJECT
private slots:
    void allCallsAreInFlightAtOnce()
    {
        Provider provider([&](int subagent, int) {
            return Provider::replyOnce([&] { return provider.arrived == 3; },
                                       saying(QString("Found %1.").arg(subagent)));
        });
        Rig rig;
        provider.seat(rig);
        rig.setup().strategy.subagent.model = "chat:small";
        QCOMPARE(rig.run(), "answered");
        QCOMPARE(callsWith(rig, CallStatus::Ok), 3);
        const std::vector<ReceivedRequest> requests = provider.server.requests();
        VERIFY_CONTAINS(requests[1].body, "\"model\":\"small\"");
        const QByteArray& last = requests.back().body;
        VERIFY_CONTAINS(last, "\"model\":\"large\"");
        QVERIFY(last.indexOf("Found 1") < last.indexOf("Found 2") && last.indexOf("Found 2") < last.indexOf("Found 3"));
    }

    void aFastSubagentDoesNotWaitForASlowOne()
    {
        Provider provider([&](int subagent, int earlier) {
            if (subagent == 1)
                return Provider::replyOnce([&] { return provider.calls[2] == 3; }, saying());
            return Provider::reply(subagent == 2 && earlier < 2 ? reading(earlier == 0 ? "a.txt" : "b.txt") : saying());
        });
        Rig rig;
        provider.seat(rig);
        QCOMPARE(rig.run(), "answered");
        QCOMPARE(callsWith(rig, CallStatus::Ok), 5);
    }

    void theCapCoversCallsInFlight()
    {
        // Each may use its window and 10,000 tokens of output. The cap has room for two, and more once they report.
        Provider provider(
            [&](int, int) { return Provider::replyOnce([&] { return provider.arrived >= 2; }, saying()); });
        Rig rig;
        provider.seat(rig);
        rig.setup().seat.billed = true;
        rig.setup().seat.profile.window = 100000;
        rig.setup().seat.profile.maxOutput = 10000;
        rig.setup().limits.maxUnpricedTokens = 29000;
        QCOMPARE(rig.run(), "answered");
        QCOMPARE(callsWith(rig, CallStatus::Ok), 3);
        const auto& calls = rig.trace().calls;
        const auto third =
            std::find_if(calls.begin(), calls.end(), [](const Call& call) { return call.agent == AgentId{3}; });
        QVERIFY((*third).times.started >= calls[CallId{1}].times.ended);

        rig.journal().forkAt(CallId{0});
        rig.setup().limits.maxUnpricedTokens = spendingOf(rig.journal().snapshot()).unpricedTokens + 12500;
        QCOMPARE(rig.run(), "token_cap");
        QVERIFY(spendingOf(rig.journal().snapshot()).unpricedTokens <= rig.setup().limits.maxUnpricedTokens);
    }

    void stopEndsAllAndTheRunGoesOnLater()
    {
        std::stop_source stop;
        Provider provider([&](int, int earlier) {
            if (provider.arrived == 3)
                stop.request_stop();
            return earlier == 0 ? silentAnswer() : Provider::reply(saying());
        });
        Rig rig;
        provider.seat(rig);
        QCOMPARE(rig.session.run({.stop = stop.get_token()}).why.rule, Rule::Stopped);
        QCOMPARE(callsWith(rig, CallStatus::Cancelled), 3);
        QCOMPARE(rig.report()["outcome"].string(), "stopped");
        QCOMPARE(rig.run(), "answered");
        QCOMPARE(callsWith(rig, CallStatus::Ok), 3);
    }

    void oneIsCancelledOneFailsAndOneIsRetried()
    {
        Rig rig;
        Provider provider([cancellations = rig.session.cancellations()](int subagent, int earlier) {
            if (subagent == 1) {
                cancellations->request(AgentId{1});
                return silentAnswer();
            }
            if (subagent == 2)
                return errorAnswer(Api::Chat, 400, "Not this one");
            return earlier == 0 ? errorAnswer(Api::Chat, 503, "Busy").withHeader("retry-after-ms", "1")
                                : Provider::reply(saying("Found."));
        });
        provider.seat(rig);
        QCOMPARE(rig.run(), "answered");
        const QByteArray told = provider.server.requests().back().body;
        for (const char* result : {"the user cancelled it", "Not this one", "Found."})
            VERIFY_CONTAINS(told, result);
        QCOMPARE(rig.report()["warnings"].size(), 2);
    }

    void aStrategyCannotSwitchTheApi()
    {
        const Provider provider([](int, int) { return silentAnswer(); });
        Rig rig;
        provider.seat(rig);
        rig.setup().strategy.subagent.model = "anthropic:claude-haiku-4-5";
        VERIFY_CONTAINS(errorOf(rig.session.say("Go.")), "the endpoint that you chose");
    }
};

WORKSET_TEST(ParallelTest)
#include "parallel_test.moc"
