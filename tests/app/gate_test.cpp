#include "core/base/json.h"
#include "tests/support/testing.h"

#include <QProcess>

#include <cmath>

using namespace workset;
using namespace workset::testing;

namespace {

/// Writes the request lines of a small harness, with the usage that its provider would report.
struct Harness {
    bool isAnthropic = true;
    bool hasUsage = true;
    bool plantsTime = false;
    int toolWords = 50;
    int systemWords = 2500;

    Json request(int turn) const
    {
        const QByteArray clock = plantsTime ? QByteArray::number(turn) : QByteArray("0");
        const QByteArray system = "It is 2026-03-01T10:0" + clock + ":00Z." + QByteArray(" cat").repeated(systemWords);
        Json tool = Json::object({{"name", "search"}, {"description", QByteArray(" dog").repeated(toolWords)}});
        Json messages =
            isAnthropic ? Json::array() : Json::array({Json::object({{"role", "system"}, {"content", system}})});
        for (int i = 0; i <= 2 * turn; ++i) {
            Json text = Json::object({{"type", "text"}, {"text", QString("Message %1").arg(i)}});
            if (isAnthropic && i == 2 * turn)
                text.set("cache_control", Json::object({{"type", "ephemeral"}}));
            messages.append(Json::object({{"role", i % 2 ? "assistant" : "user"}, {"content", Json::array({text})}}));
        }
        Json body = Json::object({{"model", isAnthropic ? "claude-sonnet-5-5" : "gpt-5.5"}, {"messages", messages}});
        if (isAnthropic)
            return body.set("system", system).set("tools", Json::array({tool}));
        return body.set("tools", Json::array({Json::object({{"type", "function"}, {"function", tool}})}));
    }

    Json usage(int turn) const
    {
        const int input = systemWords + toolWords + 40 + 14 * turn;
        const int read = turn == 0 || plantsTime ? 0 : isAnthropic ? input - 14 : (input - 14) / 2048 * 2048;
        if (isAnthropic) {
            return Json::object({{"input_tokens", 0},
                                 {"cache_creation_input_tokens", input - read},
                                 {"cache_read_input_tokens", read},
                                 {"output_tokens", 5}});
        }
        return Json::object({{"prompt_tokens", input},
                             {"prompt_tokens_details", Json::object({{"cached_tokens", read}})},
                             {"completion_tokens", 5}});
    }

    QByteArray lines() const
    {
        QByteArray text;
        for (int turn = 0; turn < 4; ++turn) {
            Json line = Json::object(
                {{"endpoint", isAnthropic ? "/v1/messages" : "/v1/chat/completions"}, {"request", request(turn)}});
            text += (hasUsage ? line.set("usage", usage(turn)) : line).dump() + '\n';
        }
        return text;
    }
};

} // namespace

class GateTest : public QObject {
    Q_OBJECT

    /// Gives the exit status, and keeps what was printed.
    int workset(const QString& arguments)
    {
        QProcess process;
        process.setWorkingDirectory(m_folder.path());
        process.start(WORKSET_PROGRAM, QProcess::splitCommand(arguments));
        const bool exited = process.waitForFinished(120000) && process.exitStatus() == QProcess::NormalExit;
        m_out = QString::fromUtf8(process.readAllStandardOutput());
        m_errors = QString::fromUtf8(process.readAllStandardError());
        return exited ? process.exitCode() : -1;
    }
    Json printed() const { return must(Json::parse(m_out.toUtf8())); }

    static void addHarnessRows()
    {
        QTest::addColumn<bool>("isAnthropic");
        QTest::addColumn<bool>("hasUsage");
        QTest::newRow("Anthropic") << true << true;
        QTest::newRow("Anthropic, no usage") << true << false;
        QTest::newRow("OpenAI") << false << true;
        QTest::newRow("OpenAI, no usage") << false << false;
    }

