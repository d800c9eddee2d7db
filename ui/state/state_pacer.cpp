#include "ui/state/state_pacer.h"

#include "ui/kit/latest_job.h"

#include <QElapsedTimer>

namespace workset {

StatePacer::StatePacer(std::function<void(const RunState&)> show, QObject* parent)
    : QObject(parent), m_show(std::move(show))
{
    m_rest.setSingleShot(true);
    connect(&m_rest, &QTimer::timeout, this, &StatePacer::flush);
}

void StatePacer::offer(const RunState& state)
{
    m_held = state;
    if (!state.isMoving || !m_rest.isActive())
        deliverUnlessHeld(this, [this] { flush(); });
}

void StatePacer::flush()
{
    // Painting and the panels' jobs take several times what the handing over does.
    constexpr int restFactor = 15;
    constexpr qint64 longestRest = 200;
    const std::optional<RunState> state = std::exchange(m_held, std::nullopt);
    if (!state)
        return;
    QElapsedTimer timer;
    timer.start();
    m_show(*state);
    if (state->isMoving)
        m_rest.start(int(std::min(longestRest, restFactor * timer.elapsed())));
    else
        m_rest.stop();
}

} // namespace workset
