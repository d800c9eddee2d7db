#include "core/base/json.h"
#include "core/base/text.h"
#include "tests/support/testing.h"

#include <QDir>
#include <QProcess>

using namespace workset;
using namespace workset::testing;

namespace {

struct Ended {
    Json json() const { return must(Json::parse(out.toUtf8())); }

    int status = -1;
    QString out;
    QString errors;
};

QStringList missingKeys(const Json& object, const QByteArray& keys)
{
    QStringList missing;
    for (const QByteArray& key : keys.split(' ')) {
        if (!object.contains(key.toStdString()))
            missing += QString::fromLatin1(key);
    }
    return missing;
}

QString column(const Json& report, std::string_view key)
{
    QByteArrayList cells;
    for (const Json& call : report["calls"].items())
        cells += call[key].isString() ? call[key].utf8() : call[key].dump();
    return QString::fromUtf8(cells.join(' '));
}

} // namespace

/// Runs the real program, with no display, in a scratch folder.
class CommandsTest : public QObject {
    Q_OBJECT

    Ended workset(const QString& arguments, const QByteArray& input = {}) const
    {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const QString& name : QStringList{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"})
            environment.remove(name);
        QProcess process;
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(m_folder->path());
        process.start(WORKSET_PROGRAM, QProcess::splitCommand(arguments));
        process.write(input);
        process.closeWriteChannel();
        const bool exited = process.waitForFinished(120'000) && process.exitStatus() == QProcess::NormalExit;
        return {exited ? process.exitCode() : -1, QString::fromUtf8(process.readAllStandardOutput()),
                QString::fromUtf8(process.readAllStandardError())};
    }
    Ended scripted(const QString& options) const
    {
        return workset("run project --model script:script.json " + options);
    }
    QByteArray bytesOf(const QString& file) const { return must(readBytes(m_folder->path(file), 100'000'000)); }

    std::unique_ptr<ScratchFolder> m_folder;

private slots:
    void init()
    {
        m_folder = std::make_unique<ScratchFolder>();
        m_folder->write("project/a.txt", QByteArray("the cat sat\n").repeated(80));
        m_folder->write("project/private.txt", "not for models\n");
        m_folder->write("script.json", R"([{"tool_calls": [{"name": "read", "arguments": {"path": "a.txt"}}]},
            {"tool_calls": [{"name": "list"}]}, "It is a.txt:2, or a.txt:999.\u001bc"])");
        m_folder->write("answer.json", R"(["Fine."])");
        QVERIFY(QDir(m_folder->path()).mkdir("empty"));
    }

    void everyCommandHasHelp()
    {
        const Ended overview = workset("--help");
        QCOMPARE(overview.status, 0);
        for (const QString& command : QStringList{"run", "compare", "report", "show", "tokens", "profiles"}) {
            VERIFY_CONTAINS(overview.out, "  " + command + u' ');
            const Ended help = workset(command + " --help");
            QCOMPARE(help.status, 0);
            VERIFY_CONTAINS(help.out, "Usage: workset " + command);
            VERIFY_CONTAINS(help.out, "--json");
            QCOMPARE(workset(command + " --nonsense").status, 2);
        }
    }

    void theReportKeepsItsContract()
    {
        const Ended run = scripted("--task cat --json --blocks --offload-budget 10");
        QCOMPARE(run.status, 0);
        QCOMPARE(run.errors, "");
        const Json report = run.json();
        const Json call = report["calls"].at(2);
        QCOMPARE(missingKeys(report, "format source outcome answer totals agents calls materials findings warnings") +
                     missingKeys(report["answer"], "text files") +
                     missingKeys(report["totals"], "calls tool_calls admitted peak_window processed fresh cache_write "
                                                   "cache_read output cost_usd") +
                     missingKeys(report["agents"].at(0), "id parent calls") +
                     missingKeys(call, "index agent role strategy window basis reported simulated cache_break") +
                     missingKeys(call["simulated"], "fresh cache_write cache_read") +
                     missingKeys(call["cache_break"], "cause block offset") +
                     missingKeys(call["blocks"].at(0), "kind source tokens why") +
                     missingKeys(report["materials"].at(0), "id source tokens restored") +
                     missingKeys(report["findings"].at(0), "rule call tokens message"),
                 QStringList());
        QCOMPARE(report["outcome"].string(), "answered");
        QCOMPARE(column(report, "reported"), "null null null");
        QCOMPARE(call["blocks"].at(call["cache_break"]["block"].integer().value())["kind"].string(), "pointer");
        qint64 processed = 0;
        for (const Json& each : report["calls"].items()) {
            for (const Json& block : each["blocks"].items())
                processed += block["tokens"].integer().value();
        }
        QCOMPARE(report["totals"]["processed"].integer(), processed);
    }

    void theTextReportFlagsWhatWasNeverSeen()
    {
        const Ended run = scripted("--task-file -");
        VERIFY_CONTAINS(run.errors, "The task is empty");
        const Ended piped = workset("run project --model script:script.json --task-file -", "找猫\r\n");
        VERIFY_CONTAINS(piped.out, "Task: 找猫\n");
        VERIFY_CONTAINS(piped.out, "Unchecked: a.txt:999 was never in any window");
        QVERIFY(!piped.out.contains(u'\x1b'));
    }

    void theStrategySwitchesAtTheNamedCall()
    {
        QCOMPARE(column(scripted("--task cat --json --switch-at 2:eager").json(), "strategy"), "jit eager eager");
        const Ended twice = scripted("--task cat --json --switch-at 3:jit --switch-at 1:eager --switch-at 9:eager");
        QCOMPARE(column(twice.json(), "strategy"), "eager eager jit");
        VERIFY_CONTAINS(twice.errors, "ended before call 9");
    }

    void oddNamesKeepTheTableInLine()
    {
        m_folder->write("odd.json", R"({"name": "cafe\u0301\n猫", "extends": "jit"})");
        VERIFY_CONTAINS(scripted("--task cat --strategy odd.json").out, "   1  cafe\u0301 猫   read");
    }

    void aSavedTraceNeedsNoWorkspace()
    {
        const Ended run = scripted("--task cat --json --blocks --out run.workset");
        QVERIFY(QDir(m_folder->path("project")).removeRecursively());
        QCOMPARE(workset("report run.workset --json --blocks").out, run.out);
        VERIFY_CONTAINS(workset("run.workset").out, "Admitted");
        VERIFY_CONTAINS(workset("show run.workset --call 2").out, "80\tthe cat sat");
        QCOMPARE(workset("show run.workset --call 2 --json").json()["messages"].size(), 3);
        VERIFY_CONTAINS(workset("show run.workset --call 4").errors, "has 3 calls");
    }

    void aRunResumesAndForks()
    {
        const Ended stopped =
            scripted("--task cat --max-turns 1 --strategy eager --window 9k --exclude private.txt --out run.workset");
        QCOMPARE(stopped.status, 1);
        VERIFY_CONTAINS(stopped.errors, "turn limit");

        const QString resume = "run project --model script:answer.json --resume run.workset ";
        const Json resumed = workset(resume + "--json").json();
        QCOMPARE(column(resumed, "strategy"), "eager eager");
        QCOMPARE(resumed["warnings"].size(), 0);
        QVERIFY(!workset("show run.workset --call 2").out.contains("not for models"));
        VERIFY_CONTAINS(workset("report run.workset").out, "window 9,000");
        VERIFY_CONTAINS(workset(resume).errors, "That run has answered");

        const QByteArray before = bytesOf("run.workset");
        QCOMPARE(column(workset(resume + "--json --task more --out copy.workset").json(), "index"), "1 2 3");
        QCOMPARE(bytesOf("run.workset"), before);

        QCOMPARE(column(workset(resume + "--json --fork-at 2 --strategy jit").json(), "index"), "1 3");
        QCOMPARE(column(workset("report run.workset --json").json(), "strategy"), "eager jit");
        QCOMPARE(column(workset("report run.workset --json --branch 1").json(), "index"), "1 2");
        QCOMPARE(workset(resume + "--fork-at 4").status, 2);
    }

    void aRunResumesUnderTheMainAgentsStrategy()
    {
        const QString resume = "run project --model script:answer.json --resume run.workset --json";
        QCOMPARE(scripted("--task cat --strategy listing --window 200 --out run.workset").status, 1);
        QCOMPARE(column(workset(resume).json(), "strategy"), "listing");

        m_folder->write("own.json", R"({"name": "own", "extends": "jit", "subagent": {"strategy": "jit"}})");
        m_folder->write("script.json",
                        R"([{"tool_calls": [{"name": "explore", "arguments": {"task": "Go."}}]}, "No."])");
        QCOMPARE(scripted("--task cat --strategy own.json --max-turns 1 --out run.workset").status, 1);
        QCOMPARE(column(workset(resume).json(), "strategy"), "own jit own");
    }

    void compareGivesOneReportEach()
    {
        const Ended compared = workset("compare demo:auth --json");
        QCOMPARE(compared.status, 0);
        QCOMPARE(compared.json()["runs"].at(1)["totals"].dump(),
                 workset("run demo:auth --json").json()["totals"].dump());
        QCOMPARE(workset("compare demo:auth --max-turns 1").status, 1);
    }

    void compareSavesChartsAndTracesAndReadsThemBack()
    {
        const Ended run = workset("compare demo:auth --csv --traces kept --chart both.png");
        QCOMPARE(run.status, 0);
        QVERIFY(run.out.startsWith("name,admitted,peak_window,processed,"));
        QVERIFY(bytesOf("both.png").startsWith("\x89PNG"));
        const Ended saved = workset("compare kept/eager.workset kept/jit.workset --csv");
        QCOMPARE(QString(saved.out).replace(".workset,", ","), run.out);
        for (const QString& wrong : QStringList{"kept/jit.workset", "kept/jit.workset gone", "demo:auth --chart a.pdf",
                                                "demo:auth --table none", "demo:auth --csv --json"})
            QCOMPARE(workset("compare " + wrong).status, 2);
    }

    void aReplayAndAFleetOfOneGiveTheRunsOwnCost()
    {
        const Json cost = workset("run demo:shop --out shop.workset --json").json()["totals"]["cost_usd"];
        QVERIFY(cost.number() > 0);
        QCOMPARE(workset("fleet --sizes 1 --personal none --json").json()["teams"].at(0)["session_usd"], cost);
        QCOMPARE(workset("whatif shop.workset --json").json()["totals"].at(1)["cost_usd"], cost);

        const Ended nothingLacked = workset("whatif shop.workset --table lacks --json");
        QCOMPARE(nothingLacked.status, 0);
        QCOMPARE(nothingLacked.json()["lacks"].dump(), "[]");
    }

    void withNoDisplayTheDemosAreCompared()
    {
        const Ended bare = workset("");
        QCOMPARE(bare.status, 0);
        VERIFY_CONTAINS(bare.errors, "no display");
        VERIFY_CONTAINS(bare.out, "a heuristic, not an LLM");
        QCOMPARE(bare.out.count("Admitted (main window)"), 2);
    }

    void tokensAreCounted()
    {
        const Ended counted = workset("tokens project/a.txt missing.txt -", "hello world");
        QCOMPARE(counted.out, "320 project/a.txt\n2 -\n");
        VERIFY_CONTAINS(counted.errors, "missing.txt");
        QCOMPARE(counted.status, 2);
        QCOMPARE(
            workset("tokens --encoding cl100k_base --json -", "hello world").json()["files"].at(0)["tokens"].integer(),
            2);
    }

    void aPrintedProfileCanBeUsed()
    {
        m_folder->write("mine.json", workset("profiles local").out.toUtf8());
        const Json report = scripted("--task cat --json --profile mine.json").json();
        QCOMPARE(column(report, "basis"), "estimated estimated estimated");
        QVERIFY(report["totals"]["cost_usd"].isNull());
    }

    void mistakesAreExplainedAndLoseNothing_data()
    {
        QTest::addColumn<QString>("message");
        const auto row = [](const char* arguments, const char* message) {
            QTest::newRow(arguments) << QString::fromUtf8(message);
        };
        row("run missing --task x --out kept.workset", "missing: there is no such folder");
        row("run empty --task x --out kept.workset", "empty");
        row("run project --task x --include [a --out kept.workset", "a [ is never closed");
        row("run project --out kept.workset", "Give a task");
        row("run project --task x --strategy lazy --out kept.workset", "The presets are");
        row("run project --task x --switch-at eager --out kept.workset", "such as 2:eager");
        row("run project --task x --window big --out kept.workset", "--window takes a whole number");
        row("run project --task x --fork-at 1 --out kept.workset", "--resume");
        row("run project --task x --out script.json", "script.json");
        row("run project --resume cut.workset", "damaged");
        row("report cut.workset", "damaged");
        row("report headless.workset", "its header is damaged");
        row("show script.json --call 1", "neither a Workset trace");
        row("report missing.workset", "no such file");
        row("compare project --task x --strategies eager,lazy", "lazy");
        row("tokens --encoding p50k -", "o200k_base");
        row("profiles nobody", "classroom");
        row("frobnicate", "is not a command");
    }
    void mistakesAreExplainedAndLoseNothing()
    {
        QFETCH(QString, message);
        QCOMPARE(scripted("--task cat --out kept.workset").status, 0);
        m_folder->write("cut.workset", bytesOf("kept.workset").first(5000));
        m_folder->write("headless.workset", bytesOf("kept.workset").replace(0, 6, "??????"));
        const auto allFiles = [&] { return bytesOf("kept.workset") + bytesOf("cut.workset") + bytesOf("script.json"); };
        const QByteArray before = allFiles();
        const Ended ended = workset(QString::fromUtf8(QTest::currentDataTag()));
        QCOMPARE(ended.status, 2);
        QCOMPARE(ended.out, "");
        VERIFY_CONTAINS(ended.errors, message);
        QVERIFY(allFiles() == before);
    }

    void aWindowTooSmallKeepsTheTask()
    {
        const Ended refused = scripted("--task cat --window 200 --json --out run.workset");
        QCOMPARE(refused.status, 1);
        QCOMPARE(refused.json()["outcome"].string(), "window_too_small");
        VERIFY_CONTAINS(refused.errors, "Use a larger window");
        QCOMPARE(scripted("--resume run.workset --json").json()["outcome"].string(), "answered");
    }
};

WORKSET_TEST(CommandsTest)
#include "commands_test.moc"
