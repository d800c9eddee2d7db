#include "core/analysis/isolation.h"
#include "core/models/human/hand_command.h"
#include "core/trace/trace_file.h"
#include "tests/agent/rig.h"

using namespace workset;
using namespace workset::testing;

namespace {

Exchange delegatingTo(int subagents)
{
    return replying(std::vector(size_t(subagents), delegating().reply.parts[0]));
}

Exchange askingAbout(const QByteArray& sources)
{
    return replying({toolCallPart("explore", "{\"task\": \"Which animal?\", \"sources\": \"" + sources + "\"}")});
}

Exchange restoring(const QByteArray& id)
{
    return replying({toolCallPart("restore", "{\"id\": \"" + id + "\"}")});
}

/// The last thing that the model was told.
Part lastTold(const Rig& rig)
{
    return rig.model->requests.back().messages.back().parts.back();
}

/// The most subagents that were between their first call's start and their last call's end at one time.
qsizetype mostAtOnce(const Trace& trace)
{
    std::map<AgentId, std::pair<Millis, Millis>> lives;
    for (const Call& call : trace.calls) {
        if (call.agent != mainAgent)
            lives.try_emplace(call.agent, call.times.started.value(), 0).first->second.second =
                call.times.ended.value();
    }
    qsizetype most = 0;
    for (const auto& one : lives) {
        most = std::max<qsizetype>(most, std::ranges::count_if(lives, [&](const auto& other) {
                                       return other.second.first <= one.second.first &&
                                              one.second.first < other.second.second;
                                   }));
    }
    return most;
}

/// Four subagents of which the second is slow.
std::vector<ScriptLine> teamScript()
{
    std::vector<ScriptLine> lines;
    const auto add = [&](const QString& agent, const std::vector<Exchange>& replies) {
        for (const Exchange& reply : replies)
            lines.push_back({reply.reply, agent});
    };
    add("main", {delegatingTo(4), saying()});
    add("explore-1", {reading("a.txt"), saying("See a.txt:1.")});
    add("explore-2", {reading("b.txt"), reading("c.txt"), reading("d.txt"), saying("See d.txt:2.")});
    add("explore-3", {saying("Nothing.")});
    add("explore-4", {reading("e.txt"), saying("See e.txt:3.")});
    return lines;
}

} // namespace

class SubagentsTest : public QObject {
    Q_OBJECT
private slots:
    void offlineSubagentsOverlapUpToTheLimit()
    {
        Millis longer = std::numeric_limits<Millis>::max();
        for (const int limit : {1, 2, 4}) {
            Rig rig;
            rig.setup().strategy.subagent.parallel = limit;
            rig.setup().seat.model = std::make_shared<ScriptedModel>(teamScript());
            QCOMPARE(rig.run(), "answered");
            QCOMPARE(mostAtOnce(rig.trace()), limit);
            Millis started = 0;
            const Millis answered = rig.trace().calls[rig.lastCall()].times.started.value();
            for (const Call& call : rig.trace().calls) {
                QVERIFY(std::exchange(started, call.times.started.value()) <= call.times.started);
                QVERIFY(call.agent == mainAgent || call.times.ended < answered);
            }
            QVERIFY(std::exchange(longer, answered) > answered);
        }
    }

    void aParallelRunResumesFromEverySaveAndForksAtEveryCall()
    {
        Rig rig;
        rig.setup().strategy.subagent.parallel = 2;
        rig.setup().seat.model = std::make_shared<ScriptedModel>(teamScript());
        std::vector<Trace> saves;
        rig.session.onChange([&] { saves.push_back(rig.journal().snapshot().trace); });
        QCOMPARE(rig.run(), "answered");

        const ScratchFolder files;
        const auto resumed = [&](const Trace& saved, CallId from) {
            std::vector<ScriptLine> lines = teamScript();
            for (CallId id{0}; id < from; ++id.value)
                lines.erase(std::ranges::find(lines, saved.agents[saved.calls[id].agent].name, &ScriptLine::agent));
            Setup setup = rig.setup();
            setup.seat.model = std::make_shared<ScriptedModel>(lines);
            must(writeTrace(saved, files.path("run.workset")));
            return must(Session::resume(must(readTrace(files.path("run.workset"))), rig.session.workspace(), setup));
        };
        for (const Trace& saved : saves) {
            Session session = resumed(saved, saved.calls.nextId());
            QCOMPARE(session.run().why.rule, Rule::Answered);
            QCOMPARE(reportJson(session.journal().snapshot(), firstBranch, true).dump(), rig.report().dump());
            QVERIFY(session.journal().trace().calls[rig.lastCall()].times == rig.trace().calls[rig.lastCall()].times);
        }
        for (CallId id{0}; rig.trace().calls.contains(id); ++id.value) {
            Session session = resumed(rig.trace(), {});
            session.setup().seat.model = std::make_shared<ScriptedModel>(
                std::vector{delegatingTo(2).reply, saying().reply, saying().reply, saying().reply});
            session.journal().forkAt(id);
            QCOMPARE(session.run().why.rule, Rule::Answered);
            QCOMPARE(session.journal().trace().calls.size(), rig.trace().calls.size() + 4);
        }
    }

