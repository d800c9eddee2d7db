#include "core/compress/trade.h"
#include "tests/agent/rig.h"

using namespace workset;
using namespace workset::testing;

namespace {

Trade tradeIn(Rig& rig)
{
    return tradeOf(rig.journal().snapshot(), rig.trace().callsOf(rig.journal().branch()));
}

Tokens turnInput(Rig& rig)
{
    Tokens input = 0;
    for (const CallId call : rig.trace().callsOf(rig.journal().branch()))
        input += rig.trace().calls[call].role == CallRole::Main ? rig.journal().snapshot().figures[call].window : 0;
    return input;
}

void readFiveFiles(Rig& rig)
{
    rig.run({reading("a.txt"), reading("b.txt"), reading("c.txt"), reading("d.txt"), reading("e.txt"), saying()});
}

Totals totalsIn(Rig& rig)
{
    return totalsOf(rig.journal().snapshot(), rig.trace().callsOf(firstBranch));
}

Part restoreCall(const QByteArray& id)
{
    return toolCallPart("restore", "{\"id\": \"" + id + "\"}");
}

} // namespace

class TradeTest : public QObject {
    Q_OBJECT
private slots:
    void anOfflineRunReportsNothingEvenWhereItsFiguresAreZero()
    {
        Rig rig;
        rig.setup().strategy.pressure = {};
        readFiveFiles(rig);
        QVERIFY(tradeIn(rig).cacheBasis == Basis::Simulated);
        QVERIFY(tradeIn(rig).extraBasis == Basis::Counted);
    }

    void theSavingIsTheDifferenceFromKeepingEverything_data()
    {
        QTest::addColumn<int>("kind");
        for (const ReductionKind kind :
             {ReductionKind::Offload, ReductionKind::Truncation, ReductionKind::Cards, ReductionKind::Summary})
            QTest::addRow("%d", int(kind)) << int(kind);
    }
    void theSavingIsTheDifferenceFromKeepingEverything()
    {
        QFETCH(int, kind);
        Rig whole;
        Rig reduced;
        whole.setup().strategy.pressure = reduced.setup().strategy.pressure = {};
        Strategy::Pressure& pressure = reduced.setup().strategy.pressure;
        if (ReductionKind(kind) == ReductionKind::Offload)
            pressure.offload = {.budget = 700};
        else if (ReductionKind(kind) == ReductionKind::Truncation)
            pressure.truncate = {200};
        else if (ReductionKind(kind) == ReductionKind::Cards)
            pressure.cards = {.minTokens = 400, .maxTokens = 200};
        else
            pressure.compact = {CompactForm::Summary, 0, 1, 200};
        readFiveFiles(whole);
        readFiveFiles(reduced);

        const Trade trade = tradeIn(reduced);
        QVERIFY(trade.reductions.size() > 1 && tradeIn(whole).reductions.empty());
        for (const Reduction& row : trade.reductions)
            QVERIFY(row.kind == ReductionKind(kind) && row.before > row.after && !row.originals.empty());
        // A summary's own message is framed, which its size leaves out.
        const Tokens difference = turnInput(whole) - turnInput(reduced);
        QVERIFY2(std::abs(trade.saved - difference) <=
                     (ReductionKind(kind) == ReductionKind::Summary ? difference / 100 : 0),
                 qPrintable(QString("%1, not %2").arg(trade.saved).arg(difference)));
        const Totals totals = totalsOf(reduced.journal().snapshot(), reduced.trace().callsOf(firstBranch));
        QCOMPARE(trade.compressionCalls, totals.calls - 6);
        Tokens lost = 0;
        for (const CallFigures& figures : reduced.journal().snapshot().figures)
            lost += figures.cacheBreak ? figures.cacheBreak->lost : 0;
        QCOMPARE(trade.cacheRewritten, lost);
    }

    void aLateSummaryCostsMoreThanItSaves()
    {
        Rig whole;
        Rig reduced;
        for (Rig* rig : {&whole, &reduced}) {
            rig->setup().strategy.pressure = {};
            rig->play({reading("a.txt"), reading("b.txt"), reading("c.txt"), reading("d.txt"), reading("e.txt")});
        }
        reduced.setup().strategy.pressure.compact = {CompactForm::Summary, 0, 1, 200};
        whole.run({saying()});
        reduced.run({saying()});

        const Dollars difference = totalsIn(whole).cost.value() - totalsIn(reduced).cost.value();
        const Dollars shown = tradeIn(reduced).moneySaved.value();
        QVERIFY2(difference < 0 && std::abs(shown - difference) < 0.05 * std::abs(difference),
                 qPrintable(QString("%1, not %2").arg(shown).arg(difference)));
    }

    void readingBackCostsACall()
    {
        Rig rig;
        rig.setup().strategy.pressure.offload = {.budget = 700};
        rig.play({reading("a.txt"), reading("b.txt"), reading("c.txt"),
                  replying({toolCallPart("restore", R"({"id": "S-01"})")})});
        const CallFigures asking = rig.figures();
        rig.play({saying()});

        const Trade trade = tradeIn(rig);
        QVERIFY(trade.readBack.at(MaterialId{0}) == std::vector{rig.lastCall()});
        QCOMPARE(trade.readBackCalls, 1);
        QCOMPARE(trade.extraTokens, asking.window);
        QCOMPARE(trade.unreadPointers, trade.pointers - 1);
    }

    void savedLessExtraCallsIsTheMeasuredDifference_data()
    {
        QTest::addColumn<bool>("alone");
        QTest::newRow("in a call of its own") << true;
        QTest::newRow("beside a read") << false;
    }
    void savedLessExtraCallsIsTheMeasuredDifference()
    {
        QFETCH(bool, alone);
        Rig whole;
        Rig reduced;
        whole.setup().strategy.pressure = reduced.setup().strategy.pressure = {};
        reduced.setup().strategy.pressure.offload = {.budget = 700};
        readFiveFiles(whole);
        reduced.play({reading("a.txt"), reading("b.txt"), reading("c.txt")});
        if (alone)
            reduced.play({replying({textPart("Once more."), restoreCall("S-01")}), reading("d.txt")});
        else
            reduced.play({replying({readCall("d.txt"), restoreCall("S-01")})});
        reduced.play({reading("e.txt"), saying()});

        const Trade trade = tradeIn(reduced);
        QCOMPARE(trade.readBackCalls, int(alone));
        QCOMPARE(trade.saved - trade.extraTokens, turnInput(whole) - turnInput(reduced));
        const Dollars difference = totalsIn(whole).cost.value() - totalsIn(reduced).cost.value();
        QVERIFY2(std::abs(trade.moneySaved.value() - difference) < 0.05 * std::abs(difference),
                 qPrintable(QString("%1, not %2").arg(trade.moneySaved.value()).arg(difference)));
        // The copy of S-01 has left again, and is no second pointer.
        QCOMPARE(trade.pointers, int(trade.reductions.size()) - 1);
        QCOMPARE(trade.unreadPointers, trade.pointers - 1);
    }

    void aProvidersCompactionIsNoSummary()
    {
        const Content compaction = Content::opaque(R"({"type": "compaction"})", "anthropic");
        QVERIFY(reductionKindOf({BlockKind::Assistant, compaction}) == ReductionKind::Provider);
        QVERIFY(reductionKindOf({BlockKind::Summary, Content::text("So far…")}) == ReductionKind::Summary);
        QVERIFY(!reductionKindOf({BlockKind::Reasoning, Content::opaque("{}", "anthropic")}));
    }
};

WORKSET_TEST(TradeTest)
#include "trade_test.moc"
