#include "core/lab/fleet/team_day.h"

#include "core/base/language.h"
#include "core/lab/dice.h"

namespace workset {
namespace {

/// 09:00 UTC on 1 January 2026.
constexpr Millis firstMorning = 1'767'258'000'000;
constexpr Millis anHour = 3'600'000;

Surroundings surroundingsOf(int engineer, Millis now, const Trace& run, Dice& dice)
{
    constexpr int mostTabs = 4;
    constexpr int oneOnMainIn = 3;
    const auto commit = [](quint64 number) { return QString::number(number | 1u << 28, 16).right(7); };
    Surroundings around{.now = now, .directory = QString("/home/dev%1/project").arg(engineer)};
    if (!run.listings.empty() && !run.listings[ListingId{0}].files.empty()) {
        for (qsizetype left = 1 + dice.below(mostTabs); left > 0; --left)
            around.openTabs.append(dice.pick(run.listings[ListingId{0}].files).path);
        around.openTabs.removeDuplicates();
    }
    const auto ownCommit = quint64(dice.below(1 << 28));
    around.git = dice.below(oneOnMainIn) == 0 ? "branch main at " + commit(Dice(quint64(now / anHour)).below(1 << 28))
                                              : QString("branch dev%1/work at %2").arg(engineer).arg(commit(ownCommit));
    return around;
}

void count(SessionFigures& session, const SessionPattern& pattern, const TeamSession::Request& request,
           const CacheUse& use)
{
    session.reads.push_back(use.read);
    if (!std::ranges::binary_search(pattern.counted, request.id))
        return;
    const Usage usage = use.asUsage(pattern.draft.original().figures[request.id].usage.output);
    const std::optional<Dollars> cost = request.profile.costOf(usage);
    session.processed += usage.input();
    session.read += use.read;
    session.cost = sumOfCosts(session.cost, cost);
    if (request.id == pattern.firstCall) {
        session.firstCall = usage;
        session.firstCallCost = cost;
    }
}

} // namespace

std::vector<TeamVisit> planTeamDay(const Team& team, int day, std::span<const SessionPattern> patterns)
{
    Dice dice(team.seed * 1'000'003 + quint64(day));
    std::vector<TeamVisit> visits;
    const int sessions = team.engineers * team.sessionsADay;
    for (int i = 0; i < sessions; ++i) {
        // In turn, so that every team size has the same mix of tasks.
        const size_t pattern = (size_t(day) * size_t(sessions) + size_t(i)) % patterns.size();
        const Millis start = firstMorning + day * 24 * anHour + dice.below(1 + Millis(team.hours * double(anHour)));
        visits.push_back({pattern, i < std::ssize(patterns) ? 0 : i,
                          surroundingsOf(1 + i / team.sessionsADay, start, patterns[pattern].draft.trace(), dice)});
    }
    std::ranges::stable_sort(visits, {}, [](const TeamVisit& visit) { return visit.surroundings.now; });
    return visits;
}

std::vector<SessionFigures> simulateTeamDay(std::span<const TeamVisit> visits, std::span<const SessionPattern> patterns,
                                            const Arrangement& arrangement, const std::stop_token& stop)
{
    constexpr size_t sessionsBetweenSweeps = 32;
    std::vector<SessionFigures> figures;
    // By when the next call is due, and then by position.
    std::map<std::pair<Millis, size_t>, std::optional<TeamSession>> due;
    for (const TeamVisit& visit : visits) {
        due[{visit.surroundings.now, figures.size()}];
        figures.push_back({visit});
    }
    CacheModel cache;
    CacheRequestBuilder builder;
    while (!due.empty() && !stop.stop_requested()) {
        auto turn = due.extract(due.begin());
        const auto [now, position] = turn.key();
        const SessionPattern& pattern = patterns[visits[position].pattern];
        if (!turn.mapped() && position % sessionsBetweenSweeps == 0)
            cache.forgetExpired(now);
        TeamSession& session =
            turn.mapped() ? *turn.mapped() : turn.mapped().emplace(pattern, visits[position], arrangement);

        const TeamSession::Request request = session.next();
        CacheUse use;
        if (request.call.status == CallStatus::Ok && !request.window.places.empty()) {
            const Trace& trace = session.draft().trace();
            std::vector<Tokens> sizes = request.window.sizes(trace, request.meter);
            sizes.back() += request.window.unattributed;
            use = cache.send(builder.build(trace, request.call, request.window.blocks(), sizes), request.profile.cache);
        }
        count(figures[position], pattern, request, use);
        if (!session.isOver()) {
            turn.key().first = std::max(now, session.nextStart());
            due.insert(std::move(turn));
        }
    }
    return figures;
}

Trace traceOfSession(const SessionFigures& figures, std::span<const SessionPattern> patterns,
                     const Arrangement& arrangement, const Team& team)
{
    const WordingIn english(Language::English);
    TeamSession session(patterns[figures.visit.pattern], figures.visit, arrangement);
    const std::vector<Tokens> alone = simulateTeamDay(std::array{figures.visit}, patterns, arrangement).front().reads;
    for (size_t i = 0; i < alone.size(); ++i) {
        TeamSession::Request request = session.next();
        request.call.assumed.cached = figures.reads[i] > alone[i] ? figures.reads[i] : 0;
        session.draft().put(std::move(request.call), request.window, request.meter);
    }
    return session.draft().finish(
        {{Rule::FleetSession, {qint64(team.engineers), figures.firstCall.cacheRead.value_or(0)}}});
}

} // namespace workset
