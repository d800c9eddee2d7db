#include "core/base/text.h"
#include "core/capture/import/sessions.h"
#include "core/wire/codec.h"
#include "tests/importers/log_views.h"

using namespace workset;
using namespace workset::testing;

namespace {

Json sampleDocument(const QString& path)
{
    return must(Json::parse(must(readText(path))));
}

QString sampleFile(const QString& folder, const QString& pattern)
{
    return QDirIterator(folder, {pattern}, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories).next();
}

/// The calls that the log has a record of.
std::vector<Json> coveredCalls(const Json& expected)
{
    std::vector<Json> calls = expected["calls"].items();
    std::erase_if(calls, [&](const Json& call) {
        return call["agent"].view() == "side" &&
               !(expected["harness"].view() == "opencode" && call["purpose"].view() == "compaction");
    });
    return calls;
}

QStringList sketchesOf(const Message& message)
{
    QStringList sketches;
    for (const Part& part : message.parts)
        sketches.append(keyOf(message.role) + part.toolCallId + sketchOf(part) +
                        QString::fromUtf8(part.content.bytes()));
    return sketches;
}

void compareWithWire(const SessionLog& log, const LoggedCall& call, const Json& expected, const Json& har)
{
    const Json body = har["log"]["entries"].at(*expected["har_index"].integer())["request"]["postData"]["text"];
    const Codec codec = codecFor(*fromKey<Api>(expected["api"].view()));
    const Request request = must(codec.decodeRequest(must(Json::parse(body.utf8())))).request;
    QStringList sent;
    for (const Message& message : request.messages)
        sent += sketchesOf(message);
    QStringList logged;
    const std::vector<LoggedMessage> messages = messagesOf(log, call);
    for (const LoggedMessage& message : messages)
        logged += sketchesOf(message.message);
    // OpenCode puts a question before its summary, and does not log it.
    if (messages.front().nature == MessageNature::Summary && messages.front().message.role == Role::Assistant)
        sent.removeFirst();
    QCOMPARE(logged, sent);
}

} // namespace

class SamplesTest : public QObject {
    Q_OBJECT
private slots:
    void callsEqualThoseOnTheWire_data()
    {
        QTest::addColumn<QString>("sample");
        QTest::addColumn<QString>("pattern");
        QTest::newRow("Gemini CLI") << "gemini-cli-a"
                                    << "session-*.jsonl";
        QTest::newRow("OpenCode database") << "opencode-b"
                                           << "opencode.db";
        QTest::newRow("OpenCode export") << "opencode-b"
                                         << "ses_*.json";
        QTest::newRow("Cline index") << "cline-a"
                                     << "sessions.db";
        QTest::newRow("Cline manifest") << "cline-a"
                                        << "*_?????.json";
        QTest::newRow("Cline messages") << "cline-a"
                                        << "1*.messages.json";
    }

    void callsEqualThoseOnTheWire()
    {
        QFETCH(const QString, sample);
        QFETCH(const QString, pattern);
        const QString folder = sharedPath("harnesses/" + sample);
        const SessionLog log = must(readLog(sampleFile(folder, pattern)));
        const std::vector<Json> calls = coveredCalls(sampleDocument(folder + "/expected.json"));
        const Json har = sampleDocument(folder + "/wire.har");
        const bool losesReasoning = log.recording.harness == "Cline";
        QCOMPARE(eventsOf(log).size(), losesReasoning ? 1 : 0);
        QCOMPARE(log.recording.folder, "/tmp/demo-shop");
        QCOMPARE(log.calls.size(), calls.size());
        for (size_t index = 0; index < calls.size(); ++index) {
            const LoggedCall& call = log.calls[index];
            const auto count = [&](const char* key) { return *calls[index]["usage"][key].integer(); };
            const Usage usage{.fresh = count("fresh_input"),
                              .cacheWrite = count("cache_write"),
                              .cacheRead = count("cache_read"),
                              .output = count("output") - (losesReasoning ? count("reasoning_within_output") : 0)};
            QCOMPARE(usageOf(call), usageOf({.usage = {usage}}));
            QCOMPARE(call.model, calls[index]["model"].string());
            const bool isTurn = call.purpose == CallPurpose::Turn;
            QCOMPARE(QByteArray(!isTurn ? "side" : call.agent ? "subagent" : "main"), calls[index]["agent"].utf8());
            if (isTurn)
                compareWithWire(log, call, calls[index], har);
        }
        for (const LoggedAgent& agent : log.agents)
            QVERIFY(!agent.spawnToolCallId.isEmpty());
    }

    void aRealTrajectoryHasEveryCall()
    {
        const QString path = sharedPath("recorded/mini-swe-psf__requests-1766.traj.json");
        const SessionLog log = must(readLog(path));
        const Json trajectory = sampleDocument(path);
        Tokens difference = 0;
        for (const Json& message : trajectory["messages"].items())
            difference += message["extra"]["response"]["usage"]["total_tokens"].integer().value_or(0);
        for (const LoggedCall& call : log.calls)
            difference -= call.usage.own->input() + call.usage.own->output;
        QCOMPARE(log.calls.size(), 25U);
        QCOMPARE(difference, 0);
        QCOMPARE(eventsOf(log), QStringList());
    }

    void eachHomeListsOneSession()
    {
        for (const QFileInfo& sample : QDir(sharedPath("harnesses")).entryInfoList({"*-?"}, QDir::Dirs)) {
            const std::vector<FoundSession> found = findSessions(sample.filePath() + "/home");
            QCOMPARE(found.size(), 1U);
            QCOMPARE(found[0].folder, "/tmp/demo-shop");
            QVERIFY2(found[0].title.contains("charged"), qUtf8Printable(found[0].title));
        }
    }
};

WORKSET_TEST(SamplesTest)
#include "samples_shared_test.moc"
