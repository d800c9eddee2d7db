#include "core/lab/replay/cache_terms.h"
#include "core/lab/replay/volatile_lines.h"
#include "tests/replay/replays.h"

using namespace workset;
using namespace workset::testing;

namespace {

/// Reads each sample file, one twice, with a subagent in between, and ends with `answer`.
Snapshot sampleRun(const Strategy& strategy, const QString& answer = "Nothing found.")
{
    Rig rig;
    rig.setup().strategy = strategy;
    rig.run({reading("a.txt"), reading("b.txt"), replying({readCall("c.txt"), readCall("d.txt")}), delegating(),
             reading("e.txt"), reading("f.txt"), reading("a.txt"), reading("b.txt"), saying("Seen."), reading("e.txt"),
             reading("f.txt"), saying(answer)});
    return rig.journal().snapshot();
}

Snapshot replayed(const Snapshot& original, const ReplayTerms& terms)
{
    return must(replay(original, terms)).snapshot;
}

Snapshot chatWithClock()
{
    QStringList prompts;
    for (int second = 10; second < 15; ++second)
        prompts << longPrompt(QString("Time: 2026-03-04 10:20:%1").arg(second));
    return recordedChat(prompts);
}

} // namespace

class WhatIfTest : public QObject {
    Q_OBJECT
private slots:
    void unchangedGivesTheSameFigures_data()
    {
        QTest::addColumn<QString>("name");
        for (const QString& name : presetNames())
            QTest::newRow(qPrintable(name)) << name;
    }
    void unchangedGivesTheSameFigures()
    {
        QFETCH(QString, name);
        const Snapshot run = demoRun("demo:auth", preset(name).adjusted(400, false));
        QVERIFY(!run.trace.calls.empty());
        QCOMPARE(figureLines(savedAndOpened(replayed(run, {}).trace)), figureLines(run));
    }

    void unchangedSurvivesSummariesCardsAndAFullWindow_data()
    {
        QTest::addColumn<QString>("name");
        for (const char* name : {"jit", "offload", "masking", "summarise", "evidence"})
            QTest::newRow(name) << QString::fromLatin1(name);
    }
    void unchangedSurvivesSummariesCardsAndAFullWindow()
    {
        QFETCH(QString, name);
        Rig rig(name);
        rig.setup().seat.profile.window = 4400;
        if (auto& cards = rig.setup().strategy.pressure.cards)
            cards->minTokens = 400;
        std::vector<Exchange> replies;
        for (const char file : QByteArray("abcdefab"))
            replies.push_back(reading(file + QByteArray(".txt")));
        replies.push_back(saying());
        QCOMPARE(rig.run(replies), "answered");
        const Snapshot run = rig.journal().snapshot();
        QVERIFY(!run.trace.materials.empty());
        QCOMPARE(figureLines(replayed(run, {})), figureLines(run));
    }

    void unchangedKeepsEditsFailuresAndForks()
    {
        Rig rig;
        rig.setup().strategy = preset("jit").adjusted(1200, false);
        rig.play({reading("a.txt"), reading("b.txt"), reading("c.txt"), reading("d.txt")});
        must(rig.edit(rig.next(BlockKind::Pointer), BlockEdit::Restore));
        rig.play({{.fault = ModelFault::Other, .error = "Down."}, reading("e.txt"), reading("f.txt")});
        rig.journal().forkAt(CallId{3});
        rig.play({reading("f.txt"), reading("e.txt"), saying()});
        const Snapshot run = rig.journal().snapshot();
        QCOMPARE(run.trace.branches.size(), 2);
        QCOMPARE(figureLines(replayed(run, {})), figureLines(run));
        QCOMPARE(replayed(run, {}).trace.latestBranch(), run.trace.latestBranch());
    }

