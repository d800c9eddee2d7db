#include "core/notes/notes_tool.h"
#include "core/wire/codec.h"
#include "core/wire/context_management.h"
#include "tests/long_tasks/long_run.h"

using namespace workset;
using namespace workset::testing;

namespace {

void writeProgress(PressureRig& rig)
{
    must(runNotesCommand(
        R"({"command": "create", "path": "progress.md", "file_text": "## Pitfalls\n- a.txt has no dog\n"})",
        NoteStore(rig.setup().notesHome, rig.session.workspace().source()), rig.session.workspace()));
}

} // namespace

class CompactingTest : public QObject {
    Q_OBJECT
private slots:
    void aSummaryStandsForCallsThatAreSavedFirst()
    {
        PressureRig rig;
        rig.goOnline();
        rig.readThreeFiles(CompactForm::Summary);
        rig.step({saying("No cat so far."), saying()});
        const Trace& trace = rig.trace();
        const Call& side = trace.calls[CallId{3}];
        QVERIFY(side.role == CallRole::Side && side.purpose == CallPurpose::Compaction && !side.parent);
        const Call& next = trace.calls[CallId{4}];
        QVERIFY(next.followsCompaction && next.parent == CallId{2});
        rig.pressure().compact.reset();
        QCOMPARE(rig.nextKinds(), "instructions user summary tool_call result assistant");
        VERIFY_CONTAINS(rig.lastTextUnder(Rule::Summarised), "sources=\"S-01 S-02\">\nNo cat so far.");

        const Decision& decision = next.decisions.at(0);
        QCOMPARE(trace.materials[trace.blocks[decision.replacement].origin.material].block, decision.block);
        for (const MaterialId read : {MaterialId{0}, MaterialId{1}})
            VERIFY_CONTAINS(trace.blocks[decision.block].content.bytes(),
                            trace.blocks[trace.materials[read].block].content.bytes());
    }

    void aBadSummaryGivesWayToExtraction_data()
    {
        QTest::addColumn<int>("row");
        QTest::addColumn<QString>("warning");
        QTest::newRow("failed") << 0 << "Call 4 gave no usable";
        QTest::newRow("empty") << 1 << "Call 4 gave no usable";
        QTest::newRow("cut off") << 2 << "Call 4 gave no usable";
        QTest::newRow("a tool call") << 3 << "Call 4 gave no usable";
        QTest::newRow("too long") << 4 << "where 450 fit";
    }
    void aBadSummaryGivesWayToExtraction()
    {
        QFETCH(int, row);
        QFETCH(QString, warning);
        const std::vector<Exchange> bad{{.fault = ModelFault::Other, .error = "Overloaded."},
                                        saying(" "),
                                        {Reply{{textPart("So far")}, Finish::OutputLimit}},
                                        reading("a.txt"),
                                        saying(QString(" cat").repeated(5000))};
        PressureRig rig;
        rig.goOnline();
        rig.readThreeFiles(CompactForm::Summary);
        QCOMPARE(keyOf(rig.step({bad[size_t(row)], saying()}).why.rule), "answered");
        VERIFY_CONTAINS(rig.lastTextUnder(Rule::SummarisedByExtraction), "extractive");
        VERIFY_CONTAINS(rig.warnings(), warning);
    }

    void aResumedRunUsesTheSummaryThatItPaidFor()
    {
        PressureRig rig;
        rig.goOnline();
        rig.readThreeFiles(CompactForm::Summary);
        Trace afterSideCall;
        rig.session.onChange([&] {
            if (rig.trace().calls.size() == 4)
                afterSideCall = rig.trace();
        });
        rig.step({saying("No cat so far."), saying()});
        const Request expected = rig.model->requests.back();

        Session resumed = must(Session::resume(afterSideCall, rig.session.workspace(), rig.setup()));
        rig.model->queue = {saying()};
        resumed.run();
        QCOMPARE(resumed.journal().trace().calls.size(), 5);
        QVERIFY(rig.model->requests.back() == expected);
    }

    void aPreviewEstimatesAndAsksNobody()
    {
        PressureRig rig;
        rig.goOnline();
        rig.readThreeFiles(CompactForm::Summary);
        rig.setup().seat.profile.tokens.exact = true;
        rig.session.planner().saveWith([](const Trace&) -> Result<> { qFatal("a preview saved"); });
        const Snapshot ahead = rig.preview();
        QCOMPARE(ahead.trace.calls.size(), 4);
        QCOMPARE(blocksUnder(ahead.trace, CallId{3}, Rule::CompressionPending).size(), 1);
        QCOMPARE(ahead.figures[CallId{3}].windowBasis, Basis::Estimated);
        QVERIFY(rig.trace().materials.empty());
    }

    void nothingIsCompactedWhileAResultIsPending()
    {
        PressureRig rig;
        rig.play({reading("a.txt"), reading("b.txt"), reading("c.txt")});
        rig.setup().breakpoints.tools = {"read"};
        rig.play({reading("d.txt")});
        rig.pressure().compact = {CompactForm::Index, 0, 1, 300};
        QVERIFY(!rig.nextKinds().contains("pointer"));
    }

    void followUpsAndPinnedResultsStay()
    {
        PressureRig rig;
        rig.play({replying({readCall("d.txt"), readCall("e.txt")}), saying()});
        must(rig.edit(rig.next(BlockKind::Result, 1), BlockEdit::Pin));
        must(rig.session.say("Only black ones."));
        rig.readThreeFiles(CompactForm::Index);
        QCOMPARE(rig.nextKinds(), "instructions user tool_call result user pointer tool_call result");
        QVERIFY(rig.next(BlockKind::Result).block.origin.label.contains("e.txt"));
    }

