#include "core/capture/proxy/harnesses.h"
#include "tests/support/testing.h"

using namespace workset;

namespace {

HarnessLaunch launchOf(const QStringList& command, const QString& upstream,
                       const QMap<QString, QString>& variables = {})
{
    QProcessEnvironment environment;
    for (const auto& [name, value] : variables.asKeyValueRange())
        environment.insert(name, value);
    return throughProxy({command, environment}, {9000, QUrl(upstream)});
}

} // namespace

class HarnessesTest : public QObject {
    Q_OBJECT

private slots:
    void keepsClaudeCodesToolsDeferredUnlessTheUserChose()
    {
        const QString upstream = harnessOf({"claude"}).usualUpstream;
        const QProcessEnvironment usual = launchOf({"claude"}, upstream).environment;
        QCOMPARE(usual.value("ANTHROPIC_BASE_URL"), "http://127.0.0.1:9000");
        QCOMPARE(usual.value("ENABLE_TOOL_SEARCH"), "true");
        const HarnessLaunch chosen = launchOf({"claude"}, upstream, {{"ENABLE_TOOL_SEARCH", "false"}});
        QCOMPARE(chosen.environment.value("ENABLE_TOOL_SEARCH"), "false");
    }

    void overridesCodexsConfiguration()
    {
        const QString setting = "openai_base_url=\"http://127.0.0.1:9000/v1\"";
        QCOMPARE(launchOf({"/opt/codex", "exec"}, {}).command, (QStringList{"/opt/codex", "-c", setting, "exec"}));
        QCOMPARE(launchOf({"npx", "@openai/codex@1"}, {}).command,
                 (QStringList{"npx", "@openai/codex@1", "-c", setting}));
        QCOMPARE(launchOf({"python", "codex"}, {}).command, (QStringList{"python", "codex"}));
        QCOMPARE(setupLines(harnessOf({"codex"}), {9000}).last(), "codex -c '" + setting + "'");
    }

    void givesOpenAiClientsTheUpstreamsPath()
    {
        QCOMPARE(launchOf({"x"}, "https://provider.invalid/api/v4/").environment.value("OPENAI_BASE_URL"),
                 "http://127.0.0.1:9000/api/v4");
    }

    void sendsNoVendorsKeyToAnother()
    {
        const QProcessEnvironment environment = launchOf({"aider"}, harnessOf({"claude"}).usualUpstream).environment;
        QVERIFY(!environment.contains("OPENAI_BASE_URL") && !environment.contains("GOOGLE_GEMINI_BASE_URL"));
        QVERIFY(!environment.value("OPENCODE_CONFIG_CONTENT").contains("openai"));
    }

    void makesUpKeysOnlyForAScript()
    {
        const QProcessEnvironment scripted = launchOf({"x"}, {}, {{"OPENAI_API_KEY", "mine"}}).environment;
        QCOMPARE(scripted.value("ANTHROPIC_API_KEY"), "a-script-needs-no-key");
        QCOMPARE(scripted.value("OPENAI_API_KEY"), "mine");
        QVERIFY(!launchOf({"x"}, "https://provider.invalid").environment.contains("ANTHROPIC_API_KEY"));
    }

    void addsToWhatTheUserHasSet()
    {
        const HarnessLaunch launch =
            launchOf({"opencode"}, {},
                     {{"OPENCODE_CONFIG_CONTENT", "{\"model\":\"m\"}"}, {"HTTP_PROXY", "p"}, {"NO_PROXY", "a"}});
        VERIFY_CONTAINS(launch.environment.value("OPENCODE_CONFIG_CONTENT"),
                        "{\"model\":\"m\",\"provider\":{\"anthropic\":{\"options\":{\"baseURL\":\"http:");
        QCOMPARE(launch.environment.value("NO_PROXY"), "a,127.0.0.1");
        QCOMPARE(launch.environment.value("no_proxy"), "a,127.0.0.1");
    }

    void hasLinesAndHintsForEveryHarness()
    {
        for (const KnownHarness& harness : knownHarnesses()) {
            VERIFY_CONTAINS(setupLines(harness, {9000, QUrl(harness.usualUpstream)}).join(' '), "127.0.0.1:9000");
            QVERIFY(!harness.checks.isEmpty());
        }
    }
};

WORKSET_TEST(HarnessesTest)
#include "harnesses_test.moc"
