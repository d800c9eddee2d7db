#include "core/analysis/findings/stays.h"

#include "core/analysis/token_rates.h"
#include "core/trace/window_walk.h"

#include <QHash>

#include <algorithm>

namespace workset {
namespace {

/// One conversation's window, moved from call to call by their deltas.
class CarriedWindow {
public:
    CarriedWindow(const Snapshot& snapshot, std::vector<BlockStay>& stays, int number)
        : m_snapshot(snapshot), m_stays(stays), m_number(number)
    {}

    void moveTo(CallId call)
    {
        const Trace& trace = m_snapshot.trace;
        const size_t kept =
            std::min(m_window.moveTo(call, trace.calls[call].window, [&] { return trace.windowOf(call); }),
                     m_sizes.moveTo(call, m_snapshot.figures[call].sizes, [&] { return m_snapshot.sizesOf(call); }));
        QHash<BlockId, size_t> loose;
        for (size_t i = kept; i < m_places.size(); ++i) {
            settle(m_places[i]).left = call;
            loose.insert(m_stays[m_places[i].stay].block, m_places[i].stay);
        }
        m_places.resize(kept);
        for (size_t i = kept; i < m_window.items().size(); ++i) {
            const BlockId block = m_window.items()[i].block;
            const Tokens size = m_sizes.items()[i];
            const size_t stay = loose.contains(block) ? loose.take(block) : m_stays.size();
            if (stay == m_stays.size())
                m_stays.push_back({block, m_number, call, {}, size, 0, 0.0});
            m_stays[stay].left = {};
            m_places.push_back({stay, size, (i > 0 ? m_places.back().end : 0) + size, m_paid});
        }
        charge(call);
    }

    void close()
    {
        for (const Place& place : m_places)
            settle(place);
    }

private:
    /// Sums over the calls so far, so that a block that only stays needs no visit.
    struct Paid {
        int calls = 0;
        int unpricedCalls = 0;
        Dollars perToken = 0;
    };
    struct Place {
        size_t stay = 0;
        Tokens tokens = 0;
        Tokens end = 0;
        Paid since;
        Dollars surcharge = 0;
    };

    void charge(CallId call)
    {
        const std::optional<Prices>& prices = m_snapshot.profileOf(call).price;
        const Usage& usage = m_snapshot.figures[call].usage;
        ++m_paid.calls;
        if (!prices) {
            ++m_paid.unpricedCalls;
            return;
        }
        const TokenRates rates = ratesOf(*prices, usage);
        const Tokens whole = m_places.empty() ? 0 : m_places.back().end;
        const Tokens read = usage.cacheRead.value_or(0) * whole / std::max<Tokens>(1, usage.input());
        m_paid.perToken += read > 0 ? rates.read : rates.unread;
        for (auto place = m_places.rbegin(); read > 0 && place != m_places.rend() && place->end > read; ++place)
            place->surcharge += double(std::min(place->tokens, place->end - read)) * (rates.unread - rates.read);
    }

    BlockStay& settle(const Place& place)
    {
        BlockStay& stay = m_stays[place.stay];
        stay.calls += m_paid.calls - place.since.calls;
        if (m_paid.unpricedCalls > place.since.unpricedCalls)
            stay.cost.reset();
        else if (stay.cost)
            *stay.cost += double(place.tokens) * (m_paid.perToken - place.since.perToken) + place.surcharge;
        return stay;
    }

    const Snapshot& m_snapshot;
    std::vector<BlockStay>& m_stays;
    int m_number;
    DeltaWalk<Slot> m_window;
    DeltaWalk<Tokens> m_sizes;
    std::vector<Place> m_places;
    Paid m_paid;
};

} // namespace

std::vector<BlockStay> staysOf(const Snapshot& snapshot, std::span<const CallId> calls, const std::stop_token& stop)
{
    std::vector<BlockStay> stays;
    std::vector<CarriedWindow> windows;
    QHash<CallId, size_t> endingIn;
    for (const CallId id : calls) {
        const Call& call = snapshot.trace.calls[id];
        if (call.role == CallRole::Side || stop.stop_requested())
            continue;
        CallId earlier = call.opensConversation ? CallId() : snapshot.figures[id].predecessor;
        while (earlier && snapshot.trace.calls[earlier].role == CallRole::Side)
            earlier = snapshot.figures[earlier].predecessor;
        const size_t number = endingIn.contains(earlier) ? endingIn.take(earlier) : windows.size();
        if (number == windows.size())
            windows.emplace_back(snapshot, stays, int(number));
        windows[number].moveTo(id);
        endingIn.insert(id, number);
    }
    for (CarriedWindow& window : windows)
        window.close();
    return stays;
}

} // namespace workset
