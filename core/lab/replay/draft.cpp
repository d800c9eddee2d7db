#include "core/lab/replay/draft.h"

#include <numeric>

namespace workset {
namespace {

/// Puts the blocks in this order, and mends everything that names one.
void renumberBlocks(Trace& trace, const std::vector<BlockId>& order)
{
    std::vector<BlockId> newIds(order.size());
    Table<Block, BlockId> blocks;
    for (const BlockId id : order)
        newIds[size_t(id.value)] = blocks.append(trace.blocks[id]);
    trace.blocks = std::move(blocks);
    const auto mend = [&](BlockId& id) { id = id ? newIds[size_t(id.value)] : id; };
    const auto mendRows = [](auto& table, const auto& mendRow) {
        for (auto id = table.lastId(); id; --id.value)
            mendRow(table.edit(id));
    };
    const auto mendChange = [&](auto& change) {
        mend(change.block);
        mend(change.replacement);
    };
    mendRows(trace.agents, [&](Agent& agent) { mend(agent.spawnedBy); });
    mendRows(trace.materials, [&](Material& material) { mend(material.block); });
    mendRows(trace.history, mendChange);
    mendRows(trace.calls, [&](Call& call) {
        for (Slot& slot : call.window.tail)
            mend(slot.block);
        std::ranges::for_each(call.reply, mend);
        std::ranges::for_each(call.decisions, mendChange);
    });
}

} // namespace

DraftWindow DraftWindow::of(const Snapshot& snapshot, CallId call)
{
    const std::vector<Slot> blocks = snapshot.trace.windowOf(call);
    const std::vector<Tokens> sizes = snapshot.sizesOf(call);
    const Meter meter = snapshot.meterOf(call);
    DraftWindow window{.unattributed = snapshot.figures[call].unattributed};
    window.places.reserve(blocks.size() + 1);
    for (size_t i = 0; i < blocks.size(); ++i) {
        const Tokens framing = meter.framing(snapshot.trace.blocks[blocks[i].block], blocks[i].opens, i == 0);
        window.places.push_back({blocks[i], sizes[i] - framing});
    }
    for (const PlacedMark& placed : snapshot.trace.calls[call].marks) {
        if (size_t(placed.slot) < blocks.size())
            window.places[size_t(placed.slot)].mark = placed.mark;
    }
    return window;
}

void DraftWindow::erase(size_t index)
{
    const Place gone = places[index];
    places.erase(places.begin() + qsizetype(index));
    if (index < places.size())
        places[index].slot.opens = std::min(places[index].slot.opens, gone.slot.opens);
    if (index > 0 && gone.mark && !places[index - 1].mark)
        places[index - 1].mark = gone.mark;
}

void DraftWindow::insertAfter(size_t index, Place place)
{
    place.mark = std::exchange(places[index].mark, std::nullopt);
    places.insert(places.begin() + qsizetype(index) + 1, place);
}

void DraftWindow::insertBefore(size_t index, BlockId block, Tokens tokens)
{
    Slot& next = places[index].slot;
    const Place place{{block, next.role, next.opens}, tokens};
    next.opens = std::max(next.opens, Opens::Part);
    places.insert(places.begin() + qsizetype(index), place);
}

size_t DraftWindow::endOfPart(size_t index) const
{
    while (index + 1 < places.size() && places[index + 1].slot.opens == Opens::Span)
        ++index;
    return index;
}

std::vector<Slot> DraftWindow::blocks() const
{
    std::vector<Slot> blocks(places.size());
    std::ranges::transform(places, blocks.begin(), &Place::slot);
    return blocks;
}

std::vector<PlacedMark> DraftWindow::marks() const
{
    std::vector<PlacedMark> marks;
    for (size_t i = 0; i < places.size(); ++i) {
        if (places[i].mark)
            marks.push_back({qint32(i), *places[i].mark});
    }
    return marks;
}

std::vector<Tokens> DraftWindow::sizes(const Trace& trace, const Meter& meter) const
{
    std::vector<Tokens> sizes;
    sizes.reserve(places.size());
    for (const Place& place : places) {
        const Tokens framing = meter.framing(trace.blocks[place.slot.block], place.slot.opens, sizes.empty());
        sizes.push_back(std::max<Tokens>(0, place.tokens + framing));
    }
    return sizes;
}

void DraftTrace::put(Call call, const DraftWindow& window, const Meter& meter)
{
    const CallFigures& figures = m_original.figures[m_calls.nextId()];
    if (figures.windowBasis == Basis::Reported || call.assumed.input) {
        const std::vector<Tokens> sizes = window.sizes(trace(), meter);
        call.assumed.input = std::max<Tokens>(1, std::accumulate(sizes.begin(), sizes.end(), window.unattributed));
        call.assumed.output = call.assumed.output.value_or(figures.usage.output);
    }
    call.reported.reset();
    call.reportedWindow.reset();
    call.billed = false;
    call.wire.clear();
    call.marks = window.marks();

    const std::vector<Slot> blocks = window.blocks();
    const auto windowOf = [this](CallId id) -> auto& { return m_calls[id].window; };
    const std::vector<Slot> before = call.parent ? windowOf(call.parent).expand(windowOf) : std::vector<Slot>();
    call.window = Delta<Slot>::between(call.parent, before, blocks);
    BlockId newest;
    for (const Slot& slot : blocks)
        newest = m_original.trace.blocks.contains(slot.block) ? std::max(newest, slot.block) : newest;
    for (const Slot& slot : call.window.tail) {
        if (!m_original.trace.blocks.contains(slot.block) && !m_follows.contains(slot.block))
            m_follows.insert(slot.block, newest);
    }
    m_calls.append(std::move(call));
}

Trace DraftTrace::finish(const std::vector<Reason>& warnings) const
{
    Trace made = trace();
    made.calls = m_calls;
    made.wireChunks = {};
    for (const Reason& why : warnings) {
        made.events.append({.why = why,
                            .branch = m_original.trace.latestBranch(),
                            .afterCall = made.calls.lastId(),
                            .afterEntry = made.history.lastId()});
    }
    // The analysis tells a block that came back from a new one by its id, so ids must follow the order of entering.
    std::vector<BlockId> order;
    for (BlockId id{0}; made.blocks.contains(id); ++id.value)
        order.push_back(id);
    std::ranges::stable_sort(order, {}, [&](BlockId id) { return m_follows.value(id, id); });
    renumberBlocks(made, order);
    return made;
}

} // namespace workset