    void anotherBudgetAgreesWithARealRunUnderIt_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<int>("from");
        QTest::addColumn<int>("to");
        QTest::newRow("smaller") << "jit" << 20000 << 1500;
        QTest::newRow("larger") << "jit" << 800 << 2500;
        QTest::newRow("so large that nothing leaves") << "jit" << 800 << 20000;
        QTest::newRow("with descriptions") << "offload" << 20000 << 1500;
    }
    void anotherBudgetAgreesWithARealRunUnderIt()
    {
        QFETCH(QString, name);
        QFETCH(int, from);
        QFETCH(int, to);
        const Snapshot original = sampleRun(preset(name).adjusted(from, false));
        const Snapshot real = sampleRun(preset(name).adjusted(to, false));
        QVERIFY(figureLines(real) != figureLines(original));
        QCOMPARE(figureLines(savedAndOpened(replayed(original, {.offloadBudget = to}).trace)), figureLines(real));
    }

    void otherMarksAndLifetimeAgreeWithARealRun()
    {
        const Snapshot original = sampleRun(preset("eager"));
        Strategy other = preset("eager");
        other.cache.marks = {MarkPlace::Tools, MarkPlace::Preload};
        other.cache.ttlSeconds = 3600;
        const Snapshot real = sampleRun(other);
        QVERIFY(figureLines(real) != figureLines(original));
        QCOMPARE(figureLines(replayed(original, {.marks = other.cache.marks, .lifetimeSeconds = 3600})),
                 figureLines(real));
    }

    void anotherProfileAgreesWithARealRun()
    {
        const Profile claude = must(ProfileLibrary().find("claude-sonnet-4"));
        const auto runUnder = [](const Profile& profile) {
            Rig rig;
            rig.setup().seat.profile = profile;
            rig.run({reading("a.txt"), reading("b.txt"), saying()});
            return Snapshot(rig.journal().snapshot());
        };
        QCOMPARE(figureLines(replayed(runUnder(offlineSetup("jit").seat.profile), {.profile = claude})),
                 figureLines(runUnder(claude)));
    }

    void pricesChangeOnlyTheCost()
    {
        const Snapshot original = sampleRun(preset("jit"));
        const Totals before = totalsOfAll(original);
        const Snapshot after = replayed(original, {.prices = must(parsePriceChange("cache_read=1.1"))});
        QCOMPARE(totalsOfAll(after).cacheRead, before.cacheRead);
        QCOMPARE(*totalsOfAll(after).cost - *before.cost, double(before.cacheRead) / 1e6);
        QCOMPARE(after.profileOf(CallId{0}).name, "classroom (changed)");
    }

    void aLongerLifetimeBridgesPauses()
    {
        const Snapshot slow = recordedChat(QStringList(4, longPrompt({})), 600000);
        QCOMPARE(totalsOfAll(slow).cacheRead, 0);
        const Snapshot kept = replayed(slow, {.lifetimeSeconds = 3600});
        QCOMPARE(kept.figures[CallId{3}].simulated.read, slow.figures[CallId{2}].window);
        QCOMPARE(kept.figures[CallId{0}].simulated.writeLong, slow.figures[CallId{0}].window);
        QCOMPARE(totalsOfAll(replayed(recordedChat(QStringList(4, longPrompt({}))), {.lifetimeSeconds = 5})).cacheRead,
                 0);
    }

    void flagsWhatAReplyUsedAndWouldHaveLacked()
    {
        const Replay cited = must(replay(sampleRun(preset("jit"), "It is in a.txt:7."), {.offloadBudget = 800}));
        QCOMPARE(cited.lacks.size(), 1);
        QCOMPARE(cited.lacks[0].call, cited.snapshot.trace.calls.lastId());
        QCOMPARE(cited.lacks[0].evidence, "a.txt:7");
        VERIFY_CONTAINS(warningsOf(cited.snapshot.trace, firstBranch).join(u'\n'), "would have lacked read a.txt");
        // The latest result is still there.
        QVERIFY(must(replay(sampleRun(preset("jit"), "It is in f.txt:7."), {.offloadBudget = 800})).lacks.empty());

        Rig rig;
        rig.folder.write("a.txt", "retryLimit = 3\n" + QByteArray("filler text\n").repeated(100));
        rig.run({reading("a.txt"), reading("b.txt"), reading("c.txt"), saying("Raise retryLimit.")});
        const Replay named = must(replay(rig.journal().snapshot(), {.offloadBudget = 800}));
        QCOMPARE(named.lacks.size(), 1);
        QCOMPARE(named.lacks[0].evidence, "retryLimit");
    }

    void aSearchHitThatWasAlsoReadIsNotLacked()
    {
        const Replay after = must(replay(demoRun("demo:auth", preset("jit")), {.offloadBudget = 300}));
        QVERIFY(countOfRule(after.snapshot, after.snapshot.trace.calls.lastId(), Rule::OverBudget) > 0);
        for (const LackedContent& lack : after.lacks)
            QVERIFY2(!lack.evidence.contains("redirect.ts:26"), qPrintable(lack.evidence));
    }

    void offloadsInARecording()
    {
        const Snapshot original = recordedChat(QStringList(6, longPrompt({})));
        const Snapshot after = savedAndOpened(replayed(original, {.offloadBudget = 1200}).trace);
        QCOMPARE(countOfRule(after, CallId{2}, Rule::OverBudget), 0);
        QCOMPARE(countOfRule(after, CallId{3}, Rule::OverBudget), 2);
        QVERIFY(after.figures[CallId{5}].window < original.figures[CallId{5}].window - 1000);
    }

    void findsAndMovesAVolatileLine()
    {
        const Snapshot original = chatWithClock();
        const std::vector<VolatileLine> lines = findVolatileLines(original.trace);
        QCOMPARE(lines.size(), 1);
        QCOMPARE(lines[0].after, "Time: 2026-03-04 10:20:11");
        QCOMPARE(lines[0].changes, 4);
        QCOMPARE(totalsOfAll(original).cacheRead, 0);

        const Snapshot moved = savedAndOpened(replayed(original, {.movesAllVolatile = true}).trace);
        for (CallId id{1}; moved.figures.contains(id); ++id.value)
            QCOMPARE(moved.figures[id].simulated.read, moved.figures[CallId{id.value - 1}].window);
        const Request last = requestOf(moved.trace, moved.trace.calls[CallId{4}], moved.trace.windowOf(CallId{4}));
        QVERIFY(!last.system[0].content.bytes().contains("Time:"));
        QCOMPARE(last.messages.back().parts.back().content.bytes(), "Time: 2026-03-04 10:20:14\n");
        QCOMPARE(figureLines(replayed(original, {.movedTexts = {"Time: "}})), figureLines(moved));
        QVERIFY(findVolatileLines(sampleRun(preset("jit").adjusted(800, false)).trace).empty());
    }

    void setsTheReportedBesideTwoSimulations()
    {
        Trace trace = chatWithClock().trace;
        for (CallId id{0}; trace.calls.contains(id); ++id.value)
            trace.calls.edit(id).reported = Usage{.fresh = 900 + 600 * id.value, .cacheRead = 400, .output = 70};
        const ScratchFolder traces;
        Laboratory lab({.traceFolder = traces.path()});
        const LabResult same = must(whatIf(lab, must(analyse(trace)), {}));
        VERIFY_CONTAINS(same.verdict, "exactly as it ran");
        QCOMPARE(textIn(same, "totals", 0, "cache_basis"), "reported");
        QCOMPARE(numberIn(same, "totals", 0, "hit_rate"), 100.0 * 2000 / 12500);
        QCOMPARE(textIn(same, "totals", 2, "cache_basis"), "simulated");
        QCOMPARE(numberIn(same, "totals", 2, "processed"), 12500);
        QCOMPARE(numberIn(same, "totals", 3, "cost_usd"), 0);

        const LabResult moved = must(whatIf(lab, must(analyse(trace)), {.movedLines = {0}}));
        QVERIFY(numberIn(moved, "totals", 3, "cost_usd") < 0);
        QCOMPARE(moved.warnings, QStringList());
        const Snapshot opened = must(analyse(must(readTrace(moved.tables[0].rows[2].trace))));
        QCOMPARE(*totalsOfAll(opened).cost, numberIn(moved, "totals", 2, "cost_usd"));
        QVERIFY(!opened.trace.calls[CallId{0}].reported);
    }

    void badTermsNameTheirCause()
    {
        const Snapshot run = chatWithClock();
        VERIFY_CONTAINS(errorOf(replay(run, {.movedTexts = {"no such line"}})), "no such line");
        VERIFY_CONTAINS(errorOf(replay(run, {.movedLines = {1}})), "no volatile line 2");
        VERIFY_CONTAINS(errorOf(replay(run, {.profile = Profile{.name = "bare"}, .prices = {.input = 1}})),
                        "no prices");
        VERIFY_CONTAINS(errorOf(parsePriceChange("input=nan")), "input=nan");
        VERIFY_CONTAINS(errorOf(parseKeys<MarkPlace>("system,first")), "first");
        VERIFY_CONTAINS(errorOf(parseLifetime("0s")), "0s");
        QCOMPARE(must(parseLifetimes("90, 5m,1 h")), (std::vector{90, 300, 3600}));
        Laboratory lab({});
        VERIFY_CONTAINS(errorOf(whatIf(lab, {}, {})), "nothing to replay");
    }
};

WORKSET_TEST(WhatIfTest)
#include "what_if_test.moc"
