#pragma once

#include "core/tokens/rank_table.h"

#include <span>
#include <vector>

namespace workset {

/// Byte-pair encoding of one piece: the pair of neighbours with the lowest rank merges, leftmost first, until none can.
class Merger {
public:
    static constexpr size_t defaultWindow = 3500;

    /// A piece is merged `window` bytes at a time, which bounds the work for a byte and does not change the result.
    explicit Merger(const RankTable& ranks, size_t window = defaultWindow) : m_ranks(ranks), m_window(window) {}

    /// The size of each token, valid until the next call.
    std::span<const std::uint8_t> tokenSizes(std::string_view piece);

private:
    void appendTokens(std::string_view bytes);

    const RankTable& m_ranks;
    size_t m_window;
    std::vector<std::uint8_t> m_sizes;
    /// A tournament tree over the positions. A leaf is the rank of the pair that starts there, above the position.
    std::vector<std::uint64_t> m_tree;
    /// A part's size, at its first and at its last byte.
    std::vector<std::uint8_t> m_parts;
};

} // namespace workset
