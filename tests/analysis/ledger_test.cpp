#include "core/analysis/cache_break.h"
#include "core/analysis/report.h"
#include "tests/analysis/trace_builder.h"

using namespace workset;
using namespace workset::testing;

namespace {

/// "cause lost", then "@block+offset" where the break has a place.
QString lastBreak(const TraceBuilder& t)
{
    const Json broken = reportJson(t.snapshot(), firstBranch, false)["calls"].items().back()["cache_break"];
    if (broken.isNull())
        return "none";
    const QByteArray place = " @" + broken["block"].dump() + '+' + broken["offset"].dump();
    return QString::fromUtf8(broken["cause"].utf8() + ' ' + broken["tokens"].dump() +
                             (broken["block"].isNull() ? QByteArray() : place));
}

} // namespace

class LedgerTest : public QObject {
    Q_OBJECT
private slots:
    void aWindowIsTheSumOfItsBlocks()
    {
        TraceBuilder t;
        t.profile.tokens = {
            .exact = true, .perRequest = 3, .perMessage = 4, .toolsPreamble = 9, .perTool = 2, .perToolPart = 5};
        const Origin tool{.toolCallId = "1", .toolName = "read"};
        const CallId call = t.call({t.block(BlockKind::Tools, 10), t.block(BlockKind::System, 20),
                                    t.block(BlockKind::ToolCall, 6, tool), t.block(BlockKind::Result, 30, tool)});
        QCOMPARE(t.snapshot().sizesOf(call), (std::vector<Tokens>{3 + 9 + 4 + 12, 4 + 20, 4 + 5 + 1 + 6, 4 + 5 + 30}));
        QCOMPARE(t.lastFigures().window, 107);
        QCOMPARE(t.lastFigures().windowBasis, Basis::Counted);
        QCOMPARE(tokensByKind(t.snapshot(), call)[size_t(BlockKind::System)], 24);

        t.call({t.block(BlockKind::User, Content::image("png", "image/png", {1000, 1000}))});
        QCOMPARE(t.lastFigures().window, 1296 + 3 + 4);
        QCOMPARE(t.lastFigures().windowBasis, Basis::Estimated);
    }

    void aCountThatTheServerLeftOutIsNotReportedAsZero()
    {
        TraceBuilder t;
        const auto leftOutOf = [&](const Usage& usage) {
            t.call({t.block(BlockKind::User, 10)}, {.reply = {t.block(BlockKind::Assistant, 7)}, .reported = usage});
            return reportJson(t.snapshot(), firstBranch, false)["calls"]
                .items()
                .back()["reported"]["not_reported"]
                .dump();
        };
        QCOMPARE(leftOutOf({.fresh = 12, .cacheWrite = 0, .cacheRead = 0}), R"(["output"])");
        QCOMPARE(t.lastFigures().usage.output, 7);
        QCOMPARE(t.lastFigures().outputBasis, Basis::Counted);
        QCOMPARE(t.lastFigures().windowBasis, Basis::Reported);

        QCOMPARE(leftOutOf({.output = 8}), R"(["fresh","cache_write","cache_read"])");
        QCOMPARE(t.lastFigures().window, 10);
        QCOMPARE(t.lastFigures().windowBasis, Basis::Counted);
    }

