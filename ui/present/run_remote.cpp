#include "ui/present/run_remote.h"

#include "core/base/tr.h"

namespace workset {

RunRemote::RunRemote(Controller& controller, QObject* parent)
    : QObject(parent), m_controller(controller), m_selection(controller.selection())
{
    connect(&m_selection, &Selection::runChanged, this, &RunRemote::followRun);
    connect(&controller, &Controller::problem, this, [this] { m_hasJustAsked = false; });
}

CallId RunRemote::shownCall() const
{
    const bool isUnderWay = m_selection.run().isMoving && m_selection.isPreview();
    return isUnderWay && !madeCalls().empty() ? madeCalls().back() : m_selection.call();
}

std::span<const CallId> RunRemote::madeCalls() const
{
    const std::span calls(m_selection.calls());
    const bool hasPreview = !calls.empty() && m_selection.trace().calls[calls.back()].status == CallStatus::Preview;
    return calls.first(calls.size() - (hasPreview ? 1 : 0));
}

QString RunRemote::hint() const
{
    const RunState& run = m_selection.run();
    if (!m_controller.slowWork().isEmpty())
        return m_controller.slowWork();
    if (run.isMoving)
        return Tr::tr("Running…");
    if (!isAtEnd())
        return Tr::tr("→ shows the next call");
    if (!isLive())
        return m_selection.call() ? Tr::tr("The end. Home goes back to the first call.") : QString();
    if (m_controller.wouldRepeat())
        return Tr::tr("The end. N starts again, and T toggles.");
    return m_controller.choices().byHand ? Tr::tr("The next call is yours to make, in the main window.")
                                         : Tr::tr("→ makes the next call, and T toggles");
}

void RunRemote::forward()
{
    if (!isAtEnd())
        return m_selection.stepCall(1);
    if (!canMove() || m_selection.run().isMoving || m_controller.wouldRepeat() || m_hasJustAsked)
        return;
    m_awaited = m_controller.wouldContinue() ? madeCalls().size() : 0;
    m_hasJustAsked = true;
    m_controller.step();
}

void RunRemote::goToFirst()
{
    if (!m_selection.calls().empty())
        m_selection.selectCall(m_selection.calls().front());
}

void RunRemote::goToLast()
{
    if (!madeCalls().empty())
        m_selection.selectCall(madeCalls().back());
}

void RunRemote::toggle()
{
    if (demandLiveRun())
        m_controller.chooseStrategy(m_controller.choices().strategy.name == "eager" ? QString("jit")
                                                                                    : QString("eager"));
}

void RunRemote::runOrPause()
{
    m_awaited.reset();
    if (m_selection.run().isMoving)
        m_controller.pause();
    else if (demandLiveRun() && canMove())
        m_controller.run();
}

void RunRemote::restart()
{
    m_awaited.reset();
    if (demandLiveRun())
        m_controller.restart();
}

bool RunRemote::isAtEnd() const
{
    return madeCalls().empty() || m_selection.call() >= madeCalls().back();
}

bool RunRemote::canMove() const
{
    return isLive() && !m_controller.choices().byHand && !m_controller.isConnecting();
}

bool RunRemote::demandLiveRun()
{
    if (!isLive())
        emit refused(Tr::tr("Only a live run can be toggled or run, and not a lesson's or a saved one."));
    return isLive();
}

/// The selection would go on to the preview. Subagents may make several calls in a step, so the first is shown.
void RunRemote::followRun()
{
    m_hasJustAsked = false;
    if (m_awaited && !m_selection.run().isMoving && madeCalls().size() > *m_awaited)
        m_selection.selectCall(madeCalls()[*std::exchange(m_awaited, std::nullopt)]);
}

} // namespace workset
