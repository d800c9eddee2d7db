#include "core/base/json.h"
#include "tests/support/testing.h"

#include <QProcess>

using namespace workset;
using namespace workset::testing;

class LongTaskReportTest : public QObject {
    Q_OBJECT

    /// What the real program prints, with a home of its own.
    QString printed(const QString& arguments) const
    {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("HOME", m_folder->path("home"));
        QProcess process;
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(m_folder->path());
        process.start(WORKSET_PROGRAM, QProcess::splitCommand(arguments));
        process.waitForFinished(120000);
        return QString::fromUtf8(process.readAllStandardOutput() + process.readAllStandardError());
    }
    Json report(const QString& arguments) const { return must(Json::parse(printed(arguments + " --json").toUtf8())); }
    static QByteArray request(const QByteArray& model)
    {
        QByteArray line = R"({"endpoint": "/v1/messages", "request": {"model": "MODEL", "max_tokens": 9, )"
                          R"("messages": [{"role": "user", "content": "Hello"}]}})";
        return line.replace("MODEL", model) + "\n";
    }

    const QString m_fromNotes = "This run started from the notes";
    const QString m_research = "run demo:research --strategy ";
    std::unique_ptr<ScratchFolder> m_folder;

private slots:
    void init()
    {
        m_folder = std::make_unique<ScratchFolder>();
        m_folder->write("project/rules.md", "Members may borrow a book for 21 days.\n");
    }

    void eachPresetShowsItsOwnWayOnADemo()
    {
        VERIFY_CONTAINS(printed(m_research + "summarise"), "became a summary");
        const QString first = printed(m_research + "evidence");
        VERIFY_CONTAINS(first, "became cards");
        VERIFY_CONTAINS(first, "Rotterdam");
        QVERIFY(!first.contains(m_fromNotes));
        VERIFY_CONTAINS(printed("notes demo:research versions"), "Set aside for a run under evidence");

        VERIFY_CONTAINS(printed(m_research + "evidence --no-notes"), "became cards");
        printed(m_research + "jit");
        const QString second = printed(m_research + "evidence");
        VERIFY_CONTAINS(second, m_fromNotes);
        QVERIFY(!second.contains("never in any window"));
        VERIFY_CONTAINS(printed(m_research + "summarise"), "became a summary");

        printed("notes demo:research restore 3");
        VERIFY_CONTAINS(printed(m_research + "offload"), m_fromNotes);
    }

    void aFolderSharesItsNotesAmongStrategies()
    {
        const QString run = R"(run project --task "How long may members borrow a book?" --strategy )";
        printed(run + "offload --no-notes");
        QVERIFY(!printed(run + "summarise").contains(m_fromNotes));
        VERIFY_CONTAINS(printed(run + "evidence"), m_fromNotes);
    }

    void theTradeIsReported()
    {
        const Json cards = report(m_research + "evidence --out run.workset");
        QVERIFY(cards["materials"].size() > 0);
        qint64 saved = 0;
        for (const Json& material : cards["materials"].items()) {
            QCOMPARE(material["form"].string(), "cards");
            saved += material["saved"].integer().value_or(0);
        }
        QCOMPARE(cards["trade"]["saved"].integer(), saved);
        QVERIFY(cards["trade"]["extra_calls"].integer() > 0);
        QVERIFY(cards["trade"]["dropped"]["number"]["dropped"].integer() > 0);
        const QString text = printed("report run.workset");
        for (const char* part :
             {"Tokens saved", "Extra calls", "Cache rewritten", "cards dropped", "Peak window, call"})
            VERIFY_CONTAINS(text, QString::fromUtf8(part));
    }

    void longListsFoldAndAPlaceIsUncheckedOnce()
    {
        QByteArray script = "[";
        for (int i = 0; i < 16; ++i) {
            const QByteArray name = QByteArray::number(i) + ".txt";
            m_folder->write("project/" + QString::fromLatin1(name),
                            QByteArray(name + " sat on the mat\n").repeated(60));
            script += QByteArray(R"({"tool_calls": [{"name": "read", "arguments": {"path": "FILE"}}]},)")
                          .replace("FILE", name);
        }
        m_folder->write("script.json", script + R"("See rules.md:1, and again rules.md:1."])");
        const QString text = printed("run project --task mat --model script:script.json --offload-budget 10");
        QCOMPARE(text.count("was offloaded at call"), 10);
        VERIFY_CONTAINS(text, "Never read back");
        QCOMPARE(text.count("never in any window"), 1);
    }

    void aFailedSubagentGivesItsCause()
    {
        m_folder->write("script.json", R"([{"tool_calls": [{"name": "explore", "arguments": {"task": "Look"}}]},
            {"agent": "explore-1", "text": ""}, "Done."])");
        const QString text = printed("run project --task look --model script:script.json --strategy offload");
        VERIFY_CONTAINS(text, "explore-1 failed (");
        QVERIFY(!text.contains("handed back"));
    }

    void whatIsUnknownIsNotZero()
    {
        m_folder->write("priced.jsonl", request("claude-sonnet-4-5"));
        const QString priced = printed("report priced.jsonl").simplified();
        VERIFY_CONTAINS(priced, "Output not recorded");
        VERIFY_CONTAINS(priced, "input only");

        m_folder->write("mixed.jsonl", request("claude-sonnet-4-5") + request("home-made"));
        const QString mixed = printed("report mixed.jsonl").simplified();
        VERIFY_CONTAINS(mixed, "no price for home-made");
        VERIFY_CONTAINS(mixed, "at least ");
        VERIFY_CONTAINS(printed("compare demo:auth"), "Admitted (main window)");
    }
};

WORKSET_TEST(LongTaskReportTest)
#include "long_task_report_test.moc"