    void whatAReportCitesIsSavedForTheParent()
    {
        Rig rig;
        rig.run({delegating(), reading("a.txt"), reading("b.txt"), saying("It is at b.txt:7."), restoring("S-01"),
                 saying()});
        const std::vector<Request>& requests = rig.model->requests;
        const QByteArray report = requests[4].messages.back().parts[0].content.bytes();
        QVERIFY(report.startsWith("[Unchecked report from explore-1]\nIt is at b.txt:7.\n"));
        VERIFY_CONTAINS(report, "[S-01: read b.txt");
        QCOMPARE(rig.trace().materials.size(), 1);
        QCOMPARE(lastTold(rig).content.bytes(), requests[3].messages.back().parts[0].content.bytes());

        // The details go with the report: not onto a branch without it, and not after the user has dropped it.
        must(rig.session.say("Again."));
        must(rig.edit(rig.next(BlockKind::Summary), BlockEdit::Drop));
        rig.run({restoring("S-01"), saying()});
        QVERIFY(lastTold(rig).isError);
        must(undoEdit(rig.journal()));
        must(rig.session.say("Once more."));
        rig.run({restoring("S-01"), saying()});
        QVERIFY(!lastTold(rig).isError);
        rig.journal().forkAt(CallId{0});
        rig.run({restoring("S-01"), saying()});
        QVERIFY(lastTold(rig).isError);
    }

    void aLongReportIsCutToSizeAndSavedWhole()
    {
        Rig rig;
        const QString report = "See a.txt:1." + QString(" dog").repeated(3000);
        rig.run({delegating(), reading("a.txt"), saying(report), restoring("S-02"), saying()});
        const qint64 handedBack = rig.report()["agents"].at(1)["handed_back"].integer().value();
        QVERIFY(handedBack > 1450 && handedBack < 1550);
        QCOMPARE(lastTold(rig).content.bytes(), report.toUtf8());
    }

    void aSingleCallSeesOnlyItsSourcesAndHasNoTools()
    {
        Rig rig;
        rig.play({reading("a.txt")});
        must(rig.edit(rig.next(BlockKind::Result), BlockEdit::Offload));
        QCOMPARE(rig.run({askingAbout("s-1, b.txt:3-4"), saying("Cats (S-01), also at b.txt:4."), saying()}),
                 "answered");
        const Request& asked = rig.model->requests[2];
        QVERIFY(asked.tools.empty());
        QCOMPARE(asked.messages.size(), 1);
        const std::vector<Part>& parts = asked.messages[0].parts;
        QCOMPARE(parts.size(), 3);
        QVERIFY(parts[0].content.bytes().startsWith("<source id=\"S-01\""));
        QCOMPARE(parts[1].content.bytes().count("b cat"), 2);
        QCOMPARE(parts[2].content.bytes(), "Which animal?");
        VERIFY_CONTAINS(lastTold(rig).content.bytes(), "[S-01: read a.txt");
        VERIFY_CONTAINS(lastTold(rig).content.bytes(), "[S-02: b.txt 3-4]");
    }

    void aSingleCallThatAsksForToolsGetsNoSecond()
    {
        Rig rig;
        QCOMPARE(rig.run({askingAbout("a.txt"), reading("b.txt"), saying()}), "answered");
        VERIFY_CONTAINS(lastTold(rig).content.bytes(), "without a report");
    }