    void carryingCountsOnceAndReadingAgainCountsAgain()
    {
        TraceBuilder t;
        std::vector window{t.block(BlockKind::System, 100), t.block(BlockKind::Instructions, 50),
                           t.block(BlockKind::User, 10)};
        t.call(window, {.reply = {t.block(BlockKind::ToolCall, 5)}});
        window.push_back(t.block(BlockKind::Result, 200));
        t.call(window, {.reply = {t.block(BlockKind::ToolCall, 5)}});
        window.push_back(t.block(BlockKind::Result, 200));
        t.call(window, {.reply = {t.block(BlockKind::Assistant, 20)}});

        const Totals totals = t.totals();
        QCOMPARE(totals.admitted, 50 + 200 + 200);
        QCOMPARE(totals.processed(), 160 + 360 + 560);
        QCOMPARE(totals.peakWindow, 560);
        QCOMPARE(totals.cacheRead, 160 + 360);
        QCOMPARE(totals.cacheWrite, 560);
        QCOMPARE(totals.output, 30);
        QCOMPARE(totals.toolCalls, 2);
        QCOMPARE(totals.cost.value() * 1e6, 520 * 1.0 + 560 * 20 + 30 * 100);
        QCOMPARE(totals.costBasis(), Basis::Simulated);

        t.profile.name = "free";
        t.profile.price.reset();
        t.call(window);
        QVERIFY(!t.totals().cost);
        QVERIFY(reportJson(t.snapshot(), firstBranch, false)["totals"]["cost_usd"].isNull());
    }

    void subagentsAreProcessedButNotAdmitted()
    {
        TraceBuilder t;
        const BlockId task = t.block(BlockKind::User, 10);
        const CallId first = t.call({task});
        const AgentId scout = t.recorder.add(Agent{"scout", mainAgent, first});
        t.call({t.block(BlockKind::User, 5), t.block(BlockKind::Result, 900)},
               {.agent = scout, .role = CallRole::Subagent});
        t.call({task, t.block(BlockKind::Summary, 40, {.subagent = scout})}, {.parent = first});
        QCOMPARE(t.totals().admitted, 40);
        QCOMPARE(t.totals().processed(), 10 + 905 + 50);
        const SubagentUse use = subagentUses(t.snapshot(), t.trace().callsOf(firstBranch)).at(0);
        QCOMPARE((std::vector{use.read, use.processed, use.handedBack}), (std::vector<Tokens>{900, 905, 40}));
    }

    void totalsCoverOneBranchAndSpendingCoversAll()
    {
        TraceBuilder t;
        const BlockId task = t.block(BlockKind::User, 100);
        const BlockId result = t.block(BlockKind::Result, 50);
        const CallId first = t.call({task}, {.billed = true});
        t.call({task, result}, {.status = CallStatus::Failed, .billed = true});
        const CallId retried = t.call({task, result}, {.parent = first, .billed = true});
        QCOMPARE(t.lastFigures().simulated.read, 100);
        const BranchId fork = t.recorder.add(Branch{firstBranch, retried});
        t.call({task, t.block(BlockKind::Preload, 7)}, {.parent = first, .branch = fork, .billed = true});
        t.call({task}, {.parent = first, .branch = fork, .status = CallStatus::Preview, .billed = true});
        t.recorder.add(Event{.kind = EventKind::Retry, .cost = 0.5, .unpricedTokens = 3});

        QCOMPARE(t.totals().calls, 2);
        QCOMPARE(t.totals().admitted, 50);
        QCOMPARE(t.totals().processed(), 250);
        QCOMPARE(t.totals(fork).admitted, 7);
        QCOMPARE(t.totals(fork).processed(), 207);
        QCOMPARE(spendingOf(t.snapshot()).cost, 0.5 + (157 * 20 + 200) / 1e6);
        QCOMPARE(spendingOf(t.snapshot()).unpricedTokens, 3);
        QCOMPARE(reportJson(t.snapshot(), fork, false)["failed_calls"].size(), 1);
    }

