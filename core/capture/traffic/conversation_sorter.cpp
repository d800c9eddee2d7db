#include "core/capture/traffic/conversation_sorter.h"

#include <ranges>

namespace workset {
namespace {

/// How far back a compaction or a spawn is looked for.
constexpr size_t recentCalls = 64;
/// A shorter argument, such as a path, may be in any prompt.
constexpr qsizetype shortestBrief = 40;

auto latestFirst(size_t count, size_t most = std::numeric_limits<size_t>::max())
{
    return std::views::iota(count - std::min(count, most), count) | std::views::reverse;
}

bool sharesThread(const CallHints& one, const CallHints& other)
{
    return one.session == other.session && one.subagent == other.subagent &&
           (one.role == CallRole::Subagent) == (other.role == CallRole::Subagent);
}

/// A harness that keeps its whole history in one message makes that longer with each call.
bool growsInPlace(const CallOutline& call, const CallOutline& earlier)
{
    const QByteArray& text = earlier.ending.bytes();
    return call.depth == earlier.depth && call.depth <= 2 && call.ending.bytes().size() > text.size() &&
           !text.isEmpty() && call.ending.bytes().startsWith(text.first(text.size() * 9 / 10));
}

} // namespace

bool ConversationSorter::Arrival::extends(const CallOutline& earlier) const
{
    return earlier.depth > 0 && earlier.depth <= path.size() && path[earlier.depth - 1] == earlier.lastMessage;
}

void ConversationSorter::add(const WireCall& wire, std::span<const LoggedMessageId> path, LoggedMessageId firstNew,
                             const SessionLog& log)
{
    Sorted sorted{CallOutline(wire, path, log)};
    const Arrival arrival{sorted.outline, path, firstNew, log};
    const std::optional<size_t> answered = callAnswered(arrival);
    std::optional<size_t> lane = answered ? m_calls[*answered].lane : laneByMessages(arrival);

    if (wire.hints.purpose != CallPurpose::Turn) {
        m_lanes.push_back({.serves = lane ? lane : latestLaneLike(arrival), .purpose = wire.hints.purpose});
        lane = m_lanes.size() - 1;
    } else if (!lane || !arrival.extends(latestIn(*lane))) {
        const std::optional<size_t> earlier = lane ? lane : latestLaneLike(arrival);
        sorted.followsCompaction = earlier && noteCompaction(arrival, *earlier);
        if (sorted.followsCompaction || (earlier && growsInPlace(sorted.outline, latestIn(*earlier))))
            lane = earlier;
        else if (lane && isFork(arrival, *lane))
            lane.reset();
    }
    if (answered && lane && !sorted.followsCompaction && skipsLatest(arrival, *answered))
        setAside(*lane, CallPurpose::Other);
    if (!lane) {
        m_lanes.push_back({.spawn = claimSpawn(arrival, m_calls.size())});
        lane = m_lanes.size() - 1;
    }
    sorted.lane = *lane;
    m_lanes[*lane].calls.push_back(m_calls.size());
    for (const size_t key : sorted.outline.replyKeys)
        m_callsByReply.insert(key, m_calls.size());
    m_calls.push_back(std::move(sorted));
}

void ConversationSorter::learnReply(size_t call, const std::vector<Part>& reply, const SessionLog& log)
{
    m_calls[call].outline.setReply(reply);
    for (const size_t key : m_calls[call].outline.replyKeys)
        m_callsByReply.insert(key, call);
    for (size_t later = call + 1; later < m_calls.size(); ++later) {
        const CallOutline& outline = m_calls[later].outline;
        Lane& lane = m_lanes[m_calls[later].lane];
        if (lane.calls.front() == later && !lane.spawn)
            lane.spawn = claimSpawn({outline, log.pathTo(outline.lastMessage), {}, log}, later);
    }
}

int ConversationSorter::conversationOf(const WireCall& wire, std::span<const LoggedMessageId> path,
                                       const SessionLog& log) const
{
    const CallOutline outline(wire, path, log);
    const Arrival arrival{outline, path, {}, log};
    const std::optional<size_t> answered = callAnswered(arrival);
    const std::optional<size_t> lane = answered ? m_calls[*answered].lane : laneByMessages(arrival);
    return lane ? int(*lane) : -1;
}

bool ConversationSorter::mayJoin(const Arrival& arrival, const Sorted& earlier) const
{
    const CallOutline& call = arrival.outline;
    const CallOutline& other = earlier.outline;
    if (!sharesThread(call.hints, other.hints) || m_lanes[earlier.lane].purpose != CallPurpose::Turn)
        return false;
    if (call.resembles(other))
        return true;
    // A harness may change both tools and prompt in mid-conversation, but a fork for a subagent looks the same.
    const bool goesOn = arrival.extends(other) && call.depth > other.depth;
    if ((call.toolsKey == 0) != (other.toolsKey == 0))
        return goesOn && call.systemSketch == other.systemSketch && call.hints.schema == other.hints.schema;
    const auto isHandedOver = [&](const CallOutline::ToolCall& asked) {
        return asked.arguments.appearsIn(call.ending) &&
               arrival.log.messages[call.lastMessage].message.parts.front().type != PartType::ToolResult;
    };
    return goesOn && std::ranges::none_of(other.toolCalls, isHandedOver);
}

std::optional<size_t> ConversationSorter::callAnswered(const Arrival& arrival) const
{
    for (const LoggedMessageId id : arrival.path | std::views::reverse) {
        const Message& message = arrival.log.messages[id].message;
        if (message.role != Role::Assistant)
            continue;
        // Two agents may say the same words, but not after the same messages.
        std::optional<std::tuple<bool, int, size_t>> best;
        std::map<size_t, int> matches;
        for (const Part& part : message.parts) {
            for (const size_t key : replyKeysOf(part)) {
                for (auto [it, end] = m_callsByReply.equal_range(key); it != end; ++it)
                    ++matches[*it];
            }
        }
        for (const auto& [call, count] : matches | std::views::reverse) {
            const std::tuple rank(arrival.extends(m_calls[call].outline), count, call);
            if (rank > best && mayJoin(arrival, m_calls[call]))
                best = rank;
        }
        if (best)
            return std::get<2>(*best);
    }
    return std::nullopt;
}

std::optional<size_t> ConversationSorter::laneByMessages(const Arrival& arrival) const
{
    const bool isUnderWay = std::ranges::any_of(
        arrival.path, [&](LoggedMessageId id) { return arrival.log.messages[id].message.role == Role::Assistant; });
    std::optional<std::tuple<size_t, bool, size_t>> best;
    for (const size_t index : latestFirst(m_calls.size(), recentCalls * 4)) {
        const Sorted& earlier = m_calls[index];
        if (m_lanes[earlier.lane].calls.back() != index || !mayJoin(arrival, earlier))
            continue;
        size_t shared = earlier.outline.depth;
        LoggedMessageId id = earlier.outline.lastMessage;
        for (; shared > 0 && (shared > arrival.path.size() || arrival.path[shared - 1] != id); --shared)
            id = arrival.log.messages[id].previous;
        const bool samePrompt = arrival.outline.prompt == earlier.outline.prompt;
        // A conversation that shares nothing is the same one only if it cannot be a new one.
        const CallHints& hints = arrival.outline.hints;
        const bool isNamed = !hints.subagent.isEmpty() || (hints.role == CallRole::Main && !hints.session.isEmpty());
        const bool isSame = arrival.extends(earlier.outline) || isNamed ||
                            (isUnderWay && (shared > 0 || samePrompt || arrival.outline.toolsKey != 0));
        if (isSame)
            best = std::max(best, std::optional(std::tuple(shared, samePrompt, index)));
    }
    return best ? std::optional(m_calls[std::get<2>(*best)].lane) : std::nullopt;
}

std::optional<size_t> ConversationSorter::latestLaneLike(const Arrival& arrival) const
{
    for (const size_t index : latestFirst(m_calls.size(), recentCalls * 4)) {
        const Sorted& earlier = m_calls[index];
        if (sharesThread(arrival.outline.hints, earlier.outline.hints) &&
            m_lanes[earlier.lane].purpose == CallPurpose::Turn && arrival.outline.resembles(earlier.outline))
            return earlier.lane;
    }
    return std::nullopt;
}

bool ConversationSorter::skipsLatest(const Arrival& arrival, size_t answered) const
{
    const std::vector<size_t>& calls = m_lanes[m_calls[answered].lane].calls;
    if (calls.size() < 2 || calls.end()[-2] != answered || arrival.outline.hints.role)
        return false;
    // A request that ends as that one did makes it again, or is a compaction that leaves its reply out.
    const CallOutline& skipped = m_calls[calls.back()].outline;
    return skipped.toolCalls.empty() && !skipped.replyKeys.empty() && arrival.extends(m_calls[answered].outline) &&
           arrival.path.size() <= skipped.depth && skipped.ending != arrival.outline.ending;
}

bool ConversationSorter::isFork(const Arrival& arrival, size_t lane) const
{
    if (arrival.path.empty() || arrival.outline.hints.role)
        return false;
    const std::vector<Part>& last = arrival.log.messages[arrival.path.back()].message.parts;
    for (const size_t index : m_lanes[lane].calls | std::views::reverse | std::views::take(4)) {
        for (const CallOutline::ToolCall& asked : m_calls[index].outline.toolCalls) {
            const auto quotesIt = [&](const Part& part) {
                return part.type == PartType::Content && asked.arguments.appearsIn(part.content);
            };

            if (asked.arguments.weight() >= shortestBrief && !m_claimedSpawns.contains(asked.id) &&
                std::ranges::any_of(last, quotesIt))
                return true;
        }
    }
    return false;
}

bool ConversationSorter::quotesSummary(const Arrival& arrival, const CallOutline& earlier) const
{
    for (size_t i = 0; i < arrival.path.size() && !earlier.answer.isEmpty(); ++i) {
        const LoggedMessage& logged = arrival.log.messages[arrival.path[i]];
        if (arrival.path[i] < arrival.firstNew)
            continue;
        const auto startsAs = [&](LoggedMessageId id) {
            const std::vector<Part>& parts = arrival.log.messages[id].message.parts;
            return !parts.empty() && parts.front().content == earlier.ending;
        };
        // An answer that still follows its question is only history.
        if (logged.message.role == Role::Assistant && (i > 2 || (logged.previous && startsAs(logged.previous))))
            continue;
        for (const Part& part : logged.message.parts) {
            if (part.type == PartType::Content && earlier.answer.appearsIn(part.content))
                return true;
        }
    }
    const std::vector<Part>& system = arrival.log.prompts[arrival.outline.prompt].system;
    return arrival.outline.prompt == arrival.log.prompts.lastId() && arrival.outline.prompt != earlier.prompt &&
           std::ranges::any_of(system, [&](const Part& part) { return earlier.answer.appearsIn(part.content); });
}

bool ConversationSorter::noteCompaction(const Arrival& arrival, size_t lane)
{
    const size_t latest = m_lanes[lane].calls.back();
    for (const size_t index : latestFirst(m_calls.size(), std::min(recentCalls, m_calls.size() - latest))) {
        const Sorted& earlier = m_calls[index];
        Lane& its = m_lanes[earlier.lane];
        if (its.purpose == CallPurpose::Compaction && its.serves == lane)
            return true;
        if (index == latest) {
            // It is the same conversation with a request for a summary at its end.
            if (its.calls.size() < 2 || growsInPlace(arrival.outline, earlier.outline) ||
                !quotesSummary(arrival, earlier.outline))
                return false;
            setAside(lane, CallPurpose::Compaction);
            return true;
        }
        const bool isAgent = earlier.outline.toolsKey != 0 && (its.spawn || its.calls.size() > 2);
        if (!isAgent && earlier.outline.hints.schema.isEmpty() && quotesSummary(arrival, earlier.outline)) {
            its.purpose = CallPurpose::Compaction;
            its.serves = lane;
            return true;
        }
    }
    return false;
}

void ConversationSorter::setAside(size_t lane, CallPurpose purpose)
{
    const size_t call = m_lanes[lane].calls.back();
    m_lanes[lane].calls.pop_back();
    m_calls[call].lane = m_lanes.size();
    m_lanes.push_back({.calls = {call}, .serves = lane, .purpose = purpose});
}

std::optional<LoggedAgent> ConversationSorter::claimSpawn(const Arrival& arrival, size_t before)
{
    const CallOutline& call = arrival.outline;
    if (!call.hints.schema.isEmpty() && call.toolsKey == 0)
        return std::nullopt;
    std::vector<Part> texts = arrival.log.prompts[call.prompt].system;
    for (const LoggedMessageId id : arrival.path) {
        const Message& message = arrival.log.messages[id].message;
        if (message.role != Role::Assistant)
            std::ranges::copy_if(message.parts, std::back_inserter(texts),
                                 [](const Part& part) { return part.type == PartType::Content; });
    }

    const bool isSaid = call.hints.role == CallRole::Subagent;
    const CallOutline::ToolCall* best = nullptr;
    std::pair<qsizetype, bool> bestRank;
    for (const size_t index : latestFirst(before, recentCalls)) {
        const Sorted& earlier = m_calls[index];
        const bool isPending = m_lanes[earlier.lane].calls.back() == index;
        const bool isOtherAgent = isSaid || (call.toolsKey != 0 && !call.resembles(earlier.outline) &&
                                             sharesThread(call.hints, earlier.outline.hints));
        for (const CallOutline::ToolCall& asked : earlier.outline.toolCalls) {
            const bool isQuoted =
                (isSaid || isPending || asked.arguments.weight() >= shortestBrief) &&
                std::ranges::any_of(texts, [&](const Part& text) { return asked.arguments.appearsIn(text.content); });
            const std::pair rank(isQuoted ? asked.arguments.weight() : 0, isPending && isOtherAgent);
            if (rank > bestRank && !m_claimedSpawns.contains(asked.id))
                std::tie(best, bestRank) = std::pair(&asked, rank);
        }
    }
    if (!best)
        return std::nullopt;
    if (call.toolsKey != 0 && !best->id.isEmpty())
        m_claimedSpawns.insert(best->id);
    return LoggedAgent{best->agentName, best->id};
}

bool ConversationSorter::isSubagent(size_t lane) const
{
    const CallOutline& call = latestIn(lane);
    if (call.hints.role)
        return call.hints.role == CallRole::Subagent;
    return m_lanes[lane].spawn && (call.toolsKey != 0 || m_lanes[lane].calls.size() > 1);
}

CallPurpose ConversationSorter::purposeOf(size_t lane) const
{
    const Lane& own = m_lanes[lane];
    const CallOutline& call = latestIn(lane);
    if (own.purpose != CallPurpose::Turn)
        return own.purpose;
    const bool isNamedAgent = call.hints.role && (call.hints.role == CallRole::Main || call.toolsKey != 0 ||
                                                  !call.hints.subagentName.isEmpty());
    if (call.toolsKey != 0 || isNamedAgent || (own.calls.size() > 2 && call.hints.schema.isEmpty()))
        return CallPurpose::Turn;
    // Without tools it is a side call only beside something that is more of an agent.
    const auto outranks = [&](size_t other) {
        const CallOutline& rival = latestIn(other);
        return other != lane && m_lanes[other].purpose == CallPurpose::Turn &&
               (rival.toolsKey != 0 ||
                (!rival.resembles(call) && rival.hints.schema.isEmpty() &&
                 (!call.hints.schema.isEmpty() || (own.calls.size() == 1 && m_lanes[other].calls.size() > 1))));
    };
    if ((own.spawn && own.calls.size() > 1 && call.hints.schema.isEmpty()) ||
        std::ranges::none_of(std::views::iota(size_t(0), m_lanes.size()), outranks))
        return CallPurpose::Turn;
    if (call.hints.schema.contains("title") ||
        (call.answersInOneLine && call.hints.schema.isEmpty() && own.calls.front() < 2))
        return CallPurpose::Title;
    const bool routes = std::ranges::any_of(std::array{"complexity", "model_choice", "route"}, [&](const char* word) {
        return call.hints.schema.contains(QLatin1String(word));
    });
    return routes ? CallPurpose::Routing : CallPurpose::Other;
}

ConversationSorter::Verdict ConversationSorter::verdict() const
{
    Verdict verdict;
    std::vector<CallOwner>& lanes = verdict.conversations;
    std::map<std::pair<QString, QString>, LoggedAgentId> named;
    for (size_t i = 0; i < m_lanes.size(); ++i) {
        CallOwner owner{.purpose = purposeOf(i), .conversation = int(i)};
        const CallHints& hints = latestIn(i).hints;
        if (owner.purpose == CallPurpose::Turn && isSubagent(i)) {
            LoggedAgent agent = m_lanes[i].spawn.value_or(LoggedAgent());
            agent.name = hints.subagentName.isEmpty() ? agent.name : hints.subagentName;
            LoggedAgentId& known = named[{hints.session, hints.subagent}];
            known = known && !hints.subagent.isEmpty() ? known : verdict.agents.append(std::move(agent));
            owner.agent = known;
        }
        lanes.push_back(owner);
    }
    for (const Sorted& call : m_calls) {
        CallOwner owner = lanes[m_lanes[call.lane].serves.value_or(call.lane)];
        owner.purpose = lanes[call.lane].purpose;
        owner.followsCompaction = call.followsCompaction;
        verdict.owners.push_back(owner);
    }
    return verdict;
}

} // namespace workset
