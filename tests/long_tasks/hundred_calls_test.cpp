#include "core/trace/trace_file.h"
#include "tests/long_tasks/long_run.h"

#include <QRandomGenerator>

using namespace workset;
using namespace workset::testing;

namespace {

constexpr int callCount = 100;
constexpr int documentCount = 66;
constexpr Tokens smallWindow = 32'000;
constexpr Tokens endlessWindow = 1'000'000;

QByteArray documentPath(int number)
{
    return "depots/report-" + QByteArray::number(number) + ".md";
}

/// Between 400 and 2,000 tokens of prose, and now and then 6,000. The same on every machine.
QByteArray depotReport(int number)
{
    static const QByteArrayList things = QByteArray("pump valve boiler crane conveyor scale gate lift").split(' ');
    static const QByteArrayList events = QByteArray("inspected repaired replaced cleaned moved tested").split(' ');
    QRandomGenerator random{quint32(number)};
    QByteArray text = "# Depot " + QByteArray::number(number) + '\n';
    const int lines = number % 22 == 10 ? 240 : 16 + random.bounded(64);
    for (int line = 0; line < lines; ++line) {
        if (line % 20 == 0)
            text += "\n## Quarter " + QByteArray::number(line / 20 + 1) + "\n\n";
        text += "The " + things[random.bounded(int(things.size()))];
        text += " in bay " + QByteArray::number(random.bounded(90));
        text += " was " + events[random.bounded(int(events.size()))];
        text += " after " + QByteArray::number(random.bounded(400)) + " hours, and the crew signed the log that day.\n";
    }
    return text;
}

/// A search and two reads, over and over, and then the answer.
std::vector<Reply> searchScript()
{
    std::vector<Reply> script;
    for (int call = 0; call < callCount - 1; ++call) {
        const QByteArray pattern = R"({"pattern": "pump in bay )" + QByteArray::number(call / 3) + R"( was"})";
        const Part step = call % 3 == 0 ? toolCallPart("grep", pattern) : readCall(documentPath(call - call / 3 - 1));
        script.push_back({{textPart("That does not settle it yet, so I will look at one more place and compare it with "
                                    "what the earlier reports said."),
                           step}});
    }
    script.push_back({{textPart("See depots/report-1.md:5.")}});
    return script;
}

} // namespace

class HundredCallsTest : public QObject {
    Q_OBJECT

    Setup setupWith(const Strategy& strategy, Tokens window) const
    {
        Setup setup{strategy, must(makeSeat({.window = window}, ProfileLibrary()))};
        setup.seat.model = std::make_shared<ScriptedModel>(searchScript());
        setup.limits.maxTurns = callCount;
        setup.notesHome = m_files.path("notes");
        return setup;
    }

    Snapshot play(const Strategy& strategy, Tokens window) const
    {
        Session session(must(Workspace::open(m_folder.path())), setupWith(strategy, window));
        must(session.say("Which pump was replaced after the fewest hours?"));
        session.run();
        return session.journal().snapshot();
    }

    void addRow(const QString& name, const Snapshot& run)
    {
        const Totals totals = totalsOf(run, run.trace.callsOf(firstBranch));
        const QStringList cells{name,
                                formatCount(totals.peakWindow),
                                formatCount(totals.processed()),
                                formatShare(1 - double(totals.processed()) / double(m_keptProcessed)),
                                formatCacheHitRate(totals),
                                formatCost(totals.cost),
                                formatCount(totals.calls - callCount)};
        m_table += "| " + cells.join(" | ") + " |\n";
    }

private slots:
    void initTestCase()
    {
        for (int number = 0; number < documentCount; ++number)
            m_folder.write(QString::fromUtf8(documentPath(number)), depotReport(number));
        Strategy keeping = preset("offload");
        keeping.pressure = {};
        keeping.tools.limits = keeping.scaledTo(setupWith(keeping, smallWindow).seat.profile.inputRoom()).tools.limits;
        const Snapshot kept = play(keeping, endlessWindow);
        for (const Block& block : kept.trace.blocks) {
            if (block.answersToolCall())
                m_results.append(block.content.bytes());
        }
        QCOMPARE(m_results.size(), callCount - 1);
        const Totals totals = totalsOf(kept, kept.trace.callsOf(firstBranch));
        QVERIFY(totals.peakWindow > 3 * smallWindow);
        m_keptProcessed = totals.processed();
        addRow("Keep everything", kept);
    }

    void theRunFitsAndLosesNothing_data()
    {
        QTest::addColumn<QString>("name");
        for (const char* name : {"offload", "masking", "summarise", "evidence"})
            QTest::newRow(name) << QString::fromLatin1(name);
    }
    void theRunFitsAndLosesNothing()
    {
        QFETCH(QString, name);
        const Snapshot run = play(preset(name), smallWindow);
        QCOMPARE(keyOf(run.trace.outcomeOf(firstBranch).rule), "answered");
        QCOMPARE(run.trace.calls.size() - std::ssize(sideCallsOf(run.trace)), callCount);
        for (CallId call{0}; run.trace.calls.contains(call); ++call.value)
            QVERIFY(run.figures[call].window + run.trace.calls[call].maxOutputTokens <= smallWindow);
        QCOMPARE(warningsOf(run.trace, firstBranch), QStringList());
        addRow(u'`' + name + u'`', run);

        // From the file, through the tool, into a window that holds it all.
        must(writeTrace(run.trace, m_files.path("run.workset")));
        Strategy roomy = preset(name);
        roomy.pressure = {};
        roomy.tools.limits.resultBytes = int(endlessWindow);
        Session session =
            must(Session::resume(must(readTrace(m_files.path("run.workset"))), must(Workspace::open(m_folder.path())),
                                 setupWith(roomy, endlessWindow)));
        Reply restores;
        for (const Material& material : run.trace.materials)
            restores.parts.push_back(restoring(material.key).reply.parts.front());
        must(session.say("Show me everything."));
        session.stepByHand(restores);

        const Trace& trace = session.journal().trace();
        QByteArrayList reachable;
        for (const Block& block : trace.blocks) {
            if (block.why.rule != Rule::ReadBack)
                continue;
            QCOMPARE(block.content.bytes(),
                     run.trace.blocks[run.trace.materials[block.origin.material].block].content.bytes());
            reachable.append(block.content.bytes());
        }
        QCOMPARE(reachable.size(), run.trace.materials.size());
        for (const Slot& slot : run.trace.windowOf(run.trace.calls.lastId()))
            reachable.append(run.trace.blocks[slot.block].content.bytes());
        for (const QByteArray& result : std::as_const(m_results))
            QVERIFY(reachable.contains(result));
    }

    /// The rows of the table in docs/long-tasks.md.
    void cleanupTestCase() { QTextStream(stdout) << m_table; }

private:
    ScratchFolder m_folder;
    ScratchFolder m_files;
    QByteArrayList m_results;
    Tokens m_keptProcessed = 0;
    QString m_table;
};

WORKSET_TEST(HundredCallsTest)
#include "hundred_calls_test.moc"