    void materialsSaveOnEveryCallThatCarriesThePointer()
    {
        TraceBuilder t;
        const BlockId result = t.block(BlockKind::Result, 500, {.toolCallId = "1"});
        const MaterialId material = t.recorder.materialFor(result);
        const BlockId task = t.block(BlockKind::User, 10);
        const BlockId pointer = t.block(BlockKind::Pointer, 20, {.toolCallId = "1", .material = material});
        t.call({task, result});
        const CallId left = t.call({task, pointer});
        QCOMPARE(t.lastFigures().movedOut, 500);
        QCOMPARE(t.lastFigures().movedIn, 20);
        const BlockId fetched =
            t.recorder.add(Block{BlockKind::Result, Content::absent(500), {.material = material}, {Rule::ReadBack}});
        const CallId readBack = t.call({task, pointer, fetched});
        const CallId restored = t.call({task, result});
        QCOMPARE(t.lastFigures().movedIn, 500);

        const MaterialUse use = materialUses(t.snapshot(), t.trace().callsOf(firstBranch)).at(0);
        QCOMPARE(use.leftAt, left);
        QCOMPARE(use.saved, 2 * 480);
        QCOMPARE(use.readBackAt, (std::vector{readBack, restored}));
        QVERIFY(!use.isOut);
    }

