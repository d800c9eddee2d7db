#include "core/analysis/findings/finding.h"
#include "core/capture/import/importer.h"
#include "core/capture/proxy/recording_proxy.h"
#include "core/lab/replay/replay.h"
#include "core/trace/records.h"
#include "core/trace/trace_file.h"
#include "core/workspace/demos.h"
#include "tests/agent/rig.h"
#include "tests/language/masked_language.h"
#include "tests/loopback/server.h"

#include <QSignalSpy>
#include <QTcpSocket>

using namespace workset;
using namespace workset::testing;

namespace {

/// Where the traces first differ, or nothing. The blocks and calls hold every request.
QString differenceOf(const Trace& english, const Trace& chinese)
{
    QString difference;
    forEachTable(english, [&](const char* name, auto table, const auto& rows) {
        if (difference.isEmpty() && !std::ranges::equal(rows, chinese.*table))
            difference = QString::fromLatin1(name);
    });
    return difference;
}

/// The titles, reasons, warnings and findings of a trace, without what they quote from blocks.
QStringList wordingOf(const Trace& trace)
{
    QStringList texts = warningsOf(trace, trace.latestBranch());
    for (const Block& block : trace.blocks) {
        texts += describe(block.why);
        const bool isQuotation = block.isError || (block.origin.label.isEmpty() && block.kind != BlockKind::System);
        texts += isQuotation ? QString() : titleOf(block);
    }
    for (const Call& call : trace.calls) {
        for (const Decision& decision : call.decisions)
            texts += describe(decision.why);
    }
    for (const Event& event : trace.events)
        texts += describe(event.why);
    const Snapshot snapshot = must(analyse(trace));
    for (const Finding& finding : findingsOf(snapshot, trace.callsOf(trace.latestBranch()))) {
        const FindingText text = describeFinding(snapshot, finding);
        const QString details = QString(text.details).remove(QRegularExpression("“[^”]*”"));
        texts += {text.headline, details, text.remedy, describeStake(finding)};
    }
    return texts;
}

/// The texts with a word in plain letters that is none of the run's own names, paths and arguments.
QStringList englishIn(const Trace& trace, QString names)
{
    for (const Block& block : trace.blocks)
        names += u' ' + block.origin.toolName + u' ' +
                 QString::fromUtf8(block.kind == BlockKind::ToolCall ? block.content.bytes() : QByteArray());
    for (const WorkspaceListing& listing : trace.listings) {
        for (const FileEntry& file : listing.files)
            names += u' ' + file.path;
    }
    QStringList found;
    for (const QString& text : wordingOf(trace)) {
        for (const QRegularExpressionMatch& word : QRegularExpression("[A-Za-z]{2,}").globalMatch(text)) {
            // A title may end in the middle of a word.
            const QString end = text.mid(word.capturedEnd(), 1) == "…" ? QString() : QString("(?![a-z])");
            if (!names.contains(QRegularExpression(word.captured() + end)))
                found += word.captured() + " in " + text;
        }
    }
    found.removeDuplicates();
    return found;
}

bool hasBlockUnder(const Trace& trace, Rule why)
{
    return std::ranges::any_of(trace.blocks, [&](const Block& block) { return block.why.rule == why; });
}

Trace explorerRun(const QString& source, const QString& strategy, std::optional<Tokens> window)
{
    const ScratchFolder notes;
    Setup setup{preset(strategy), must(makeSeat({.window = window}, ProfileLibrary()))};
    setup.notesHome = notes.path();
    Session session(must(Workspace::open(source)), setup);
    must(session.say(findDemo(source)->taskEnglish));
    session.run();
    return session.journal().trace();
}

/// An instruction file with a missing import, tools that fail, the user's edits, and a script that runs out.
Trace troubledRun(const ScratchFolder& folder)
{
    const ScratchFolder notes;
    Setup setup = offlineSetup("hybrid");
    setup.notesHome = notes.path();
    setup.seat.model = std::make_shared<ScriptedModel>(std::vector{
        replying({toolCallPart("glob", R"({"pattern": "{a"})"), toolCallPart("history", R"({"action": "log"})"),
                  toolCallPart("grep", R"({"pattern": "cat", "limit": "many"})"), toolCallPart("grep", "{")})
            .reply,
        replying({readCall("a.txt"), toolCallPart("grep", R"({"pattern": "cat"})")}).reply, reading("b.txt").reply});
    Session session(must(Workspace::open(folder.path())), setup);
    must(session.say("/nothing Find the cat."));
    for (int call = 0; call < 3; ++call)
        session.step();
    Journal& journal = session.journal();
    std::vector<BlockId> results;
    for (const Slot& slot : journal.trace().windowOf(journal.trace().calls.lastId())) {
        if (const Block& block = journal.trace().blocks[slot.block]; block.kind == BlockKind::Result && !block.isError)
            results.push_back(slot.block);
    }
    for (const auto& [block, edit] :
         {std::pair(results.front(), BlockEdit::Offload), {results.back(), BlockEdit::Drop}})
        must(editBlock(journal, {block, journal.trace().blocks[block]}, edit, Meter(setup.seat.profile.tokens)));
    session.run();
    return journal.trace();
}

QByteArray damagedLog()
{
    return QByteArray(
               R"({'type':'user','uuid':'u','parentUuid':null,'sessionId':'s','version':'2.0.0','timestamp':'2026-01-01T00:00:00Z','message':{'role':'user','content':'你好'}}
{'type':'assistant','uuid':'a','parentUuid':'u','sessionId':'s','timestamp':'2026-01-01T00:00:01Z','message':{'id':'m','role':'assistant','model':'claude-haiku-4-5','stop_reason':'end_turn','content':[{'type':'text','text':'好'}],'usage':{'input_tokens':9000,'output_tokens':5}}}
broken
{'type':'zebra'}
{'type':'zebra'}
)")
        .replace('\'', '"');
}

} // namespace

class RecordsTest : public QObject {
    Q_OBJECT

