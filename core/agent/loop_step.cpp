#include "core/agent/loop_step.h"

#include "core/agent/schedule.h"
#include "core/agent/subagents.h"
#include "core/agent/tool_runs.h"
#include "core/models/script/scripted_model.h"
#include "core/trace/request_blocks.h"
#include "core/workspace/freshness.h"

#include <QDateTime>

namespace workset {

LoopStep::LoopStep(Journal& journal, Planner& planner, LoopState& state, const Setup& setup, CallObserver observer)
    : m_journal(journal), m_planner(planner), m_state(state), m_setup(setup), m_observer(std::move(observer))
{}

std::optional<Progress> LoopStep::take()
{
    if (m_journal.history(mainAgent).awaitsUser(m_journal.trace()))
        return std::nullopt;
    return settle() ? m_progress : makeCalls();
}

std::optional<Progress> LoopStep::takeByHand(Reply reply)
{
    if (m_journal.history(mainAgent).awaitsUser(m_journal.trace()))
        return std::nullopt;
    m_byHand = std::make_shared<ScriptedModel>(std::vector{std::move(reply)});
    settle();
    return makeCalls();
}

Progress LoopStep::makeCalls()
{
    // Offline calls overlap only on the simulated clock. They are made one by one, in the order of their starts.
    const std::vector<AgentId> due = dueAgents(m_journal);
    const bool isAllAtOnce = isRemote(due.front());
    for (const AgentId agent : due) {
        if (agent == due.front() || (isAllAtOnce && isRemote(agent)))
            m_owed.insert(agent);
    }
    launchDue();
    while (!m_sent.empty()) {
        land(m_flights.waitForOne());
        settle();
        launchDue();
    }
    settle();
    return m_progress;
}

void LoopStep::launchDue()
{
    const bool goesOn = !m_sent.empty() && m_state.goesOn();
    if (m_owed.isEmpty() && !goesOn)
        return;
    for (const AgentId agent : dueAgents(m_journal)) {
        const bool hasRoom = !m_sent.contains(agent) && std::ssize(m_sent) < SubagentRule::mostParallel;
        if (hasRoom && (m_owed.contains(agent) || (goesOn && isRemote(agent))) && isMoving())
            launch(agent);
    }
}

void LoopStep::launch(AgentId agent)
{
    if (isCancelled(agent))
        return;
    if (const auto stuck = checkProgress(m_journal, agent, m_setup))
        return end(agent, *stuck);
    Result<Setup> own = setupFor(m_journal.trace().agents[agent], m_setup);
    if (!own)
        return end(agent, {Rule::ModelError, {own.error().message}});
    // What a person does is priced only as a simulation.
    if (m_byHand)
        own->seat = {.name = byHandModel, .model = m_byHand, .profile = own->seat.profile};

    // Offloads are kept only if the call that needed them is sent.
    m_journal.snapshot();
    Journal draft = m_journal;
    auto outcome = m_planner.plan(draft, agent, *own, m_observer.stop, Planning::ToSend);
    if (const auto* refusal = std::get_if<Reason>(&outcome))
        return refusal->rule == Rule::Stopped ? halt(Progress::Stopped, *refusal) : end(agent, *refusal);
    auto& planned = std::get<PlannedCall>(outcome);
    if (const std::optional<Millis> start = nextStartOf(draft, agent); start && planned.call.times.simulated)
        planned.call.times.started = start;
    if (planned.call.role != CallRole::Side) {
        std::ranges::move(FreshnessCheck(draft.trace(), m_planner.workspace()).marksFor(planned.window),
                          std::back_inserter(planned.call.decisions));
    }
    const Snapshot ahead = withPreview(draft, planned);
    if (!admits(ahead))
        return;
    m_journal = std::move(draft);
    Request request = requestOf(m_journal.trace(), planned.call, planned.window);
    Sent sent{std::move(planned), request.tools, own->seat.profile, reservedFor(ahead)};
    send(std::move(sent), std::move(request), own->seat);
}

bool LoopStep::admits(const Snapshot& ahead)
{
    const Call& call = ahead.trace.calls[ahead.trace.calls.lastId()];
    if (const auto spent = checkSubagentBudget(ahead, m_setup.strategy.subagent)) {
        end(call.agent, *spent);
        return false;
    }
    if (const auto exceeded = checkBudgets(ahead, m_setup.limits, reservedBeside(call.agent))) {
        // Calls in flight are counted at their worst, so there may be room once they have landed.
        if (m_sent.empty())
            halt(Progress::Stopped, *exceeded);
        return false;
    }
    const auto hit = call.role == CallRole::Side ? std::nullopt : checkBreakpoints(ahead, m_setup.breakpoints);
    if (hit && pausesAt(m_journal.head(call.agent)))
        halt(Progress::Paused, *hit);
    return m_progress.state == Progress::Moving;
}

void LoopStep::send(Sent sent, Request request, const Seat& seat)
{
    const AgentId agent = sent.planned.call.agent;
    Sent& kept = m_sent[agent] = std::move(sent);
    Flights::Departure departure{
        .model = seat.model,
        .request = std::move(request),
        .observer = {.stop = m_observer.stop,
                     .retry = [this, &kept](const Retry& retry) { return mayRetry(kept, retry); },
                     .agent = m_journal.trace().agents[agent].name},
        .cancels = cancelsOf(agent),
        .hasOwnThread = agent != mainAgent && !seat.endpoint.isEmpty()};
    if (kept.planned.call.role != CallRole::Side) {
        m_owed.remove(agent);
        // Pieces of several replies would read as nonsense, so only the first is streamed.
        departure.observer.text = std::exchange(m_observer.text, nullptr);
    } else if (kept.planned.offlineReply || seat.endpoint.isEmpty()) {
        // The seat's replies, a person's or a script's, are meant for the agent's own calls.
        departure.model = std::make_shared<ScriptedModel>(std::vector{kept.planned.offlineReply.value_or(Reply())});
    }
    m_flights.launch(agent, std::move(departure));
}

bool LoopStep::mayRetry(Sent& sent, const Retry& retry)
{
    Call& call = sent.planned.call;
    Event event{.kind = EventKind::Retry, .why = {Rule::Retried, {qint64(retry.attempt), retry.wait, retry.cause}}};
    if (retry.used && call.billed) {
        event.cost = sent.profile.costOf(*retry.used);
        event.unpricedTokens = event.cost ? 0 : retry.used->input() + retry.used->output;
    }
    // An attempt that is not repeated becomes the failed call itself, and must not count twice.
    Journal repeating = m_journal;
    repeating.note(event);
    sent.capped =
        checkBudgets(withPreview(std::move(repeating), sent.planned), m_setup.limits, reservedBeside(call.agent));
    if (sent.capped || (m_observer.retry && !m_observer.retry(retry)))
        return false;
    m_journal.note(event);
    m_state.changed();
    if (!call.times.simulated)
        call.times.started = QDateTime::currentMSecsSinceEpoch() + retry.wait;
    return true;
}

void LoopStep::land(const Landing& landing)
{
    const AgentId agent = landing.agent;
    const Exchange& exchange = landing.exchange;
    const Sent sent = std::move(m_sent.extract(agent).mapped());
    recordReply(m_journal, sent.planned, sent.tools, landing);

    const bool wasCut = exchange.reply.finish == Finish::OutputLimit;
    const Reason cut{Rule::OutputLimit, {sent.planned.call.maxOutputTokens}};
    if (exchange.fault == ModelFault::Cancelled) {
        if (!isCancelled(agent))
            halt(Progress::Stopped, {Rule::Stopped});
    } else if (sent.capped) {
        halt(Progress::Stopped, *sent.capped);
    } else if (sent.planned.call.role == CallRole::Side) {
        m_owed.insert(agent);
    } else if (exchange.fault != ModelFault::None) {
        end(agent, {Rule::ModelError, {exchange.error}});
    } else if (!callsTools(exchange.reply) && !saysAnything(exchange.reply)) {
        end(agent, wasCut ? cut : Reason{Rule::NoAnswer});
    } else if (callsTools(exchange.reply) && m_journal.trace().agents[agent].isSingleCall) {
        end(agent, {Rule::NoAnswer});
    } else if (!callsTools(exchange.reply) && agent == mainAgent) {
        halt(Progress::Stopped, wasCut ? cut : Reason{Rule::Answered});
    }
    // A stop is saved together with the call that led to it.
    if (m_progress.state != Progress::Stopped || !m_sent.empty())
        m_state.changed();
}

Reserved LoopStep::reservedBeside(AgentId agent) const
{
    Reserved sum;
    for (const auto& [other, sent] : m_sent) {
        if (other != agent) {
            sum.input += sent.reserved.input;
            sum.cost += sent.reserved.cost;
            sum.unpricedTokens += sent.reserved.unpricedTokens;
        }
    }
    return sum;
}

bool LoopStep::settle()
{
    endCancelled();
    const EntryId before = m_journal.trace().history.lastId();
    if (isMoving())
        settle(mainAgent);
    const bool hasMoved = m_journal.trace().history.lastId() != before;
    if (hasMoved)
        m_state.changed();
    return hasMoved || !isMoving();
}

void LoopStep::settle(AgentId agent)
{
    const Trace& trace = m_journal.trace();
    const auto staysAtWork = [&](AgentId subagent) {
        settle(subagent);
        if (!m_journal.history(subagent).awaitsUser(trace))
            return true;
        handBackReport(m_journal, subagent, m_setup);
        return false;
    };
    auto atWork = std::ranges::count_if(awaitedBy(m_journal, agent), staysAtWork);
    for (const BlockId toolCall : m_journal.history(agent).pendingToolCalls(trace)) {
        const QString tool = trace.blocks[toolCall].origin.toolName;
        if (m_journal.subagentFor(toolCall) || (tool == "explore" && atWork >= m_setup.strategy.subagent.parallel))
            continue;
        if (!isMoving() || isCancelled(agent))
            return;
        if (m_setup.breakpoints.tools.contains(tool) && pausesAt(m_journal.head(agent)))
            return halt(Progress::Paused, {Rule::BeforeTool, {titleOf(trace.blocks[toolCall])}});
        runToolCall(m_journal, agent, toolCall, m_planner, m_setup, m_observer.stop);
        atWork += bool(m_journal.subagentFor(toolCall));
    }
}

void LoopStep::endCancelled()
{
    const EntryId before = m_journal.trace().history.lastId();
    endCancelledBelow(mainAgent);
    if (m_journal.trace().history.lastId() != before)
        m_state.changed();
}

void LoopStep::endCancelledBelow(AgentId agent)
{
    for (const AgentId subagent : awaitedBy(m_journal, agent)) {
        endCancelledBelow(subagent);
        if (!isCancelled(subagent) || m_sent.contains(subagent) || !awaitedBy(m_journal, subagent).empty())
            continue;
        m_owed.remove(subagent);
        if (m_journal.history(subagent).awaitsUser(m_journal.trace()))
            handBackReport(m_journal, subagent, m_setup);
        else
            handBackFailure(m_journal, subagent, {Rule::SubagentCancelled}, m_setup);
    }
}

bool LoopStep::isCancelled(AgentId agent) const
{
    return std::ranges::any_of(cancelsOf(agent), &std::stop_token::stop_requested);
}

std::vector<std::stop_token> LoopStep::cancelsOf(AgentId agent) const
{
    std::vector<std::stop_token> tokens;
    for (; agent != mainAgent; agent = m_journal.trace().agents[agent].parent)
        tokens.push_back(m_state.cancellations->tokenFor(agent));
    return tokens;
}

bool LoopStep::isRemote(AgentId agent) const
{
    const Result<Setup> own = setupFor(m_journal.trace().agents[agent], m_setup);
    return !m_byHand && own && !own->seat.endpoint.isEmpty();
}

void LoopStep::end(AgentId agent, const Reason& why)
{
    m_owed.remove(agent);
    if (agent == mainAgent)
        return halt(Progress::Stopped, why);
    handBackFailure(m_journal, agent, why, m_setup);
    m_state.changed();
}

/// The first reason stands, unless it is only a pause.
void LoopStep::halt(Progress::State state, const Reason& why)
{
    if (state > m_progress.state)
        m_progress = {state, why};
}

bool LoopStep::isMoving()
{
    if (m_observer.stop.stop_requested())
        halt(Progress::Stopped, {Rule::Stopped});
    return m_progress.state == Progress::Moving;
}

bool LoopStep::pausesAt(EntryId place)
{
    if (m_state.pausedAt.remove(place))
        return false;
    m_state.pausedAt.insert(place);
    return true;
}

} // namespace workset
