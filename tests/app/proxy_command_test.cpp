#include "core/base/json.h"
#include "tests/support/testing.h"

#include <QFileInfo>
#include <QProcess>

#include <csignal>

using namespace workset;
using namespace workset::testing;

namespace {

constexpr int proxyWait = 120000;
/// A harness in the shell: one call to the address in the environment, whose answer it prints.
const QByteArray shellHarness = "exec 3<>/dev/tcp/127.0.0.1/${ANTHROPIC_BASE_URL##*:}\n"
                                "body=$(<request.json)\n"
                                "printf 'POST /v1/messages HTTP/1.0\\r\\nHost: localhost\\r\\n' >&3\n"
                                "printf 'Content-Length: %s\\r\\n\\r\\n%s' ${#body} \"$body\" >&3\n"
                                "cat <&3\n";

class ProxyProgram : public QProcess {
public:
    explicit ProxyProgram(const QString& arguments, const QStringList& command = {})
    {
        setWorkingDirectory(folder.path());
        start(WORKSET_PROGRAM, QStringList("proxy") + splitCommand(arguments) + command);
    }
    ~ProxyProgram() override { close(); }

    QByteArray nextLine()
    {
        while (!canReadLine() && waitForReadyRead(proxyWait)) {
        }
        return readLine().trimmed();
    }
    int status() { return waitForFinished(proxyWait) && exitStatus() == NormalExit ? exitCode() : -1; }
    void send(int signal) const { ::kill(pid_t(processId()), signal); }
    QByteArray beside(const QString& program, const QStringList& arguments) const
    {
        QProcess other;
        other.setWorkingDirectory(folder.path());
        other.start(program, arguments);
        other.waitForFinished(proxyWait);
        return other.readAll();
    }
    Json totals() const
    {
        return must(Json::parse(beside(WORKSET_PROGRAM, {"report", "t.workset", "--json"})))["totals"];
    }

    ScratchFolder folder{{"script.json", "[\"Hello there.\"]"},
                         {"harness.sh", shellHarness},
                         {"request.json", "{\"model\":\"claude-haiku-4-5\",\"max_tokens\":9,"
                                          "\"messages\":[{\"role\":\"user\",\"content\":\"Hi\"}]}"}};
};

const QString scriptedProxy = "--script script.json --out t.workset";

} // namespace

class ProxyCommandTest : public QObject {
    Q_OBJECT

private slots:
    void recordsACommandAndGivesItsStatus()
    {
        ProxyProgram proxy(scriptedProxy,
                           {"--", "bash", "-c", "read word; echo $word $1; . harness.sh; exit 7", "-", "--help"});
        proxy.write("typed\n");
        QCOMPARE(proxy.status(), 7);
        QCOMPARE(proxy.nextLine(), "typed --help");
        VERIFY_CONTAINS(proxy.readAll(), "Hello there.");
        VERIFY_CONTAINS(proxy.readAllStandardError(), "1 request: 1 recorded. Saved to t.workset");
        QCOMPARE(proxy.totals()["calls"].integer(), 1);
        // A harness's CI compares costs, so a script's calls are priced as the model that was asked for.
        QVERIFY(proxy.totals()["cost_usd"].number() > 0);
    }

    void passesSignalsOnAndEndsOnlyWithTheCommand()
    {
        const QString harness = "trap 'echo caught' INT; echo ready; while :; do sleep 0.05; done";
        ProxyProgram proxy(scriptedProxy, {"--", "bash", "-c", harness});
        QCOMPARE(proxy.nextLine(), "ready");
        proxy.send(SIGINT);
        QCOMPARE(proxy.nextLine(), "caught");
        proxy.send(SIGTERM);
        QCOMPARE(proxy.status(), 128 + SIGTERM);
        VERIFY_CONTAINS(proxy.readAllStandardError(), "What to check");
    }

    void theCommandEndsWithAProxyThatIsKilled()
    {
        const QString harness = "trap 'touch ended; exit' TERM; echo ready; for i in {1..3000}; do sleep 0.05; done";
        ProxyProgram proxy(scriptedProxy, {"--", "bash", "-c", harness});
        QCOMPARE(proxy.nextLine(), "ready");
        proxy.send(SIGKILL);
        QTRY_VERIFY_WITH_TIMEOUT(QFileInfo::exists(proxy.folder.path("ended")), proxyWait);
    }

    void printsItsPortAndEndsCleanly()
    {
        for (const int signal : {SIGINT, SIGTERM}) {
            ProxyProgram proxy(scriptedProxy + " --port 0 --harness claude");
            const QString address = QString::fromUtf8(proxy.nextLine().split(' ').last());
            VERIFY_CONTAINS(proxy.beside("env", {"ANTHROPIC_BASE_URL=" + address, "bash", "harness.sh"}),
                            "Hello there.");
            proxy.send(signal);
            QCOMPARE(proxy.status(), 0);
            VERIFY_CONTAINS(proxy.readAllStandardError(), "export ENABLE_TOOL_SEARCH=true");
            QCOMPARE(proxy.totals()["calls"].integer(), 1);
        }
    }

    void explainsWrongUsageBeforeTouchingTheTrace()
    {
        const QList<std::pair<QString, QByteArray>> cases{{"--out t.workset", "either --upstream"},
                                                          {scriptedProxy + " --upstream x", "either --upstream"},
                                                          {"--script script.json", "--out"},
                                                          {"--upstream localhost --out t.workset", "starts with"},
                                                          {"--script request.json --out t.workset", "list"},
                                                          {"--script script.json --out script.json", "script.json"},
                                                          {scriptedProxy + " --port 70000", "65535"},
                                                          {scriptedProxy + " --harness nobody", "claude, codex"},
                                                          {scriptedProxy + " --", "missing"},
                                                          {scriptedProxy + " -- ./absent", "no such program"}};
        for (const auto& [arguments, explanation] : cases) {
            ProxyProgram proxy(arguments);
            QCOMPARE(proxy.status(), 2);
            VERIFY_CONTAINS(proxy.readAllStandardError(), explanation);
            QVERIFY(!QFileInfo::exists(proxy.folder.path("t.workset")));
        }
    }
};

WORKSET_TEST(ProxyCommandTest)
#include "proxy_command_test.moc"