    const SampleFolder m_folder;

private slots:
    void initTestCase() { m_folder.write("CLAUDE.md", "See @gone.md\n"); }

    void aRunIsTheSameInBothLanguagesAndReadsInTheOther_data()
    {
        QTest::addColumn<QString>("source");
        QTest::addColumn<QString>("strategy");
        QTest::addColumn<int>("window");
        // The rule that shows that the run has been through the stage in question.
        QTest::addColumn<Rule>("stage");
        const auto row = [](const char* source, const char* strategy, int window, Rule stage) {
            QTest::newRow(strategy) << QString::fromLatin1(source) << QString::fromLatin1(strategy) << window << stage;
        };
        row("demo:shop", "jit", 0, Rule::SubagentReport);
        row("demo:shop", "eager", 20'000, Rule::LeftOutNote);
        row("demo:auth", "rag", 0, Rule::RetrievedChunk);
        row("demo:auth", "semantic", 0, Rule::ModelAsked);
        row("demo:auth", "repo-map", 0, Rule::RepoMap);
        row("demo:auth", "tiered", 0, Rule::TierOverview);
        row("demo:auth", "stable-prefix", 0, Rule::ModelAsked);
        row("demo:research", "summarise", 10'000, Rule::SummarisedByExtraction);
        row("demo:research", "evidence", 10'000, Rule::CardedByExtraction);
        row("demo:research", "masking", 10'000, Rule::ModelAsked);
    }
    void aRunIsTheSameInBothLanguagesAndReadsInTheOther()
    {
        QFETCH(QString, source);
        QFETCH(QString, strategy);
        QFETCH(int, window);
        QFETCH(Rule, stage);
        const auto run = [&] {
            return explorerRun(source, strategy, window ? std::optional<Tokens>(window) : std::nullopt);
        };
        const Trace english = run();
        QVERIFY(hasBlockUnder(english, stage));
        const MaskedInterface chinese;
        QCOMPARE(differenceOf(english, run()), QString());
        QCOMPARE(englishIn(english, "explore-1 left-out").join(u'\n'), QString());
    }

    void errorsAndEditsAreTheSameInBothLanguagesAndReadInTheOther()
    {
        const Trace english = troubledRun(m_folder);
        QCOMPARE(std::ranges::count(english.blocks, true, &Block::isError), 4);
        QVERIFY(hasBlockUnder(english, Rule::UserOffloaded) && hasBlockUnder(english, Rule::UserDropped));
        QCOMPARE(english.outcomeOf(firstBranch).rule, Rule::ModelError);
        VERIFY_CONTAINS(wordingOf(english), "gone.md was not loaded: there is no such file");
        const MaskedInterface chinese;
        QCOMPARE(differenceOf(english, troubledRun(m_folder)), QString());
        QCOMPARE(englishIn(english, "gone.md nothing").join(u'\n'), QString());
    }

    void aReplayIsTheSameInBothLanguages()
    {
        const Snapshot original = must(analyse(explorerRun("demo:auth", "jit", {})));
        const ReplayTerms terms{.offloadBudget = 100, .lifetimeSeconds = 3600};
        const Trace english = must(replay(original, terms)).snapshot.trace;
        QVERIFY(hasBlockUnder(english, Rule::OverBudget));
        QCOMPARE(differenceOf(original.trace, english), "blocks");
        const MaskedInterface chinese;
        QCOMPARE(differenceOf(english, must(replay(original, terms)).snapshot.trace), QString());
        VERIFY_CONTAINS(wordingOf(english).join(u'\n'), MaskedInterface::masked("offload budget 100"));
    }

    void aLogIsTheSameInBothLanguagesAndReadsInTheOther()
    {
        const ScratchFolder folder;
        const QString path = folder.write("log.jsonl", damagedLog());
        const Trace english = must(loadTrace(path));
        QVERIFY(hasBlockUnder(english, Rule::NotInLog));
        QCOMPARE(warningsOf(english, firstBranch).size(), 2);
        const MaskedInterface chinese;
        QCOMPARE(differenceOf(english, must(loadTrace(path))), QString());
        QCOMPARE(englishIn(english, "zebra").join(u'\n'), QString());
    }

    void aServersRefusalIsStoredInEnglishAndKeepsItsOwnWords()
    {
        const LoopbackServer server({errorAnswer(Api::Chat, 403, "Go away")});
        const MaskedInterface chinese;
        const ModelChoice model{.model = "chat:any", .baseUrl = server.baseUrl(Api::Chat).toString(), .window = 8000};
        Session session(must(Workspace::open(m_folder.path())),
                        {preset("jit"), must(makeSeat(model, ProfileLibrary()))});
        must(session.say("Find the cat."));
        const QString shown = describe(session.run().why);
        VERIFY_CONTAINS(session.journal().trace().calls[CallId{0}].error, " denied access (HTTP 403: Go away). Check");
        VERIFY_CONTAINS(shown, MaskedInterface::masked(" denied access") + " (HTTP 403: Go away). " +
                                   MaskedInterface::masked("Check what your key and account may use."));
    }

    void theProxyRecordsInEnglishAndTellsInChinese()
    {
        const ScratchFolder folder;
        const LoopbackServer upstream({jsonAnswer("{}")});
        const MaskedInterface chinese;
        const auto proxy =
            must(RecordingProxy::start({.source = upstream.url(), .tracePath = folder.path("a.workset")}));
        const QSignalSpy notices(proxy.get(), &RecordingProxy::noticed);
        const QSignalSpy stops(proxy.get(), &RecordingProxy::stopped);
        QTcpSocket harness;
        harness.connectToHost(QHostAddress::LocalHost, proxy->port());
        harness.write("POST /v1/messages HTTP/1.1\r\nHost: localhost\r\nContent-Length: 0\r\n\r\n");
        QTRY_COMPARE(notices.size(), 1);
        QCOMPARE(notices.first().first().toString(),
                 MaskedInterface::masked("request 1：a request was skipped: it has no body"));
        proxy->stop();
        QTRY_COMPARE(stops.size(), 1);
        const Trace saved = must(readTrace(folder.path("a.workset")));
        const WordingIn english(Language::English);
        QCOMPARE(warningsOf(saved, firstBranch), QStringList("request 1: a request was skipped: it has no body"));
    }
};

WORKSET_TEST(RecordsTest)
#include "records_test.moc"
