#pragma once

#include "core/trace/trace.h"

namespace workset {

/// One agent's window, moved from call to call in a time that follows what changes, with the slots that are of
/// interest picked out.
class WindowWalk {
public:
    /// Gives the slots after those that are as they were. None of them is picked yet.
    std::span<const Slot> moveTo(const Trace& trace, CallId call)
    {
        const Delta<Slot>& delta = trace.calls[call].window;
        const auto kept = size_t(delta.base == std::exchange(m_call, call) ? delta.keep : 0);
        if (kept == size_t(delta.keep)) {
            m_window.resize(kept);
            m_window.insert(m_window.end(), delta.tail.begin(), delta.tail.end());
        } else {
            m_window = trace.windowOf(call);
        }
        m_picked.erase(std::ranges::lower_bound(m_picked, kept), m_picked.end());
        return std::span(m_window).subspan(kept);
    }

    /// Takes elements of what `moveTo` gave, in their order.
    void pick(const Slot& slot) { m_picked.push_back(size_t(&slot - m_window.data())); }

    const std::vector<Slot>& window() const { return m_window; }
    /// Positions in the window.
    const std::vector<size_t>& picked() const { return m_picked; }

private:
    CallId m_call;
    std::vector<Slot> m_window;
    std::vector<size_t> m_picked;
};

} // namespace workset
