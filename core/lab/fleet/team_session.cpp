#include "core/lab/fleet/team_session.h"

#include "core/lab/replay/cache_terms.h"
#include "core/lab/replay/replay.h"

namespace workset {
namespace {

/// Whether another task, or the same at another moment, would give other text.
bool followsFromTask(const Block& block)
{
    const Rule rule = block.why.rule;
    return block.kind == BlockKind::User || rule == Rule::RetrievedChunk || rule == Rule::RepoMap ||
           rule == Rule::AdmittedByRank || block.origin.label == u"environment";
}

} // namespace

SessionPattern::SessionPattern(const Snapshot& run, std::optional<int> lifetime)
    : draft(run), lifetimeSeconds(lifetime), counted(successfulCalls(run.trace)), firstCall(firstMainCall(run.trace))
{
    for (const Call& call : run.trace.calls) {
        if (profiles.contains(call.profile))
            continue;
        const Profile profile = *profileUnder({.lifetimeSeconds = lifetime}, run.profiles[call.profile]);
        profiles[call.profile] = {profile, draft.recorder().intern(documentOf(profile))};
    }
}

TeamSession::TeamSession(const SessionPattern& pattern, const TeamVisit& visit, const Arrangement& arrangement)
    : m_pattern(pattern), m_visit(visit), m_arrangement(arrangement), m_draft(pattern.draft)
{}

CallTimes TeamSession::timesOf(CallId call) const
{
    constexpr Millis usualGap = 5000;
    const auto& calls = m_draft.trace().calls;
    const std::optional<Millis> first = calls[CallId{0}].times.started;
    CallTimes times = calls[call].times;
    const bool isTimed = first && times.started;
    if (!isTimed)
        times = {.started = call.value * usualGap};
    for (std::optional<Millis>* time : {&times.started, &times.firstByte, &times.ended}) {
        if (*time)
            **time += m_visit.surroundings.now - (isTimed ? *first : 0);
    }
    times.simulated = true;
    return times;
}

TeamSession::Request TeamSession::next()
{
    const CallId id{m_next.value++};
    const Snapshot& run = m_draft.original();
    const auto& [profile, document] = m_pattern.profiles.at(run.trace.calls[id].profile);
    Request request{id, run.trace.calls[id], DraftWindow::of(run, id), profile, run.meterOf(id)};
    request.call.profile = document;
    request.call.times = timesOf(id);
    if (m_visit.ticket > 0)
        setApart(request);
    if (!m_arrangement.lines.empty() && request.call.role == CallRole::Main && !request.window.places.empty())
        addEnvironment(request);
    if (m_pattern.lifetimeSeconds)
        askForLifetime(*m_pattern.lifetimeSeconds, request.window);
    request.call.marks = request.window.marks();
    return request;
}

void TeamSession::setApart(Request& request)
{
    const Trace& trace = m_draft.trace();
    for (DraftWindow::Place& place : request.window.places) {
        const Block& block = trace.blocks[place.slot.block];
        const bool isWhereUsersPart = m_pattern.partsAt && m_pattern.partsAt->first == block.content.digest();
        if (block.content.type() != ContentType::Text || !(isWhereUsersPart || followsFromTask(block)))
            continue;
        place.tokens -= request.meter.of(block);
        BlockId& ticketed = m_ticketed[place.slot.block];
        if (!ticketed) {
            Block own = block;
            own.content = Content::text(QByteArray(block.content.bytes())
                                            .insert(isWhereUsersPart ? m_pattern.partsAt->second : 0,
                                                    QByteArray('#' + QByteArray::number(m_visit.ticket) + ' ')));
            ticketed = m_draft.recorder().add(std::move(own));
        }
        place.slot.block = ticketed;
        place.tokens += request.meter.of(trace.blocks[ticketed]);
        return;
    }
}

void TeamSession::addEnvironment(Request& request)
{
    using enum PersonalPlace;
    const Trace& trace = m_draft.trace();
    const PersonalPlace place = m_arrangement.place;
    const bool isInSystem = place == System || place == SystemRefreshed;
    if (!m_environment || (place != System && place != Ahead)) {
        Surroundings around = m_visit.surroundings;
        around.now = *request.call.times.started;
        around.used = request.call.parent ? m_draft.original().figures[request.call.parent].window : 0;
        around.window = request.profile.window.value_or(0);
        const Rule why = isInSystem          ? Rule::SystemPrompt
                         : place == Appended ? Rule::EnvironmentAppended
                                             : Rule::EnvironmentAhead;
        std::optional<Block> block = environmentBlock({m_arrangement.lines}, around, why);
        if (!block)
            return;
        block->kind = isInSystem ? BlockKind::System : block->kind;
        m_environment = place == Appended ? m_draft.recorder().add(*block) : m_draft.recorder().intern(*block);
    }

    DraftWindow& window = request.window;
    const Tokens tokens = request.meter.of(trace.blocks[m_environment]);
    const auto positionOf = [&](const auto& isWanted) {
        return std::min(size_t(std::ranges::find_if(window.places, isWanted) - window.places.begin()),
                        window.places.size() - 1);
    };
    if (place == Appended) {
        m_appended.carryInto(trace, request.id, window);
        m_appended.append(trace, request.id, m_environment, tokens, window);
    } else if (const size_t head = positionOf([](const auto& one) { return one.slot.role == Role::User; });
               isInSystem && head > 0) {
        const Slot last = window.places[head - 1].slot;
        const bool isPrompt = trace.blocks[last.block].kind == BlockKind::System;
        window.insertAfter(head - 1, {{m_environment, last.role, isPrompt ? Opens::Span : Opens::Part}, tokens});
    } else {
        const auto isTask = [&](const auto& one) { return trace.blocks[one.slot.block].kind == BlockKind::User; };
        window.insertBefore(positionOf(isTask), m_environment, tokens);
    }
}

} // namespace workset
