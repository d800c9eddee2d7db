#include "core/agent/session.h"

#include "core/agent/guards.h"
#include "core/agent/tool_runs.h"
#include "core/base/tr.h"
#include "core/models/remote/text_calls.h"
#include "core/models/script/scripted_model.h"
#include "core/trace/request_blocks.h"

#include <QDateTime>
#include <QSet>

#include <ranges>

namespace workset {
namespace {

std::optional<Reason> changesSince(const WorkspaceListing& listing, const Workspace& workspace)
{
    qint64 edited = 0;
    qint64 removed = 0;
    for (const FileEntry& file : listing.files) {
        const FileEntry* now = workspace.find(file.path);
        removed += now == nullptr;
        edited += now != nullptr && *now != file;
    }
    const qint64 added = std::ssize(workspace.files()) - (std::ssize(listing.files) - removed);
    if (edited + added + removed == 0)
        return std::nullopt;
    return Reason{Rule::WorkspaceChanged, {edited, added, removed}};
}

Snapshot withPreview(Journal journal, PlannedCall planned, const QByteArray& wireBytes = {})
{
    planned.call.status = CallStatus::Preview;
    journal.recorder().add(std::move(planned.call), planned.window, wireBytes);
    return journal.snapshot();
}

void appendMessage(Journal& journal, const QString& text)
{
    const History history = journal.history(mainAgent);
    const bool isFirst = history.turns.size() == 1 && history.awaitsUser(journal.trace());
    journal.append(mainAgent,
                   Block{.content = Content::text(text.trimmed()), .why = {isFirst ? Rule::Task : Rule::FollowUp}});
}

bool isToolCall(const Part& part)
{
    return part.type == PartType::ToolCall;
}

bool isSpoken(const Part& part)
{
    return part.type == PartType::Content && !part.content.bytes().trimmed().isEmpty();
}

/// Some servers give tool calls no id, or the same one in every reply. Results are paired by it, so it must be unique.
void giveUniqueIds(std::vector<Part>& reply, const Trace& trace, const History& history)
{
    QSet<QString> used{QString()};
    for (const History::Turn& turn : history.turns) {
        for (const History::Item& item : turn.reply)
            used.insert(trace.blocks[item.original].origin.toolCallId);
    }
    for (Part& part : reply | std::views::filter(isToolCall)) {
        for (int n = 1; used.contains(part.toolCallId); ++n)
            part.toolCallId = QString("call_%1_%2").arg(numberOf(trace.calls.nextId())).arg(n);
        used.insert(part.toolCallId);
    }
}

void finishTimes(CallTimes& times, const Exchange& exchange)
{
    if (!times.simulated) {
        times.ended = QDateTime::currentMSecsSinceEpoch();
        if (exchange.timeToFirstByte)
            times.firstByte = *times.started + *exchange.timeToFirstByte;
        return;
    }
    constexpr Millis toFirstByte = 800;
    constexpr Millis perByte = 5;
    times.ended = times.firstByte = *times.started + toFirstByte;
    for (const Part& part : exchange.reply.parts)
        *times.ended += part.content.bytes().size() * perByte;
}

} // namespace

Session::Session(Workspace workspace, Setup setup) : m_planner(std::move(workspace)), m_setup(std::move(setup)) {}

Result<Session> Session::resume(const Trace& trace, Workspace workspace, Setup setup)
{
    Result<Journal> journal = Journal::resume(trace);
    if (!journal)
        return journal.error();
    Session session(std::move(workspace), std::move(setup));
    session.m_journal = *std::move(journal);
    if (!trace.listings.empty()) {
        if (const auto changes = changesSince(trace.listings[trace.listings.lastId()], session.workspace()))
            session.m_journal.note({.why = *changes});
    }
    return session;
}

Result<> Session::say(const QString& text)
{
    if (text.trimmed().isEmpty())
        return Error{Tr::tr("The task is empty. Say what to look for.")};
    appendMessage(m_journal, text);
    m_planner.recordListing(m_journal);
    m_changed();
    return {};
}

Progress Session::step(const CallObserver& observer)
{
    return advance(m_setup, observer);
}

Progress Session::stepByHand(Reply reply, const CallObserver& observer)
{
    // A person sets their own pace, and what they do is priced only as a simulation.
    Setup setup = m_setup;
    setup.seat = {QString::fromLatin1(byHand), std::make_shared<ScriptedModel>(std::vector{std::move(reply)}),
                  m_setup.seat.profile};
    setup.limits.maxTurns = setup.limits.maxRepeats = std::numeric_limits<int>::max();
    setup.limits.tokenBudget.reset();
    setup.breakpoints = {};
    const Breakpoints breakpoints = std::exchange(m_setup.breakpoints, {});
    Progress progress = settle(observer.stop);
    if (progress.state == Progress::Moving)
        progress = advance(setup, observer);
    m_setup.breakpoints = breakpoints;
    return progress;
}

Progress Session::run(const CallObserver& observer)
{
    Progress progress;
    while (progress.state == Progress::Moving)
        progress = step(observer);
    return progress;
}

Progress Session::stop(const Reason& why)
{
    m_journal.note({.kind = EventKind::Stop, .why = why});
    m_changed();
    return {Progress::Stopped, why};
}

std::variant<Snapshot, Reason> Session::preview(const QString& draft, const std::stop_token& stop, AgentId agent)
{
    m_journal.snapshot();
    Journal journal = m_journal;
    if (awaitsUser() && !draft.trimmed().isEmpty())
        appendMessage(journal, draft);
    auto outcome = m_planner.plan(journal, agent, m_setup, stop, Planning::ToPreview);
    if (const auto* refusal = std::get_if<Reason>(&outcome))
        return *refusal;
    auto& planned = std::get<PlannedCall>(outcome);
    const auto& encode = m_setup.seat.encode;
    const QByteArray wireBytes =
        encode ? encode(requestOf(journal.trace(), planned.call, planned.window)) : QByteArray();
    return withPreview(std::move(journal), std::move(planned), wireBytes);
}

Progress Session::advance(const Setup& setup, const CallObserver& observer)
{
    const AgentId agent = m_journal.activeAgent();
    const History history = m_journal.history(agent);
    const bool awaitsMessage = history.awaitsUser(m_journal.trace());
    if (agent == mainAgent && awaitsMessage)
        return {Progress::Stopped, m_journal.trace().outcomeOf(m_journal.branch())};
    if (awaitsMessage || !history.pendingToolCalls(m_journal.trace()).empty())
        return settle(observer.stop);
    if (const auto stuck = checkProgress(m_journal, agent, setup))
        return end(agent, *stuck);

    // Offloads are kept only if the call that needed them is sent.
    m_journal.snapshot();
    Journal draft = m_journal;
    auto outcome = m_planner.plan(draft, agent, setup, observer.stop, Planning::ToSend);
    if (const auto* refusal = std::get_if<Reason>(&outcome))
        return refusal->rule == Rule::Stopped ? stop(*refusal) : end(agent, *refusal);
    const Snapshot ahead = withPreview(draft, std::get<PlannedCall>(outcome));
    if (const auto exceeded = checkBudgets(ahead, setup.limits))
        return stop(*exceeded);
    if (const auto hit = checkBreakpoints(ahead, setup.breakpoints); hit && pausesAt(m_journal.head(agent)))
        return {Progress::Paused, *hit};
    m_journal = std::move(draft);
    return send(std::get<PlannedCall>(std::move(outcome)), setup, observer);
}

Progress Session::send(PlannedCall planned, const Setup& setup, const CallObserver& observer)
{
    const AgentId agent = planned.call.agent;
    const Request request = requestOf(m_journal.trace(), planned.call, planned.window);
    std::optional<Reason> capped;
    CallObserver watching = observer;
    watching.retry = [&](const Retry& retry) {
        Event event{.kind = EventKind::Retry, .why = {Rule::Retried, {qint64(retry.attempt), retry.wait, retry.cause}}};
        if (retry.used && setup.seat.billed) {
            event.cost = setup.seat.profile.costOf(*retry.used);
            event.unpricedTokens = event.cost ? 0 : retry.used->input() + retry.used->output;
        }
        // An attempt that is not repeated becomes the failed call itself, and must not count twice.
        Journal repeating = m_journal;
        repeating.note(event);
        capped = checkBudgets(withPreview(std::move(repeating), planned), setup.limits);
        if (capped || (observer.retry && !observer.retry(retry)))
            return false;
        m_journal.note(event);
        m_changed();
        if (!planned.call.times.simulated)
            planned.call.times.started = QDateTime::currentMSecsSinceEpoch() + retry.wait;
        return true;
    };
    Exchange exchange = setup.seat.model->complete(request, watching);
    giveUniqueIds(exchange.reply.parts, m_journal.trace(), m_journal.history(agent));
    recordReply(planned, request, exchange);

    if (exchange.fault == ModelFault::Cancelled)
        return stop({Rule::Stopped});
    if (exchange.fault != ModelFault::None)
        return stop(capped.value_or(Reason{Rule::ModelError, {exchange.error}}));
    const std::vector<Part>& parts = exchange.reply.parts;
    const bool wasCut = exchange.reply.finish == Finish::OutputLimit;
    const Reason cut{Rule::OutputLimit, {planned.call.maxOutputTokens}};
    if (std::ranges::none_of(parts, isToolCall)) {
        if (std::ranges::none_of(parts, isSpoken))
            return end(agent, wasCut ? cut : Reason{Rule::NoAnswer});
        if (agent == mainAgent)
            return stop(wasCut ? cut : Reason{Rule::Answered});
    }
    m_changed();
    return settle(observer.stop);
}

void Session::recordReply(PlannedCall planned, const Request& request, const Exchange& exchange)
{
    Call& call = planned.call;
    const CallId id = m_journal.trace().calls.nextId();
    const auto number = qint64(numberOf(id));
    const std::vector<Part>& parts = exchange.reply.parts;
    for (const Part& part : parts) {
        if (part.type == PartType::Content && !isSpoken(part) && part.echo.isEmpty())
            continue;
        Block block = blockOf(part, Role::Assistant);
        block.why = {call.model == QLatin1String(byHand) ? Rule::UserWrote : Rule::ModelWrote, {number}};
        call.reply.push_back(m_journal.recorder().add(std::move(block)));
    }
    call.status = exchange.fault == ModelFault::None        ? CallStatus::Ok
                  : exchange.fault == ModelFault::Cancelled ? CallStatus::Cancelled
                                                            : CallStatus::Failed;
    call.finish = exchange.reply.finish;
    call.error = exchange.error;
    call.reported = exchange.reply.usage;
    finishTimes(call.times, exchange);
    m_journal.recorder().add(call, planned.window, exchange.requestBytes);
    if (const CallFigures figures = m_journal.snapshot().figures[id]; figures.promptCut)
        m_journal.note({.why = {Rule::PromptCut, {number, figures.window, figures.expected}}});

    // A broken or empty reply stays in the trace but not in the history, so the call can simply be made again.
    if (call.status != CallStatus::Ok ||
        (std::ranges::none_of(parts, isToolCall) && std::ranges::none_of(parts, isSpoken)))
        return;
    for (const BlockId block : call.reply)
        m_journal.append(call.agent, Entry{.block = block, .call = id});

    if (!call.endpoint.isEmpty() && looksLikeToolCallInText(exchange.reply, request.tools))
        m_journal.note({.why = {Rule::ToolCallAsText, {number}}});
    for (const Part& part : parts | std::views::filter(isToolCall)) {
        const Result<Json> arguments = Json::parse(part.content.bytes());
        if (!part.content.bytes().trimmed().isEmpty() && (!arguments || !arguments->isObject()))
            m_journal.note({.why = {Rule::MalformedArguments, {number, part.toolName}}});
    }
}

Progress Session::settle(const std::stop_token& stopToken)
{
    for (;;) {
        if (stopToken.stop_requested())
            return stop({Rule::Stopped});
        const AgentId agent = m_journal.activeAgent();
        const History history = m_journal.history(agent);
        const std::vector<BlockId> pending = history.pendingToolCalls(m_journal.trace());
        if (!pending.empty()) {
            const Block& next = m_journal.trace().blocks[pending.front()];
            if (m_setup.breakpoints.tools.contains(next.origin.toolName) && pausesAt(m_journal.head(agent)))
                return {Progress::Paused, {Rule::BeforeTool, {titleOf(next)}}};
            runToolCall(m_journal, agent, pending.front(), workspace(), m_setup, stopToken);
        } else if (agent != mainAgent && history.awaitsUser(m_journal.trace())) {
            handBackReport(m_journal, agent, m_setup);
        } else {
            m_changed();
            return {};
        }
    }
}

/// The main agent's end stops the run; a subagent's is a result for its parent.
Progress Session::end(AgentId agent, const Reason& why)
{
    if (agent == mainAgent)
        return stop(why);
    handBackFailure(m_journal, agent, why);
    m_changed();
    return {};
}

bool Session::pausesAt(EntryId place)
{
    const bool hasPausedHere = m_pausedAt == place;
    m_pausedAt = hasPausedHere ? std::nullopt : std::optional(place);
    return !hasPausedHere;
}

} // namespace workset
