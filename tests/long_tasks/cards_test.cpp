#include "core/compress/cards.h"
#include "tests/long_tasks/long_run.h"

using namespace workset;
using namespace workset::testing;

namespace {

Exchange catCard(const QString& limits = "none")
{
    return saying("Claim: There is a cat.\nQuote: a cat cat cat\nLocation: S-01 a.txt:2\nLimits: " + limits);
}

/// 24,000 tokens in four files, which the model can put on 2,400 tokens of cards.
struct LedgerCase {
    static constexpr Tokens sourceSize = 6000;
    static constexpr Tokens cardsSize = 600;

    /// The calls that follow the reading, and whether they carry cards.
    LedgerCase(int callsLeft, bool usesCards)
    {
        Strategy strategy = preset("evidence");
        strategy.pressure = {.cards = usesCards ? std::optional(CardsRule{.maxTokens = cardsSize}) : std::nullopt};
        Setup setup{strategy, must(makeSeat({}, ProfileLibrary()))};
        const auto model = std::make_shared<QueuedModel>();
        setup.seat.model = model;
        setup.seat.endpoint = "queued";
        setup.seat.profile.tokens.exact = true;
        setup.notesHome = notes.path();
        const Meter meter(setup.seat.profile.tokens);

        Exchange reads;
        std::vector<Exchange> cards;
        for (const QString& path : QStringList{"a.txt", "b.txt", "c.txt", "d.txt"}) {
            const SourceText source = writeSource(path, QString("S-0%1").arg(cards.size() + 1), meter);
            reads.reply.parts.push_back(readCall(path.toUtf8()));
            cards.push_back(saying(cardsFor(source, meter)));
        }
        model->queue = {reads};
        if (usesCards)
            model->queue.insert(model->queue.end(), cards.begin(), cards.end());
        for (int call = 1; call < callsLeft; ++call)
            model->queue.push_back(
                replying({toolCallPart("glob", R"({"pattern": "*.)" + QByteArray::number(call) + "\"}")}));
        model->queue.push_back(saying());
        Session session(must(Workspace::open(folder.path())), setup);
        must(session.say("Find the cat."));
        session.run();
        run = session.journal().snapshot();
    }

    SourceText writeSource(const QString& path, const QString& id, const Meter& meter) const
    {
        QByteArray text = QByteArray("A" + QByteArray(" cat").repeated(25) + '\n').repeated(205) + 'A';
        ToolOutput read;
        for (int attempt = 0; attempt < 2; ++attempt) {
            folder.write(path, text);
            const Workspace workspace = must(Workspace::open(folder.path()));
            read = runTool("read", readCall(path.toUtf8()).content.bytes(), {workspace});
            text += QByteArray(" cat").repeated(sourceSize - meter.of(Content::text(read.text)));
        }
        return {id, read.label, QString::fromUtf8(read.text), read.files};
    }

    static QString cardsFor(const SourceText& source, const Meter& meter)
    {
        const auto reply = [&](Tokens padding) {
            return "Claim: A" + QString(" cat").repeated(padding / 2) +
                   " sat\nQuote: A cat cat\nLocation: " + source.id + u' ' + source.files.front().path +
                   ":1\nLimits: Only" + QString(" cat").repeated(padding - padding / 2);
        };
        const QString shortest = cardsText({.sources = {source}}, parseCards(reply(0)), WrittenBy::Model, meter);
        return reply(cardsSize - tokensOf(shortest, meter));
    }

    /// Source and card blocks over all calls. A side call counts the source that it was sent.
    Tokens processed() const
    {
        const Trace& trace = run.trace;
        Tokens tokens = 0;
        for (const CallId call : trace.callsOf(firstBranch)) {
            const Meter meter = run.meterOf(call);
            if (trace.calls[call].role == CallRole::Side)
                tokens += meter.of(trace.blocks[trace.calls[call].decisions.front().block].content);
            for (const Slot& slot : trace.windowOf(call)) {
                const Block& block = trace.blocks[slot.block];
                tokens += block.answersToolCall() && block.origin.toolName == "read" ? meter.of(block.content) : 0;
            }
        }
        return tokens;
    }

    ScratchFolder folder;
    ScratchFolder notes;
    Snapshot run;
};

} // namespace

