// The part of Runner that tells its owner where the run stands, with a preview of the next request.
#include "core/agent/runner.h"
#include "core/base/tr.h"

#include <QTimer>

namespace workset {
namespace {

/// After an answer, the next request is worth a row only if something but the answer would be different.
bool isWorthShowing(const Snapshot& preview)
{
    const CallId next = preview.trace.calls.lastId();
    const CallFigures& figures = preview.figures[next];
    if (!figures.predecessor)
        return true;
    const Call& call = preview.trace.calls[next];
    const Call& last = preview.trace.calls[figures.predecessor];
    const auto isUsers = [](const Decision& decision) {
        return actorOf(decision.why.rule) == Actor::User || decision.why.rule == Rule::ChangeWaits;
    };
    const BlockKind lastKind = preview.trace.blocks[preview.trace.windowOf(next).back().block].kind;
    return call.strategy != last.strategy || call.profile != last.profile || lastKind != BlockKind::Assistant ||
           std::ranges::any_of(call.decisions, isUsers);
}

} // namespace

void Runner::publish(bool isSending)
{
    m_state.isMoving = m_motion != Motion::Still;
    m_state.notice = m_pausedFor;
    m_state.needsApproval = m_heldMotion.has_value();
    if (m_session) {
        Journal& journal = m_session->journal();
        m_state.snapshot = journal.snapshot();
        m_state.hasTask = !journal.trace().task().isEmpty();
        m_state.branch = journal.branch();
        m_state.workspace = m_session->workspace();
        m_state.awaitsUser = m_session->awaitsUser();
        m_state.activeAgent = journal.activeAgent();
        m_state.history = journal.history(mainAgent);
    }
    if (m_session && (!m_state.isMoving || isSending) && !addPreview(isSending))
        return;
    const QMutexLocker lock(&m_mutex);
    m_sentGeneration = m_state.generation;
    if (std::exchange(m_unsent, m_state))
        return;
    QMetaObject::invokeMethod(
        this,
        [this] {
            QMutexLocker ownerLock(&m_mutex);
            const RunState state = *std::exchange(m_unsent, std::nullopt);
            ownerLock.unlock();
            emit stateChanged(state);
        },
        Qt::QueuedConnection);
}

bool Runner::addPreview(bool isSending)
{
    std::stop_source interruption;
    if (!isSending) {
        sendIfKeptWaiting();
        const QMutexLocker lock(&m_mutex);
        m_previewStop = interruption;
    }
    const std::stop_token stop = stopToken();
    const std::stop_callback passOn(stop, [&] { interruption.request_stop(); });
    emit busy(Tr::tr("Assembling the next request…"));
    // The toggle and edits act on the main agent, but a held or outgoing call is whoever's turn it is.
    const bool isAboutToCall = isSending || m_pausedFor || m_heldMotion;
    const auto preview =
        m_session->preview(m_draft, interruption.get_token(), isAboutToCall ? m_state.activeAgent : mainAgent);
    emit busy({});
    if (const auto* ahead = std::get_if<Snapshot>(&preview)) {
        if (!m_state.awaitsUser || isWorthShowing(*ahead))
            m_state.snapshot = *ahead;
    } else if (std::get<Reason>(preview).rule != Rule::Stopped) {
        m_state.notice = std::get<Reason>(preview);
    }
    return !interruption.stop_requested() || stop.stop_requested();
}

/// A folder that has just been opened is shown without its first request, if that takes an index or a map.
void Runner::sendIfKeptWaiting()
{
    const QMutexLocker lock(&m_mutex);
    if (m_sentGeneration == m_state.generation || m_state.needsApproval)
        return;
    const auto send = [this, state = m_state] {
        QMutexLocker ownerLock(&m_mutex);
        if (m_sentGeneration >= state.generation || m_unsent)
            return;
        m_sentGeneration = state.generation;
        ownerLock.unlock();
        emit stateChanged(state);
    };
    QMetaObject::invokeMethod(
        this, [this, send] { QTimer::singleShot(300, this, send); }, Qt::QueuedConnection);
}

} // namespace workset
