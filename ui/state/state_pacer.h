#pragma once

#include "core/agent/runner.h"

#include <QTimer>

namespace workset {

/// Hands a runner's states to the window no faster than it can show them and still answer. While a long run moves, the
/// window rests after each state, and then gets the newest. A state at rest is never held back.
class StatePacer : public QObject {
public:
    StatePacer(std::function<void(const RunState&)> show, QObject* parent);

    void offer(const RunState& state);
    /// Shows what is being held back.
    void flush();

private:
    std::function<void(const RunState&)> m_show;
    std::optional<RunState> m_held;
    QTimer m_rest;
};

} // namespace workset