class CardsInRunsTest : public QObject {
    Q_OBJECT
private slots:
    void cardsPayOffOnlyOverSeveralCalls()
    {
        QCOMPARE(LedgerCase(4, false).processed(), 96'000);
        const LedgerCase carded(4, true);
        QCOMPARE(carded.processed(), 33'600);
        QCOMPARE(LedgerCase(1, false).processed(), 24'000);
        QCOMPARE(LedgerCase(1, true).processed(), 26'400);

        // A side call really holds its source once: all of it but the heading and the wrapping of a result.
        const std::vector<CallId> sideCalls = sideCallsOf(carded.run.trace);
        QCOMPARE(sideCalls.size(), 4);
        for (const CallId call : sideCalls)
            QVERIFY(std::abs(tokensByKind(carded.run, call)[size_t(BlockKind::Result)] - LedgerCase::sourceSize) < 20);
    }

    void theAgentSeesOnlyCardsWhoseQuotesWereChecked()
    {
        PressureRig rig;
        rig.goOnline();
        rig.pressure().cards = {.minTokens = 400};
        rig.play({reading("a.txt")});
        rig.step({saying("Claim: One.\nQuote: a cat cat\nLocation: S-01 a.txt:2\nStatus: checked\n\n"
                         "Claim: Two.\nQuote: a dog barks\nLocation: S-01 a.txt:3"),
                  restoring("S-01")});
        QCOMPARE(rig.trace().calls[CallId{1}].purpose, CallPurpose::Extraction);
        QVERIFY(rig.model->requests[1].tools.empty());
        const QString text = rig.lastTextUnder(Rule::Carded);
        QCOMPARE(text.count("(model-extracted, unchecked)"), 2);
        QCOMPARE(cardsIn(text).at(0).quoteCheck, QuoteCheck::Found);
        QCOMPARE(cardsIn(text).at(1).quoteCheck, QuoteCheck::NotFound);
        // What it reads back stays whole.
        rig.step({saying()});
        QCOMPARE(rig.nextKinds(), "instructions user tool_call summary tool_call result assistant");
    }

    void aReplyWithoutCardsGivesWayToExtraction()
    {
        PressureRig rig;
        rig.goOnline();
        rig.pressure().cards = {.minTokens = 400};
        rig.play({reading("a.txt")});
        QCOMPARE(keyOf(rig.step({saying("Sure! What would you like?"), saying()}).why.rule), "answered");
        VERIFY_CONTAINS(rig.lastTextUnder(Rule::CardedByExtraction), "extractive");
        VERIFY_CONTAINS(rig.warnings(), "Call 2 gave no usable");
    }

    void onlyTheUserChecksAClaimAndCanFallBack()
    {
        PressureRig rig;
        rig.goOnline();
        rig.pressure().cards = {.minTokens = 400};
        rig.play({reading("a.txt")});
        rig.step({catCard(), saying()});
        const BlockId cards = blocksUnder(rig.trace(), rig.lastCall(), Rule::Carded).at(0);
        const auto isChecked = [&] {
            const Trace ahead = rig.preview().trace;
            return cardsIn(textUnder(ahead, ahead.calls.lastId(), Rule::Carded)).at(0).isChecked;
        };
        VERIFY_CONTAINS(errorOf(markClaim(rig.journal(), cards, 1, true)), "not in");
        VERIFY_OK(markClaim(rig.journal(), cards, 0, true));
        QVERIFY(isChecked());
        must(undoEdit(rig.journal()));
        QVERIFY(!isChecked());
        VERIFY_OK(markMaterial(rig.journal(), MaterialId{0}, MaterialStatus::Checked));
        QCOMPARE(rig.trace().materials[MaterialId{0}].status, MaterialStatus::Checked);

        must(rig.edit(rig.next(BlockKind::Summary), BlockEdit::Restore));
        must(rig.session.say("Go on."));
        rig.step({saying()});
        QCOMPARE(rig.trace().calls[rig.lastCall()].decisions.back().why.rule, Rule::UserFellBack);
        QCOMPARE(rig.nextKinds(), "instructions user tool_call result assistant user assistant");
    }

    void cardsOutlastAnIndex()
    {
        PressureRig rig;
        rig.goOnline();
        rig.pressure().cards = {.minTokens = 400};
        rig.play({reading("a.txt")});
        rig.step({catCard("Not on Sundays."), reading("b.txt")});
        rig.pressure().cards->tools.clear();
        rig.play({reading("c.txt"), reading("d.txt"), reading("e.txt")});
        rig.pressure().compact = {CompactForm::Index, 0, 1, 400};
        rig.play({saying()});
        const std::vector<EvidenceCard> carried = cardsIn(rig.lastTextUnder(Rule::Folded));
        QCOMPARE(carried.at(0).limits, "Not on Sundays.");
        QCOMPARE(carried.at(0).quoteCheck, QuoteCheck::Found);
    }
};

WORKSET_TEST(CardsInRunsTest)
#include "cards_test.moc"
