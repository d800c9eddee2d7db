#include "core/lab/advisor/advisor.h"
#include "tests/replay/replays.h"

using namespace workset;
using namespace workset::testing;

namespace {

/// `changed` is a file that is other in this run than in the rest.
NamedRun runReading(const QString& strategy, const QByteArray& files, const QString& answer = "Done.",
                    const QString& changed = {})
{
    Rig rig(strategy);
    if (!changed.isEmpty())
        rig.folder.write(changed, QByteArray("another text\n").repeated(40));
    std::vector<Exchange> replies;
    for (const char file : files)
        replies.push_back(reading(file + QByteArray(".txt")));
    replies.push_back(saying(answer));
    rig.run(replies);
    return {rig.journal().snapshot()};
}

AdvisedItem itemIn(const Advice& advice, const QString& name)
{
    const auto item = std::ranges::find(advice.items, name, &AdvisedItem::name);
    if (item == advice.items.end())
        qFatal("there is no advice on %s", qUtf8Printable(name));
    return *item;
}

QString answersOn(const Advice& advice, const QString& name)
{
    const AdvisedItem item = itemIn(advice, name);
    return describeSteadiness(item) + " | " + describeUse(item) + " | " + describeCounsel(item);
}

} // namespace

class AdvisorTest : public QObject {
    Q_OBJECT
private slots:
    void asksBothQuestionsOfWhatIsRead()
    {
        const std::array runs{runReading("jit", "abc"), runReading("jit", "abc", "Done.", "b.txt"),
                              runReading("jit", "abd")};
        const Advice advice = advise(runs);
        QCOMPARE(answersOn(advice, "a.txt"), "Yes | Yes: 3 of 3 | Preload it");
        QCOMPARE(answersOn(advice, "b.txt"), "No: between runs | Yes: 3 of 3 | Keep on demand");
        QCOMPARE(answersOn(advice, "c.txt"), "Yes | No: 2 of 3 | Keep on demand");
        QCOMPARE(answersOn(advice, "CLAUDE.md"), "Yes | Cannot be seen | Keep preloading");
        QCOMPARE(advice.items.size(), 4);
        QCOMPARE(advice.items[0].name, "a.txt");
        QCOMPARE(advice.items[0].stake.roundTrips, -1);
        QCOMPARE(advice.verdict, "From 3 runs: 1 item to preload.");
    }

    void aPreloadThatFewRunsUseShouldBeAPointer()
    {
        const std::array runs{runReading("eager", "", "See a.txt:3 and b.txt."),
                              runReading("eager", "", "In a.txt:9.")};
        const Advice advice = advise(runs);
        QCOMPARE(answersOn(advice, "a.txt"), "Yes | Yes: 2 of 2 | Keep preloading");
        QCOMPARE(answersOn(advice, "b.txt"), "Yes | No: 1 of 2 | Use a pointer");
        QCOMPARE(itemIn(advice, "b.txt").stake.roundTrips, -0.5);

        // Written to the cache in the only call, for nothing.
        const AdvisedItem unused = itemIn(advice, "c.txt");
        const Snapshot& run = runs[unused.run].snapshot;
        QCOMPARE(run.trace.blocks[unused.block].origin.label, "c.txt");
        QCOMPARE(unused.stake.tokens, double(run.meterOf(unused.call).of(run.trace.blocks[unused.block])));
        QCOMPARE(unused.stake.cost, unused.stake.tokens * 2.5 / 1e6);
        QCOMPARE(unused.stake.roundTrips, 0);
    }

    void preloadedAndReadTextAreComparedByLine()
    {
        const std::array runs{runReading("eager", "", "a.txt, b.txt"), runReading("jit", "ab", "Done.", "b.txt")};
        QCOMPARE(itemIn(advise(runs), "a.txt").steadiness, Steadiness::Stable);
        QCOMPARE(itemIn(advise(runs), "b.txt").steadiness, Steadiness::ChangesBetweenRuns);
    }

    void noticesChangesWithinARun()
    {
        Rig rig("listing");
        rig.play({reading("a.txt")});
        rig.folder.write("a.txt", "new\nlines\n");
        rig.run({reading("a.txt"), saying()});
        const Advice advice = advise(std::array{NamedRun{rig.journal().snapshot()}});
        QCOMPARE(answersOn(advice, "a.txt"), "No: within a run | Yes: 1 of 1 | Keep on demand");
        QCOMPARE(answersOn(advice, "environment"), "No: within a run | Cannot be seen | Keep appending");
    }

    void onlyRunsThatHadAListCanHaveUsedIt()
    {
        const Advice advice = advise(std::array{runReading("listing", "a"), runReading("jit", "b")});
        QCOMPARE(answersOn(advice, "file list"), "Within its one run | Yes: 1 of 1 | Keep preloading");
        QCOMPARE(itemIn(advice, "file list").stake.roundTrips, -1);
    }

    void oneRunShowsLittle()
    {
        const Advice advice = advise(std::array{runReading("jit", "a")});
        QCOMPARE(answersOn(advice, "a.txt"), "Seen only once | Yes: 1 of 1 | Keep on demand");
        VERIFY_CONTAINS(advice.warnings.join(u' '), "One run shows very little");
    }

    void loadsEachFileOnceAndNamesItApart()
    {
        const ScratchFolder folder{{"one/x", ""}, {"two/x", ""}, {"notes.txt", "no trace"}};
        const QStringList paths{folder.path("one/run.workset"), folder.path("two/run.workset")};
        for (const QString& path : paths)
            must(writeTrace(runReading("jit", "a").snapshot.trace, path));
        const std::vector<NamedRun> runs = must(loadRuns(paths + paths));
        QCOMPARE(runs.size(), 2);
        QCOMPARE(runs[1].name, "two/run.workset");
        VERIFY_CONTAINS(errorOf(loadRuns({folder.path("notes.txt")})), "notes.txt");
    }
};

WORKSET_TEST(AdvisorTest)
#include "advisor_test.moc"