    void breaksHaveACauseAndAPlace()
    {
        TraceBuilder base;
        const BlockId grep = base.block(BlockKind::Tools, words(100, "fox"));
        const BlockId read = base.block(BlockKind::Tools, words(100, "dog"));
        const BlockId system = base.block(BlockKind::System, 100);
        const BlockId task = base.block(BlockKind::User, Content::text("登录后跳转"));
        const std::vector window{grep, read, system, task};
        base.call(window, {.marks = {{2}, {3}}, .times = {.started = 0}});
        const Tokens asked = base.lastFigures().window - 300;
        const auto after = [&](const std::vector<BlockId>& blocks, const Call& call = {}) {
            TraceBuilder t = base;
            t.call(blocks, call);
            return lastBreak(t);
        };
        const auto all = [&](const QString& pattern) { return pattern.arg(300 + asked); };

        QCOMPARE(after(window), "none");
        QCOMPARE(after(window, {.cacheScope = "other"}), all("model_changed %1"));
        QCOMPARE(after({grep, system, task}), all("tools_changed %1 @1+1"));
        QCOMPARE(after({read, grep, system, task}), all("tools_reordered %1 @0+1"));
        QCOMPARE(after({grep, read, base.block(BlockKind::System, 60), task}), all("system_changed %1 @2+240"));
        QCOMPARE(after(window, {.parameters = {{"tool_choice", "1"}}}), QString("params_changed %1").arg(asked));
        QCOMPARE(after(window, {.parameters = {{"temperature", "1"}}}), "none");
        QCOMPARE(after(window, {.times = {.started = 300'000}}), all("expired %1"));
        std::vector longer = window;
        longer.resize(24, base.block(BlockKind::User, 1));
        QCOMPARE(after(longer), all("lookback_missed %1"));

        // 后 and 吗 share their first two bytes.
        const BlockId edited = base.block(BlockKind::User, Content::text("登录吗"));
        QCOMPARE(after({grep, read, system, edited}), QString("history_edited %1 @3+2").arg(asked));
        TraceBuilder t = base;
        t.call({grep, read, system, edited});
        const Difference difference = differenceAt(t.trace(), t.lastFigures().divergence.value());
        QCOMPARE(difference.common + u'|' + difference.before + u'|' + difference.after, "登录|后跳转|吗");

        base.marksLast = false;
        QCOMPARE(after(window), all("breakpoint_missing %1"));
    }

    void aChangeBeyondTheCachedPrefixIsNotTheCause()
    {
        TraceBuilder t;
        const BlockId system = t.block(BlockKind::System, 200);
        t.call({system, t.block(BlockKind::User, 5)}, {.marks = {{0}}, .times = {.started = 0}});
        t.call({system, t.block(BlockKind::User, 6)}, {.marks = {{0}}, .times = {.started = 400'000}});
        QCOMPARE(lastBreak(t), "expired 200");
        QCOMPARE(t.lastFigures().cacheBreak->extraCost.value() * 1e6, 200.0 * (20 - 1));
    }

    void aMarkMovedBelowTheMinimumIsACause()
    {
        TraceBuilder t;
        const std::vector window{t.block(BlockKind::System, 50), t.block(BlockKind::User, 100)};
        t.call(window);
        t.call(window, {.marks = {{0}}});
        QCOMPARE(lastBreak(t), "below_minimum 150");
    }

    void reportsOutrankTheSimulation()
    {
        TraceBuilder t;
        const BlockId task = t.block(BlockKind::User, 1000);
        t.call({task}, {.reported = Usage{.fresh = 4, .cacheWrite = 1006, .cacheRead = 0, .output = 7}});
        QCOMPARE(t.lastFigures().unattributed, 10);
        t.call({task}, {.reported = Usage{.fresh = 4, .cacheWrite = 1006, .cacheRead = 0, .output = 7}});
        QCOMPARE(t.lastFigures().simulated.read, 1010);
        QCOMPARE(lastBreak(t), "unknown 1006");
        QCOMPARE(t.lastFigures().cacheBreak->basis, Basis::Reported);
        QCOMPARE(t.totals().processed(), 2020);
        QCOMPARE(t.totals().output, 14);
        QCOMPARE(t.totals().cacheBasis, Basis::Reported);
        QCOMPARE(formatCacheHitRate(t.totals()), "0%");

        t.call({t.block(BlockKind::User, 900)}, {.reported = Usage{.fresh = 4, .cacheWrite = 0, .cacheRead = 1006}});
        QCOMPARE(lastBreak(t), "none");
    }

    void silenceAboutTheCacheIsNotAMiss()
    {
        TraceBuilder t;
        const BlockId task = t.block(BlockKind::User, 1000);
        t.call({task}, {.reported = Usage{.fresh = 1000}});
        t.call({task}, {.reported = Usage{.fresh = 1000}});
        QCOMPARE(lastBreak(t), "none");
        QCOMPARE(formatCacheHitRate(t.totals()), "not reported");
    }

    void estimatesLearnFromReports()
    {
        TraceBuilder t;
        t.profile.tokens.exact = false;
        std::vector window{t.block(BlockKind::System, 500), t.block(BlockKind::User, 1000)};
        const CallId first = t.call(window, {.model = "m", .reported = Usage{.fresh = 2100}});
        QCOMPARE(t.lastFigures().expected, 1500);
        QCOMPARE(t.snapshot().sizesOf(first), (std::vector<Tokens>{700, 1400}));

        // (2100 + 500) / (1500 + 500) = 1.3
        window.push_back(t.block(BlockKind::Result, 1000));
        const CallId second = t.call(window, {.model = "m", .reported = Usage{.fresh = 3550}});
        QCOMPARE(t.lastFigures().expected, 2100 + 1300);
        QCOMPARE(t.snapshot().meterOf(second).of(words(100)), 130);
        QCOMPARE(t.snapshot().sizesOf(second), (std::vector<Tokens>{700, 1400, 1450}));
        QCOMPARE(t.totals().admitted, 1450);
        QCOMPARE(t.totals().admittedBasis, Basis::Estimated);

        t.call(window, {.model = "another"});
        QCOMPARE(t.lastFigures().window, 2500);
        t.profile.name = "doubled";
        t.profile.tokens.factor = 2;
        t.call(window, {.model = "m"});
        QCOMPARE(t.lastFigures().window, 5000);
    }

    void aSilentCutIsNoticedAndTeachesNothing()
    {
        TraceBuilder t;
        t.profile.tokens.exact = false;
        t.profile.mayTruncate = true;
        std::vector window{t.block(BlockKind::User, 1000), t.block(BlockKind::Reasoning, 500)};
        t.call(window, {.reported = Usage{.fresh = 1000}});
        QVERIFY(!t.lastFigures().promptCut);
        window.push_back(t.block(BlockKind::Result, 6000));
        t.call(window, {.reported = Usage{.fresh = 2048}});
        const CallFigures cut = t.lastFigures();
        QVERIFY(cut.promptCut);
        t.call(window);
        QCOMPARE(t.lastFigures().correction, cut.correction);
    }
};

WORKSET_TEST(LedgerTest)
#include "ledger_test.moc"