    void badSourcesStartNothing_data()
    {
        QTest::addColumn<QByteArray>("message");
        QTest::newRow("S-09") << QByteArray("no text material S-09");
        QTest::newRow("../a.txt") << QByteArray("no file of the workspace");
        QTest::newRow("a.txt:41-50") << QByteArray("has lines 1-40");
        QTest::newRow("a.txt:9-2") << QByteArray("has lines 1-40");
        QTest::newRow("a.txt,b.txt,c.txt,d.txt,e.txt,f.txt") << QByteArray("Name fewer sources");
    }
    void badSourcesStartNothing()
    {
        QFETCH(QByteArray, message);
        Rig rig;
        rig.setup().seat.profile.window = 2500;
        rig.setup().seat.profile.maxOutput = 100;
        QCOMPARE(rig.run({askingAbout(QTest::currentDataTag()), saying()}), "answered");
        QVERIFY(lastTold(rig).isError);
        VERIFY_CONTAINS(lastTold(rig).content.bytes(), message);
        QCOMPARE(rig.trace().agents.size(), 1);
    }

    void sourcesCanBeNamedByHand()
    {
        const std::vector tools{toolDefinition("explore", {})};
        QCOMPARE(must(parseHandCommand("explore who says so sources=a.txt,S-01", tools)).parts[0].content.bytes(),
                 "{\"task\":\"who says so\",\"sources\":\"a.txt,S-01\"}");
    }

    void subagentsNestToTheDepthLimit()
    {
        Rig rig;
        rig.setup().strategy.subagent.maxDepth = 2;
        QCOMPARE(rig.run({delegating(), delegating(), delegating(), saying("Deep."), saying("Middle."), saying()}),
                 "answered");
        QCOMPARE(rig.trace().agents.size(), 3);
        VERIFY_CONTAINS(rig.model->requests[3].messages.back().parts[0].content.bytes(), "cannot start another");
        VERIFY_CONTAINS(rig.model->requests[4].messages.back().parts[0].content.bytes(), "Deep.");
        VERIFY_CONTAINS(lastTold(rig).content.bytes(), "Middle.");
    }

    void aSubagentOverItsBudgetIsAResult()
    {
        Rig rig;
        rig.play({delegating(), reading("a.txt")});
        rig.setup().strategy.subagent.tokenBudget = 2 * rig.figures().window;
        QCOMPARE(rig.run({saying()}), "answered");
        VERIFY_CONTAINS(lastTold(rig).content.bytes(), "(token budget)");
        VERIFY_CONTAINS(rig.report()["warnings"].at(0).string(), "over its budget");
    }

    void cancellingEndsASubagentAndThoseBelowIt()
    {
        Rig rig;
        rig.setup().strategy.subagent.maxDepth = 2;
        rig.play({delegatingTo(2), delegating()});
        rig.session.cancel(AgentId{1});
        QCOMPARE(rig.run({saying("Second."), saying()}), "answered");
        std::vector<SubagentState> states;
        const Isolation isolation = isolationOf(rig.journal().snapshot(), rig.trace().callsOf(firstBranch));
        for (const IsolatedWork& work : isolation.subagents)
            states.push_back(work.state);
        QCOMPARE(states, (std::vector{SubagentState::Cancelled, SubagentState::Reported, SubagentState::Cancelled}));
        VERIFY_CONTAINS(rig.model->requests.back().messages.back().parts[0].content.bytes(), "the user cancelled it");
    }

    void aSubagentHasItsOwnModelAndStrategy()
    {
        Rig rig;
        rig.setup().seat.name = "script";
        rig.setup().strategy.subagent.model = "explorer";
        rig.setup().strategy.subagent.strategy = "eager";
        QCOMPARE(rig.run({delegating(), saying()}), "answered");
        QCOMPARE(rig.model->requests.size(), 2);
        QCOMPARE(rig.trace().calls[CallId{1}].model, "explorer");
        QCOMPARE(rig.trace().strategyNameOf(CallId{1}), "eager");
        // The user agreed to what the run's strategy sends, so no other may preload files.
        QCOMPARE(rig.journal().snapshot().figures[CallId{1}].admitted, 0);
    }

    void aStrategyCannotNameAnotherHostOrAFile()
    {
        Rig rig;
        for (const QString& model : QStringList{"anthropic:claude-haiku-4-5", "script:" + rig.folder.path("a.txt")}) {
            rig.setup().strategy.subagent.model = model;
            VERIFY_CONTAINS(errorOf(rig.session.say("Go.")), "subagent.model");
        }
        rig.run({delegating(), saying()});
        VERIFY_CONTAINS(lastTold(rig).content.bytes(), "neither explorer nor a model on the endpoint");
        rig.setup().strategy.subagent = {.strategy = rig.folder.path("a.txt")};
        VERIFY_CONTAINS(errorOf(rig.session.say("Go.")), "subagent.strategy: expected one of");
    }
};

WORKSET_TEST(SubagentsTest)
#include "subagents_test.moc"
