#include "core/agent/session.h"

#include "core/base/language.h"
#include "core/base/tr.h"
#include "core/trace/request_blocks.h"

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

void appendMessage(Journal& journal, const QString& text)
{
    const History history = journal.history(mainAgent);
    const bool isFirst = history.turns.size() == 1 && history.awaitsUser(journal.trace());
    journal.append(mainAgent,
                   Block{.content = Content::text(text.trimmed()), .why = {isFirst ? Rule::Task : Rule::FollowUp}});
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
    if (m_setup.strategy.tools.offered.contains("explore")) {
        const SubagentRule& rule = m_setup.strategy.subagent;
        if (const Result<Setup> theirs = setupFor({.model = rule.model, .strategy = rule.strategy}, m_setup); !theirs)
            return theirs.error();
    }
    appendMessage(m_journal, text);
    m_planner.recordListing(m_journal);
    m_state.changed();
    return {};
}

void Session::onChange(std::function<void()> changed)
{
    m_state.changed = inPresentLanguage(std::move(changed));
}

Progress Session::step(const CallObserver& observer)
{
    const WordingIn english(Language::English);
    return finish(LoopStep(m_journal, m_planner, m_state, m_setup, observer).take());
}

Progress Session::stepByHand(Reply reply, const CallObserver& observer)
{
    const WordingIn english(Language::English);
    // A person sets their own pace.
    Setup setup = m_setup;
    setup.limits.maxTurns = setup.limits.maxRepeats = std::numeric_limits<int>::max();
    setup.limits.tokenBudget.reset();
    setup.breakpoints = {};
    return finish(LoopStep(m_journal, m_planner, m_state, setup, observer).takeByHand(std::move(reply)));
}

Progress Session::run(const CallObserver& observer)
{
    std::function<bool()> callers = std::exchange(m_state.goesOn, [] { return true; });
    Progress progress;
    while (progress.state == Progress::Moving)
        progress = step(observer);
    m_state.goesOn = std::move(callers);
    return progress;
}

Progress Session::stop(const Reason& why)
{
    m_journal.note({.kind = EventKind::Stop, .why = why});
    m_state.changed();
    return {Progress::Stopped, why};
}

void Session::cancel(AgentId subagent)
{
    const WordingIn english(Language::English);
    m_state.cancellations->request(subagent);
    LoopStep(m_journal, m_planner, m_state, m_setup, {}).endCancelled();
}

std::variant<Snapshot, Reason> Session::preview(const QString& draft, const std::stop_token& stop, AgentId agent)
{
    const WordingIn english(Language::English);
    m_journal.snapshot();
    Journal journal = m_journal;
    if (awaitsUser() && !draft.trimmed().isEmpty())
        appendMessage(journal, draft);
    const Result<Setup> own = setupFor(journal.trace().agents[agent], m_setup);
    if (!own)
        return Reason{Rule::ModelError, {own.error().message}};
    auto outcome = m_planner.plan(journal, agent, *own, stop, Planning::ToPreview);
    if (const auto* refusal = std::get_if<Reason>(&outcome))
        return *refusal;
    auto& planned = std::get<PlannedCall>(outcome);
    const auto& encode = own->seat.encode;
    const QByteArray wireBytes =
        encode ? encode(requestOf(journal.trace(), planned.call, planned.window)) : QByteArray();
    return withPreview(std::move(journal), std::move(planned), wireBytes);
}

Progress Session::finish(const std::optional<Progress>& progress)
{
    if (!progress)
        return {Progress::Stopped, m_journal.trace().outcomeOf(m_journal.branch())};
    return progress->state == Progress::Stopped ? stop(progress->why) : *progress;
}

} // namespace workset
