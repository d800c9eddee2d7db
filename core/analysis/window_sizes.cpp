#include "core/analysis/window_sizes.h"

namespace workset {

std::optional<size_t> WindowSizes::placeOf(BlockId block) const
{
    const auto place = m_places.constFind(block);
    return place == m_places.cend() ? std::nullopt : std::optional(*place);
}

size_t WindowSizes::sharedWith(const WindowEnd& end) const
{
    const std::span<const Slot> own = std::span(m_blocks).subspan(end.kept);
    return end.kept + size_t(std::ranges::mismatch(own, end.blocks).in1 - own.begin());
}

void WindowSizes::widen(WindowEnd& end) const
{
    const auto kept = qsizetype(std::exchange(end.kept, 0));
    end.blocks.insert(end.blocks.begin(), m_blocks.begin(), m_blocks.begin() + kept);
    end.sizes.insert(end.sizes.begin(), m_sizes.begin(), m_sizes.begin() + kept);
}

void WindowSizes::replace(const WindowEnd& end, const Trace& trace, const Meter& meter)
{
    // Widening keeps the slots, whose places need not be found again.
    const size_t placed = hasRepeats() ? 0 : sharedWith(end);
    for (size_t i = placed; i < m_blocks.size(); ++i)
        m_places.remove(m_blocks[i].block);
    m_blocks.resize(end.kept);
    m_sizes.resize(end.kept);
    m_sums.resize(end.kept + 1);
    for (size_t i = 0; i < end.blocks.size(); ++i) {
        const BlockId id = end.blocks[i].block;
        const Block& block = trace.blocks[id];
        const Sums before = m_sums.back();
        m_sums.push_back({before.tokens + end.sizes[i],
                          before.reasoning + (block.kind == BlockKind::Reasoning ? end.sizes[i] : 0),
                          std::max(before.basis, meter.basisOf(block.content)), std::max(before.newest, id),
                          before.hasUnlogged || block.kind == BlockKind::Unlogged});
        if (m_blocks.size() >= placed)
            m_places.insert(id, m_blocks.size());
        m_blocks.push_back(end.blocks[i]);
        m_sizes.push_back(end.sizes[i]);
    }
}

} // namespace workset
