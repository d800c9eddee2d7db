#pragma once

#include "core/trace/trace.h"

namespace workset {

/// A list that calls keep as deltas, moved from call to call in a time that follows what changes.
template <class Item>
class DeltaWalk {
public:
    /// Gives the number of items that are as they were. `whole` makes the list if the delta is from another call.
    size_t moveTo(CallId call, const Delta<Item>& delta, const auto& whole)
    {
        if (delta.base != std::exchange(m_call, call) && delta.keep > 0) {
            m_items = whole();
            return 0;
        }
        m_items.resize(size_t(delta.keep));
        m_items.insert(m_items.end(), delta.tail.begin(), delta.tail.end());
        return size_t(delta.keep);
    }

    const std::vector<Item>& items() const { return m_items; }

private:
    CallId m_call;
    std::vector<Item> m_items;
};

/// One agent's window, walked so, with the slots that are of interest picked out.
class WindowWalk {
public:
    /// Gives the slots after those that are as they were. None of them is picked yet.
    std::span<const Slot> moveTo(const Trace& trace, CallId call)
    {
        const size_t kept = m_slots.moveTo(call, trace.calls[call].window, [&] { return trace.windowOf(call); });
        m_picked.erase(std::ranges::lower_bound(m_picked, kept), m_picked.end());
        return std::span(window()).subspan(kept);
    }

    /// Takes elements of what `moveTo` gave, in their order.
    void pick(const Slot& slot) { m_picked.push_back(size_t(&slot - window().data())); }

    const std::vector<Slot>& window() const { return m_slots.items(); }
    /// Positions in the window.
    const std::vector<size_t>& picked() const { return m_picked; }

private:
    DeltaWalk<Slot> m_slots;
    std::vector<size_t> m_picked;
};

} // namespace workset
