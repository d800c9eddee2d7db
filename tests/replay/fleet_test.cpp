#include "core/lab/fleet/fleet.h"
#include "core/lab/fleet/team_day.h"
#include "tests/replay/replays.h"

#include <random>
#include <set>

using namespace workset;
using namespace workset::testing;

namespace {

const std::vector<EnvironmentLine> timeAndDirectory{EnvironmentLine::Time, EnvironmentLine::Directory};

std::vector<SessionPattern> samplePatterns(const QString& profile = "classroom", std::optional<int> lifetime = {})
{
    Rig rig("eager");
    rig.setup().seat.profile = must(ProfileLibrary().find(profile));
    rig.run({reading("a.txt"), delegating(), reading("b.txt"), saying("Seen."), saying()});
    return {SessionPattern(rig.journal().snapshot(), lifetime)};
}

/// Two engineers, the second so long after the first.
std::vector<SessionFigures> twoSessions(const std::vector<SessionPattern>& patterns, const Arrangement& arrangement,
                                        Millis later = 60000)
{
    const std::array visits{TeamVisit{0, 0, {.now = 1000000, .directory = "/home/a"}},
                            TeamVisit{0, 1, {.now = 1000000 + later, .directory = "/home/b"}}};
    return simulateTeamDay(visits, patterns, arrangement);
}

Tokens preloadEndIn(const SessionPattern& pattern)
{
    const std::vector<Tokens>& marks = pattern.draft.original().figures[CallId{0}].simulated.breakpoints;
    return marks[marks.size() - 2];
}

} // namespace

class FleetTest : public QObject {
    Q_OBJECT
private slots:
    void aFleetOfOneAgreesWithTheSingleRun_data()
    {
        QTest::addColumn<QString>("name");
        for (const char* name : {"jit", "eager", "listing"})
            QTest::newRow(name) << QString::fromLatin1(name);
    }
    void aFleetOfOneAgreesWithTheSingleRun()
    {
        QFETCH(QString, name);
        const Snapshot single = demoRun("demo:auth", preset(name));
        const ScratchFolder traces;
        Laboratory lab({.setup = offlineSetup(name), .traceFolder = traces.path()});
        const LabResult fleet =
            must(runFleet(lab, must(Workspace::open("demo:auth")), {findDemo("demo:auth")->taskEnglish}, preset(name),
                          {.sizes = {1}, .personal = {}}));
        QCOMPARE(numberIn(fleet, "teams", 0, "hit_rate"), 100 * totalsOfAll(single).cacheHitRate());
        QCOMPARE(numberIn(fleet, "teams", 0, "first_call_usd"), *single.figures[CallId{0}].cost);
        QCOMPARE(numberIn(fleet, "teams", 0, "total_usd"), *totalsOfAll(single).cost);
        const Trace opened = must(readTrace(fleet.charts[0].series[0].points[0].trace));
        QCOMPARE(figureLines(must(analyse(opened))), figureLines(single));
    }

    void colleaguesShareThePrefixAndNeverTheConversation()
    {
        const std::vector<SessionPattern> patterns = samplePatterns();
        const std::vector<SessionFigures> sessions = twoSessions(patterns, {});
        QCOMPARE(sessions[0].reads[0], 0);
        QCOMPARE(sessions[1].reads[0], preloadEndIn(patterns[0]));
        // The second call reads its own first, and no further.
        QCOMPARE(sessions[1].reads[1], sessions[1].firstCall.input());
    }

    void whereThePersonalLinesSitDecidesWhatIsShared()
    {
        using enum PersonalPlace;
        const std::vector<SessionPattern> patterns = samplePatterns();
        const Tokens preload = preloadEndIn(patterns[0]);
        const auto second = [&](PersonalPlace place) { return twoSessions(patterns, {timeAndDirectory, place})[1]; };
        QCOMPARE(second(System).reads[0], 0);
        QCOMPARE(second(System).reads[1], second(System).firstCall.input());
        QCOMPARE(second(SystemRefreshed).reads[1], 0);
        QCOMPARE(second(Ahead).reads[0], preload);
        QCOMPARE(second(Ahead).reads[1], second(Ahead).firstCall.input());
        QCOMPARE(second(AheadRefreshed).reads[1], preload);
        QCOMPARE(second(Appended).reads[0], preload);
        QCOMPARE(second(Appended).reads[1], second(Appended).firstCall.input());
        // The date is the same for everyone.
        QVERIFY(twoSessions(patterns, {{EnvironmentLine::Date}, System})[1].reads[0] > preload);
    }

