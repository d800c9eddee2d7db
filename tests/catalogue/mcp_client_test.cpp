#include "core/tools/mcp/mcp_client.h"
#include "core/tools/mcp/mcp_config.h"
#include "tests/catalogue/fixtures.h"

#include <csignal>
#include <sys/wait.h>
#include <thread>
#include <unistd.h>

using namespace workset;
using namespace workset::testing;

namespace {

QString outcomeOfCall(McpClient& client, const QString& tool, double seconds = 20, const std::stop_token& stop = {})
{
    const Result<McpResult> result = client.call(tool, Json::object({{"n", 1}}), 20, seconds, stop);
    return result ? QString::fromUtf8(result->text) : result.error().message;
}

} // namespace

class McpClientTest : public QObject {
    Q_OBJECT
private slots:
    void speaksBothGenerations_data()
    {
        QTest::addColumn<QString>("version");
        for (const char* manner : {"handshake", "fragile", "shy"})
            QTest::newRow(manner) << "2025-06-18";
        for (const char* manner : {"stateless", "slow-stateless"})
            QTest::newRow(manner) << "2026-07-28";
    }
    void speaksBothGenerations()
    {
        QFETCH(QString, version);
        const MockMcp mock(QString::fromUtf8(QTest::currentDataTag()));
        McpClient client(mock.server, {});
        const Result<std::vector<ToolDefinition>> tools = client.listTools(6, {});
        VERIFY_OK(tools);
        QCOMPARE(client.version(), version);
        QCOMPARE(tools->size(), 12);
        QCOMPARE(tools->front().schema, "{\"type\":\"object\",\"properties\":{}}");
        QCOMPARE(outcomeOfCall(client, "echo"), "echo {\"n\":1}");
    }

    void aFailedStartNamesItsCause()
    {
        const auto causeOf = [](const McpServer& server, double seconds = 20) {
            return errorOf(McpClient(server, {}).listTools(seconds, {}));
        };
        const MockMcp mute("mute");
        QCOMPARE(causeOf(mute.server, 0.3), "it gave no answer in 0.3 s");
        QCOMPARE(mute.running(), 0);
        QCOMPARE(causeOf(MockMcp("endless").server), "its list of tools does not end");
        VERIFY_CONTAINS(causeOf(MockMcp("alien").server), "1999-01-01");
        QCOMPARE(causeOf({"x", MOCK_MCP_SERVER}), "it exited with status 2");
        QCOMPARE(causeOf({"x", "no-such-program"}), "there is no program named no-such-program");
        QCOMPARE(causeOf({"x", MOCK_MCP_SERVER, {"${NOT_SET}"}}), "it needs the variable NOT_SET, which is not set");
    }

    void takesAllThatAServerMaySend()
    {
        const MockMcp mock;
        McpClient client(mock.server, {});
        QCOMPARE(outcomeOfCall(client, "picture"), "[image left out: image/png, 6 bytes]\nInner text\n[link: a:c]");
        QVERIFY(must(client.call("fail", Json::object(), 20, 20, {})).isError);
        const QString heard = outcomeOfCall(client, "chatty");
        VERIFY_CONTAINS(heard, "\"id\":\"p\",\"result\":{}");
        VERIFY_CONTAINS(heard, "\"id\":7,\"error\":{\"code\":-32601");
        VERIFY_CONTAINS(outcomeOfCall(client, "flood"), "it sent a message of over 16 MB");
        QCOMPARE(outcomeOfCall(client, "echo"), "echo {\"n\":1}");
    }

    void aSlowCallIsCancelledAndASecondRestartsTheServer()
    {
        const MockMcp mock;
        McpClient client(mock.server, {});
        for (const int starts : {1, 2}) {
            for (int i = 0; i < starts; ++i)
                QCOMPARE(outcomeOfCall(client, "hang", 0.1), "it gave no answer in 0.1 s");
            QCOMPARE(outcomeOfCall(client, "echo"), "echo {\"n\":1}");
            QCOMPARE(mock.starts(), starts);
        }
        VERIFY_CONTAINS(mock.diary(), "\"notifications/cancelled\",\"params\":{\"requestId\":3}");
    }

    void aStopEndsTheWait()
    {
        const MockMcp mock;
        McpClient client(mock.server, {});
        std::stop_source source;
        const std::jthread stopper([&](const std::stop_token& over) {
            while (!mock.diary().contains("hang") && !over.stop_requested())
                QThread::msleep(5);
            source.request_stop();
        });
        QCOMPARE(outcomeOfCall(client, "hang", 60, source.get_token()), "it was stopped");
        QTRY_VERIFY(mock.diary().contains("notifications/cancelled"));
    }

