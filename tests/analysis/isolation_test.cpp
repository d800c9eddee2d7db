#include "core/analysis/isolation.h"
#include "core/analysis/report_sources.h"
#include "tests/analysis/trace_builder.h"

using namespace workset;
using namespace workset::testing;

namespace {

/// A subagent that has read two files, one of them saved as S-01, and a search whose places Workset does not know.
struct Reader : TraceBuilder {
    Reader()
    {
        const CallId first = call({block(BlockKind::User, 10)});
        const AgentId scout = recorder.add(Agent{"scout", mainAgent, first});
        const BlockId terms =
            block(BlockKind::Result,
                  Content::text(QByteArray("terms.md\n7\tThe service ends on\n8\t  1 March, except for schools.\n")),
                  {.label = "terms", .files = {{"docs/terms.md", 7, 8, 90}}});
        const BlockId notes = block(BlockKind::Result, Content::text(QByteArray("notes.md\n1\t学校可以继续使用。\n")),
                                    {.label = "notes", .files = {{"notes.md", 1, 1, 1}}});
        const BlockId hits =
            block(BlockKind::Result, Content::text(QByteArray("src/a.py:12:  retire()\n")), {.label = "hits"});
        recorder.materialFor(notes, scout);
        recorder.materialFor(block(BlockKind::Result, 5, {.label = "the parent's"}));
        calls = {
            call({block(BlockKind::User, Content::text(QByteArray("Only the task says this."))), terms, notes, hits},
                 {.agent = scout, .role = CallRole::Subagent})};
    }

    /// Such as "terms:quote:2-3 notes:id", with "|" between sentences and "#" for an aside.
    QString traced(const QString& report) const
    {
        QStringList sentences;
        for (const ReportSentence& sentence : traceReport(trace(), report, calls)) {
            QStringList sources(sentence.isAside ? 1 : 0, "#");
            for (const auto& [tie, source, held, marked] : sentence.sources) {
                sources +=
                    trace().blocks[source].origin.label + u':' + QStringList{"quote", "place", "id", "file"}[int(tie)];
                if (marked.firstLine > 0)
                    sources.last() += QString(":%1-%2").arg(marked.firstLine).arg(marked.lastLine);
            }
            sentences += sources.join(u' ');
        }
        return sentences.join(u'|');
    }

    std::vector<CallId> calls;
};

} // namespace

class IsolationTest : public QObject {
    Q_OBJECT
private slots:
    void sentencesAreTiedToWhatWasRead_data()
    {
        QTest::addColumn<QString>("report");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* name, const char* report, const char* expected) {
            QTest::newRow(name) << QString::fromUtf8(report) << QString::fromUtf8(expected);
        };
        row("a place", "See terms.md:8. Nothing else matters.", "terms:place:8-8|");
        row("a line that it never saw", "See docs/terms.md:60.", "");
        row("a quote over two lines", "It says “ends on 1 March, except”.", "terms:quote:2-3");
        row("a misquote", "It says \"ends on 2 March, except\".", "");
        row("a listed place and its line", "Evidence:\n1. terms.md:7\n   The service ends…",
            "#|terms:place:7-7|terms:quote:2-2");
        row("ids", "Schools go on (S-01). So do S-02 and S-77.", "notes:id|");
        row("a bare name", "Read notes.md, e.g. Monday.", "notes:file");
        row("another harness's search", "It is at src/a.py:12.", "hits:place:1-1");
        row("Chinese", "原文是“学校可以继续使用”。其余不详。", "notes:quote:2-2|");
        row("the task is no source", "Only the task says this.", "");
    }
    void sentencesAreTiedToWhatWasRead()
    {
        QFETCH(QString, report);
        QFETCH(QString, expected);
        QCOMPARE(Reader().traced(report), expected);
    }

    void figuresLeaveOutSideCallsAndKnowWhatIsMissing()
    {
        TraceBuilder t{Recorder(TraceSource::Import)};
        const BlockId task = t.block(BlockKind::User, 100);
        const CallId first = t.call({task});
        const AgentId whole = t.recorder.add(Agent{"whole", mainAgent, first});
        const AgentId silent = t.recorder.add(Agent{"silent", mainAgent, first});
        const AgentId unlogged = t.recorder.add(Agent{"unlogged", mainAgent, first});
        t.call({t.block(BlockKind::Result, 1000)}, {.parent = first, .agent = whole, .role = CallRole::Subagent});
        t.call({t.block(BlockKind::Result, 9000)}, {.parent = first, .agent = whole, .role = CallRole::Side});
        t.call({t.block(BlockKind::Result, 500)}, {.parent = first, .agent = silent, .role = CallRole::Subagent});
        t.call({task, t.block(BlockKind::Summary, 50, {.subagent = whole}),
                t.block(BlockKind::Summary, 20, {.subagent = unlogged})},
               {.parent = first});

        const Isolation isolation = isolationOf(t.snapshot(), t.trace().callsOf(firstBranch));
        QCOMPARE(isolation.mainOnly.peakWindow, 170);
        QCOMPARE(isolation.allAgents.processed(), 100 + 1000 + 500 + 170);
        QCOMPARE(isolation.find(whole)->ratio(), 20.0);
        QCOMPARE(isolation.find(silent)->state, SubagentState::ReportMissing);
        QCOMPARE(isolation.find(unlogged)->use.handedBack, 20);
        QVERIFY(!isolation.find(unlogged)->ratio());

        const AgentTimeline timeline = timelineAround(t.trace(), isolation, silent);
        QVERIFY(!timeline.length);
        QCOMPARE(timeline.lanes.size(), 3);
        QCOMPARE(timeline.bars.size(), 4);
        QCOMPARE(timeline.bars.back().from, 0.75);
    }

    void aTimelineCutsLongWaitsShort()
    {
        TraceBuilder t;
        const BlockId task = t.block(BlockKind::User, 10);
        const CallId first = t.call({task}, {.times = {.started = 1000, .ended = 2000}});
        const AgentId scout = t.recorder.add(Agent{"scout", mainAgent, first});
        t.call({task}, {.agent = scout, .role = CallRole::Subagent, .times = {.started = 900000, .ended = 904000}});
        const AgentTimeline timeline =
            timelineAround(t.trace(), isolationOf(t.snapshot(), t.trace().callsOf(firstBranch)), scout);
        QVERIFY(timeline.cutsIdleTime);
        QCOMPARE(timeline.length, 10000);
        QCOMPARE(timeline.bars.back().from, 0.6);
    }
};

WORKSET_TEST(IsolationTest)
#include "isolation_test.moc"