    ScratchFolder m_folder;
    QString m_out;
    QString m_errors;

private slots:
    void aPlantedTimestampIsPlacedAndFailsTheBuild_data() { addHarnessRows(); }
    void aPlantedTimestampIsPlacedAndFailsTheBuild()
    {
        QFETCH(bool, isAnthropic);
        QFETCH(bool, hasUsage);
        m_folder.write("healthy", Harness{isAnthropic, hasUsage}.lines());
        m_folder.write("planted", Harness{isAnthropic, hasUsage, true}.lines());
        QCOMPARE(workset("check healthy --fail-on any"), 0);
        QCOMPARE(workset("check planted --fail-on cache-break"), 1);
        VERIFY_CONTAINS(m_out, "at character offset 21");
        QCOMPARE(workset("report planted --json --blocks"), 0);
        const Json call = printed()["calls"].at(1);
        const Json broken = call["cache_break"];
        QCOMPARE(broken["cause"].string(), "system_changed");
        QCOMPARE(broken["looks_like"].string(), "time");
        QCOMPARE(call["blocks"].at(broken["block"].integer().value())["kind"].string(), "system");
        QCOMPARE(broken["offset"].integer(), 21);
        QVERIFY(broken["tokens"].integer().value() >= 2048);
        QCOMPARE(printed()["findings"].size(), 1);
        QCOMPARE(printed()["findings"].at(0)["evidence"].size(), 3);
    }

    void aTimestampInAShortPromptFailsTheBuild_data() { addHarnessRows(); }
    void aTimestampInAShortPromptFailsTheBuild()
    {
        QFETCH(bool, isAnthropic);
        QFETCH(bool, hasUsage);
        m_folder.write("planted", Harness{isAnthropic, hasUsage, true, 5, 5}.lines());
        QCOMPARE(workset("check planted --fail-on cache-break"), 1);
        VERIFY_CONTAINS(m_out, "at character offset 21");
    }

    void fatterToolsBreakNoCacheAndAreStillCaught_data() { addHarnessRows(); }
    void fatterToolsBreakNoCacheAndAreStillCaught()
    {
        QFETCH(bool, isAnthropic);
        QFETCH(bool, hasUsage);
        m_folder.write("old", Harness{isAnthropic, hasUsage}.lines());
        m_folder.write("new", Harness{isAnthropic, hasUsage, false, 2098}.lines());
        QCOMPARE(workset("check new --fail-on cache-break"), 0);
        QCOMPARE(workset("check old --baseline old"), 0);
        QCOMPARE(workset("check new --baseline old --max-cost-increase 200"), 0);
        QCOMPARE(workset("check new --baseline old"), 1);
        VERIFY_CONTAINS(m_out, "tool definitions (search +");
        QCOMPARE(workset("diff old new"), 0);
        VERIFY_CONTAINS(m_out, "Changed: tool search");
        QCOMPARE(workset("diff old new --json"), 0);
        double sum = 0;
        for (const Json& part : printed()["parts"].items())
            sum += part["amount"].number().value();
        QVERIFY(std::abs(sum - printed()["change"].number().value()) < 1e-12);
        QCOMPARE(printed()["tools"].at(0)["name"].string(), "search");
    }

    void limitsHoldOrFail()
    {
        m_folder.write("log", Harness().lines());
        QCOMPARE(workset("check log --max-window 2632 --min-cache-hit 70"), 0);
        QCOMPARE(workset("check log --min-cache-hit 80"), 1);
        QCOMPARE(workset("check log --min-cache-hit 70% --baseline log --max-cost-increase 1%"), 0);
        QCOMPARE(workset("check log --min-cache-hit 80%"), 1);
        QCOMPARE(
            workset("check log --max-window 2631 --fail-on cache-break,unused-tools --fail-on likely-secret --json"),
            1);
        QCOMPARE(printed()["passed"].boolean(), false);
        QCOMPARE(printed()["checks"].size(), 5);
    }

    void wrongUsageIsNamed()
    {
        m_folder.write("log", Harness().lines());
        QCOMPARE(workset("check log --fail-on cache_break"), 2);
        VERIFY_CONTAINS(m_errors, "cache-break, cache-unused, unused-tools");
        QCOMPARE(workset("check log --max-cost-increase 5"), 2);
        QCOMPARE(workset("check log --min-cache-hit 101"), 2);
        QCOMPARE(workset("check log --baseline missing"), 2);
        QCOMPARE(workset("diff log missing"), 2);
        QCOMPARE(workset("check log --min-cache-hit most"), 2);
        VERIFY_CONTAINS(m_errors, "such as 80");
    }

    void aBlankLogFailsLikeAnEmptyTrace()
    {
        for (const char* blank : {"", "\xEF\xBB\xBF\r\n"}) {
            m_folder.write("empty", blank);
            QCOMPARE(workset("check empty"), 1);
            VERIFY_CONTAINS(m_out, "The trace is empty");
        }
    }
};

WORKSET_TEST(GateTest)
#include "gate_test.moc"