    void fallingBackHoldsUntilTheWindowIsFull()
    {
        PressureRig rig;
        rig.readThreeFiles(CompactForm::Summary);
        rig.play({saying()});
        const BlockId shown = blocksUnder(rig.trace(), rig.lastCall(), Rule::SummarisedByExtraction).at(0);
        const EditTarget summary = editTarget(rig.trace(), rig.journal().history(mainAgent), shown);
        must(rig.edit(summary, BlockEdit::Restore));
        QCOMPARE(rig.nextKinds().count("result"), 3);
        must(undoEdit(rig.journal()));
        VERIFY_CONTAINS(rig.nextKinds(), "summary");

        must(rig.edit(summary, BlockEdit::Restore));
        must(rig.session.say("Go on."));
        rig.play({reading("d.txt"), reading("e.txt")});
        QCOMPARE(rig.nextKinds().count("result"), 5);
        QCOMPARE(sideCallsOf(rig.trace()).size(), 1);
    }

    void callsAndPointersThatPileUpAreFolded()
    {
        PressureRig rig;
        rig.setup().strategy = preset("offload");
        rig.setup().seat.profile.window = 4000;
        rig.setup().limits.maxTurns = 100;
        std::vector<Exchange> script;
        for (int line = 1; line <= 60; ++line) {
            script.push_back(
                replying({textPart(QString(" Hm.").repeated(line % 20 == 0 ? 2000 : 10)),
                          toolCallPart("read", R"({"path": "a.txt", "limit": )" + QByteArray::number(line) + '}')}));
        }
        script.push_back(saying());
        QCOMPARE(rig.run(script), "answered");
        QVERIFY(sideCallsOf(rig.trace()).empty());
        VERIFY_CONTAINS(rig.lastTextUnder(Rule::Folded), "calls 1-60 are saved in full");
    }

    void notesStartARunAndOutlastACompaction()
    {
        PressureRig rig;
        writeProgress(rig);
        rig.folder.write("a.txt", QByteArray("a dog and a cat, and more cats\n").repeated(60));
        QCOMPARE(rig.nextKinds(), "instructions preload user");
        rig.readThreeFiles(CompactForm::Index);
        VERIFY_CONTAINS(rig.lastTextUnder(Rule::StoredNotes), "a.txt has no dog [stale: a.txt has changed]");
        rig.play({reading("d.txt"), reading("e.txt"), reading("f.txt"), replying({toolCallPart("list", "{}")})});
        QVERIFY(rig.trace().calls[CallId{3}].followsCompaction);
        for (CallId call{3}; rig.trace().calls.contains(call); ++call.value)
            QCOMPARE(blocksUnder(rig.trace(), call, Rule::ProgressBroughtBack).size(), 1);

        rig.setup().strategy = preset("jit");
        rig.journal().forkAt(CallId{0});
        QCOMPARE(rig.nextKinds(), "instructions user");
    }

    void recitationEndsTheWindowWithoutBreakingTheCache()
    {
        PressureRig rig;
        rig.setup().strategy.notes = {.reciteEvery = 2};
        writeProgress(rig);
        rig.play({reading("a.txt"), reading("b.txt")});
        QCOMPARE(rig.nextKinds(), "instructions user tool_call result tool_call result preload");
        rig.play({reading("c.txt"), saying()});
        VERIFY_CONTAINS(rig.lastTextUnder(Rule::Recited), "has no dog");
        QVERIFY(!rig.figures().cacheBreak);
    }

    void theProviderIsAskedOnlyInItsOwnWay()
    {
        const auto bodyFor = [](Api api) {
            PressureRig rig;
            rig.pressure().provider = {30'000, 2, 60'000};
            rig.setup().seat.encode = [api](const Request& request) { return codecFor(api).encode(request, "m").body; };
            rig.play({saying()});
            const QByteArray body = rig.setup().seat.encode(rig.model->requests.back());
            return std::pair(body, rig.trace().calls[rig.lastCall()].decisions.size());
        };
        const auto [anthropic, decisions] = bodyFor(Api::Anthropic);
        QCOMPARE(decisions, 1);
        const Json edits = must(Json::parse(anthropic))["context_management"]["edits"];
        QCOMPARE(edits.at(0)["keep"]["value"].integer(), 2);
        QCOMPARE(edits.at(1)["trigger"]["value"].integer(), 60'000);
        QCOMPARE(anthropicBetasFor(anthropic), "context-management-2025-06-27,compact-2026-01-12");
        QCOMPARE(
            must(Json::parse(bodyFor(Api::Responses).first))["context_management"].at(0)["compact_threshold"].integer(),
            60'000);
        QCOMPARE(bodyFor(Api::Chat).second, 0);
        QVERIFY(!bodyFor(Api::Chat).first.contains("context_"));
    }

    void theProvidersCompactionIsCarriedAsItCame()
    {
        const QByteArray block = R"({"type":"compaction","content":"Two files were read."})";
        PressureRig rig;
        rig.play({reading("a.txt"), reading("b.txt"),
                  replying({{.content = Content::opaque(block, keyOf(Api::Anthropic))}, readCall("c.txt")}), saying()});
        const Call& call = rig.trace().calls[rig.lastCall()];
        QVERIFY(call.followsCompaction);
        QCOMPARE(call.decisions.at(0).why.rule, Rule::ProviderCompacted);
        QCOMPARE(rig.nextKinds(), "instructions user assistant tool_call result pointer assistant");
        VERIFY_CONTAINS(codecFor(Api::Anthropic).encode(rig.model->requests.back(), "m").body, block);
    }
};

WORKSET_TEST(CompactingTest)
#include "compaction_test.moc"
