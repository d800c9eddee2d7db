#include "core/compress/cards.h"
#include "core/compress/loss.h"
#include "core/workspace/demos.h"
#include "tests/long_tasks/long_run.h"

#include <ranges>

using namespace workset;
using namespace workset::testing;

namespace {

/// Reads every document of the demo in turn, in a window that does not hold them all.
Trace researched(const QString& strategy)
{
    const Demo demo = findDemo("demo:research").value();
    const Workspace workspace = must(Workspace::open(demo.source));
    std::vector<Reply> script;
    for (const FileEntry& file : workspace.files() | std::views::reverse)
        script.push_back(reading(file.path.toUtf8()).reply);
    script.push_back(replying({toolCallPart("glob", R"({"pattern": "*.pdf"})")}).reply);
    script.push_back(saying("Done.").reply);

    const ScratchFolder notes;
    Setup setup{preset(strategy), must(makeSeat({.window = 12'000}, ProfileLibrary()))};
    setup.seat.model = std::make_shared<ScriptedModel>(script);
    setup.notesHome = notes.path();
    Session session(workspace, setup);
    must(session.say(demo.taskEnglish));
    session.run();
    return session.journal().trace();
}

} // namespace

class ResearchRunTest : public QObject {
    Q_OBJECT
private slots:
    void evidenceKeepsTheExceptionAndBothDates()
    {
        const Trace trace = researched("evidence");
        QCOMPARE(keyOf(trace.outcomeOf(firstBranch).rule), "answered");
        const CallId last = trace.calls.lastId();
        const QString text = textUnder(trace, last, Rule::Folded) + textUnder(trace, last, Rule::CardedByExtraction);
        const std::vector<EvidenceCard> cards = cardsIn(text);
        const auto cardWith = [&](const QString& words) {
            const auto card =
                std::ranges::find_if(cards, [&](const EvidenceCard& one) { return one.quote.contains(words); });
            return card != cards.end() ? *card : EvidenceCard();
        };
        const EvidenceCard march = cardWith("for all customers on 31 March 2026");
        const EvidenceCard june = cardWith("for all customers on 30 June 2026");
        QCOMPARE(march.place.path, "notices/retirement-notice.md");
        QCOMPARE(june.place.path, "saved-pages/developer-changelog.html");
        QVERIFY(march.quoteCheck == QuoteCheck::Found && june.quoteCheck == QuoteCheck::Found);
        VERIFY_CONTAINS(march.limits, "Rotterdam gateway");
        VERIFY_CONTAINS(text, "Possible conflict: ");
    }

    void whatASummaryLostFollowsFromTheTrace()
    {
        const Trace trace = researched("summarise");
        QCOMPARE(keyOf(trace.outcomeOf(firstBranch).rule), "answered");
        const QString summary = textUnder(trace, trace.calls.lastId(), Rule::SummarisedByExtraction);
        const QStringList ids = unwrapCompressed(summary).value().sources;
        std::vector<SourceText> sources;
        for (const Material& material : trace.materials) {
            if (ids.contains(material.key))
                sources.push_back(sourceOf(trace.blocks[material.block], material.key));
        }
        QStringList lost;
        for (const LostFact& fact : lossBetween(sources, summary, trace.task()).lost)
            lost += fact.passage.place.path + ": " + fact.passage.text;
        VERIFY_CONTAINS(summary, "31 March 2026");
        VERIFY_CONTAINS(lost.join(u'\n'),
                        "notices/retirement-notice.md: They keep their access until the port authority");
    }
};

WORKSET_TEST(ResearchRunTest)
#include "research_test.moc"