    void theLifetimeDecidesWhoFindsItWarm()
    {
        constexpr Millis tenMinutes = 600000;
        QCOMPARE(twoSessions(samplePatterns(), {}, tenMinutes)[1].reads[0], 0);
        const std::vector<SessionPattern> forAnHour = samplePatterns("classroom", 3600);
        const std::vector<SessionFigures> sessions = twoSessions(forAnHour, {}, tenMinutes);
        QCOMPARE(sessions[1].reads[0], preloadEndIn(forAnHour[0]));
        QCOMPARE(sessions[0].firstCall.cacheWriteLong, sessions[0].firstCall.cacheWrite);
    }

    void aSessionsTraceHasItsFigures_data()
    {
        QTest::addColumn<QString>("profile");
        std::set<CacheRule> rules;
        for (const ProfileLibrary library; const Profile& profile : library.all()) {
            if (profile.window && profile.price && rules.insert(profile.cache.rule).second)
                QTest::newRow(qPrintable(profile.name)) << profile.name;
        }
    }
    void aSessionsTraceHasItsFigures()
    {
        QFETCH(QString, profile);
        const std::vector<SessionPattern> patterns = samplePatterns(profile);
        for (size_t place = 0; place < keyCount<PersonalPlace>; ++place) {
            const Arrangement arrangement{timeAndDirectory, PersonalPlace(place)};
            const SessionFigures session = twoSessions(patterns, arrangement)[1];
            const Totals totals = totalsOfAll(savedAndOpened(traceOfSession(session, patterns, arrangement, {2})));
            QCOMPARE(totals.processed(), session.processed);
            QCOMPARE(totals.cacheRead, session.read);
            QCOMPARE(*totals.cost, *session.cost);
        }
    }

    void theShareOfWarmStartsFollowsTheArrivals()
    {
        // With 100 sessions in 8 hours, one comes within 5 minutes of another with a chance of 1 - e^(-100 * 5 / 480).
        const std::vector<SessionPattern> patterns = samplePatterns();
        int warm = 0;
        for (int day = 0; day < 4; ++day) {
            for (const SessionFigures& session : simulateTeamDay(planTeamDay({100}, day, patterns), patterns, {}))
                warm += session.reads[0] > 0;
        }
        QVERIFY2(std::abs(warm / 400.0 - 0.647) < 0.06, qPrintable(QString::number(warm)));
    }

    void theSeedDecidesTheDay()
    {
        const std::vector<SessionPattern> patterns = samplePatterns();
        const auto startOf = [&](quint64 seed) { return planTeamDay({.seed = seed}, 0, patterns)[0].surroundings.now; };
        QCOMPARE(startOf(1), 1767258000000 + Millis(std::mt19937_64(1000003)() % 28800001));
        QVERIFY(startOf(2) != startOf(1));
    }

    void recordingsTellWhichBytesEndTheirPrefix()
    {
        const auto runOf = [](const QString& user) {
            const QString prompt = longPrompt({}) + "Working directory: /home/" + user + u'\n' + longPrompt({});
            return NamedRun{recordedChat({prompt, prompt}), {}, user};
        };
        Laboratory lab({});
        const std::array runs{runOf("ann"), runOf("bob")};
        const LabResult result = must(runRecordedFleet(lab, runs, {.sizes = {400}}));
        QCOMPARE(numberIn(result, "prefixes", 0, "byte"), longPrompt({}).size() + 25);
        VERIFY_CONTAINS(textIn(result, "prefixes", 0, "own_text"), "/home/ann");
        VERIFY_CONTAINS(textIn(result, "prefixes", 0, "other_text"), "/home/bob");
        QVERIFY(std::abs(numberIn(result, "prefixes", 0, "shared") / numberIn(result, "prefixes", 0, "window") - 0.5) <
                0.02);
        // The mark lies beyond the shared half, and repeats of one recording are other users.
        QCOMPARE(numberIn(result, "prefixes", 0, "readable"), 0);
        QCOMPARE(numberIn(result, "teams", 0, "first_call_hit_rate"), 0);
        VERIFY_CONTAINS(errorOf(runRecordedFleet(lab, std::span(runs).first(1), {})), "at least two");
    }

    void aCancelledFleetKeepsWhatIsDone()
    {
        std::stop_source stop;
        Laboratory lab({.setup = offlineSetup("jit"),
                        .observer = {.stop = stop.get_token()},
                        .partial = [&](const LabResult&) { stop.request_stop(); }});
        const SampleFolder folder;
        const LabResult result =
            must(runFleet(lab, must(Workspace::open(folder.path())), {}, preset("eager"), {.personal = {}}));
        QVERIFY(!result.isComplete);
        QCOMPARE(result.tables[0].rows.size(), 1);
        QCOMPARE(result.tables[1].rows.size(), 3);
        VERIFY_CONTAINS(errorOf(FleetPlan{.sessionsADay = {1000}}.check()), "at most");
        VERIFY_CONTAINS(errorOf(FleetPlan{.hours = 0}.check()), "24 hours");
    }
};

WORKSET_TEST(FleetTest)
#include "fleet_test.moc"