    void inheritsOnlyWhatIsNamedAndShowsNoKey()
    {
        qputenv("MOCK_TOKEN", "very-secret-value");
        qputenv("MOCK_COLOUR", "teal");
        qputenv("MOCK_OTHER", "unnamed");
        MockMcp mock;
        mock.server.variables = {"MOCK_TOKEN"};
        mock.server.settings = {"SHADE=${MOCK_COLOUR}-${NOT_SET:-dark}", "PLACE=${workspaceFolder}/x"};
        McpClient client(mock.server, "/some/folder");
        const QString environment = outcomeOfCall(client, "env");
        for (const char* part : {"MOCK_TOKEN=[key hidden]", "SHADE=teal-dark", "PLACE=/some/folder/x", "PATH="})
            VERIFY_CONTAINS(environment, QString::fromUtf8(part));
        QVERIFY(!environment.contains("MOCK_OTHER") && !environment.contains("MOCK_COLOUR"));
        QCOMPARE(outcomeOfCall(client, "die"), "it exited with status 3; its log ends: Out of cheese [key hidden]");
    }

    void leavesNoProcessWhicheverThreadEndsIt()
    {
        QTest::failOnWarning(QRegularExpression(".*"));
        const MockMcp mock("stubborn");
        auto client = std::make_unique<McpClient>(mock.server, QString());
        std::jthread([&] { std::ignore = client->listTools(20, {}); }).join();
        QCOMPARE(mock.running(), 2);
        QCOMPARE(outcomeOfCall(*client, "echo"), "echo {\"n\":1}");
        std::jthread([&] { client.reset(); }).join();
        QTRY_COMPARE(mock.running(), 0);
    }

    void leavesNoProcessWhenKilled()
    {
        const MockMcp mock("stubborn");
        const pid_t owner = fork();
        if (owner == 0) {
            McpClient client(mock.server, {});
            std::ignore = client.listTools(20, {});
            kill(getpid(), SIGKILL);
        }
        QCOMPARE(waitpid(owner, nullptr, 0), owner);
        QCOMPARE(mock.starts(), 2);
        QTRY_COMPARE(mock.running(), 0);
    }

    void readsTheUsualConfiguration()
    {
        const ScratchFolder folder;
        const McpConfig config = must(readMcpConfig(folder.write(
            "m.json",
            "\xEF\xBB\xBF{\"mcpServers\": {\r\n"
            "\"a\": {\"type\": \"stdio\", \"command\": \"run\", \"args\": [\"x y\"], \"env\": {\"PORT\": 80}},\r\n"
            "\"b\": {\"url\": \"https://example.invalid\"}, \"c\": {\"command\": \"c\", \"disabled\": true},\r\n"
            "\"d\": {\"command\": \"d\", \"args\": \"x\"}}}")));
        QCOMPARE(config.servers.size(), 1);
        QCOMPARE(commandLineOf(config.servers.front()), "PORT=80 run 'x y'");
        QCOMPARE(config.problems.size(), 2);
        VERIFY_CONTAINS(config.problems[0], "b: it is served over HTTP");
        VERIFY_CONTAINS(config.problems[1], "d: args: expected a list");
        VERIFY_CONTAINS(errorOf(readMcpConfig(folder.write("n.json", "{}"))), "expected an object named mcpServers");

        VERIFY_OK(saveGrants({.servers = config.servers}));
        QVERIFY(must(savedGrants()).servers.at(0).settings.isEmpty());
    }

    void aCommandIsSplitAndShownExactly()
    {
        const McpServer server = must(serverRunning("s", " run  'a b' \"it's\" c\\ d '' $(x)"));
        QCOMPARE(server.arguments, (QStringList{"a b", "it's", "c d", "", "$(x)"}));
        QCOMPARE(must(serverRunning("s", commandLineOf(server))), server);
        QCOMPARE(commandLineOf({"s", "run", {QString("a\n") + QChar(0x202E)}}), "run 'a\\u000a\\u202e'");
        VERIFY_CONTAINS(errorOf(serverRunning("s", "run 'a")), "never closed");
        VERIFY_CONTAINS(errorOf(serverRunning("s", " ")), "needs a command");
    }
};

WORKSET_TEST(McpClientTest)
#include "mcp_client_test.moc"
