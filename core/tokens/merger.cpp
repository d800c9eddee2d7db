#include "core/tokens/merger.h"

#include <algorithm>

namespace workset {

std::span<const std::uint8_t> Merger::tokenSizes(std::string_view piece)
{
    // Tokens are the encoding of their text exactly when each two neighbours are the encoding of theirs. So a window
    // starts some tokens back, and joins on if it gives the first of those again. If not, it starts further back.
    m_sizes.clear();
    for (size_t done = 0; done < piece.size(); done += m_window) {
        const size_t end = std::min(done + m_window, piece.size());
        size_t start = done;
        size_t kept = m_sizes.size();
        for (size_t back = 2;; back *= 2) {
            for (size_t i = 0; i < back && kept > 0; ++i)
                start -= m_sizes[--kept];
            const std::uint8_t seam = kept > 0 ? m_sizes[kept] : 0;
            m_sizes.resize(kept);
            appendTokens(piece.substr(start, end - start));
            if (kept == 0 || m_sizes[kept] == seam)
                break;
        }
    }
    return m_sizes;
}

void Merger::appendTokens(std::string_view bytes)
{
    const size_t size = bytes.size();
    if (m_parts.size() < size) {
        m_parts.resize(std::max<size_t>(size, 64));
        m_tree.resize(2 * m_parts.size());
    }
    std::uint64_t* const tree = m_tree.data();
    std::uint8_t* const parts = m_parts.data();

    constexpr std::uint64_t noPair = std::uint64_t(RankTable::noRank) << 32;
    const auto pair = [&](size_t begin, size_t end) {
        return std::uint64_t(m_ranks.find({bytes.data() + begin, end - begin})) << 32 | begin;
    };
    const auto set = [&](size_t position, std::uint64_t value) {
        for (size_t node = size + position; node > 1; node /= 2) {
            tree[node] = value;
            value = std::min(value, tree[node ^ 1]);
        }
        tree[1] = value;
    };

    std::fill_n(parts, size, 1);
    for (size_t at = 0; at + 1 < size; ++at)
        tree[size + at] = pair(at, at + 2);
    tree[2 * size - 1] = noPair;
    for (size_t node = size - 1; node > 0; --node)
        tree[node] = std::min(tree[2 * node], tree[2 * node + 1]);

    while (tree[1] < noPair) {
        const size_t left = std::uint32_t(tree[1]);
        const size_t right = left + parts[left];
        const size_t end = right + parts[right];
        parts[left] = parts[end - 1] = std::uint8_t(end - left);
        const size_t previous = left > 0 ? left - parts[left - 1] : 0;
        const std::uint64_t withNext = end < size ? pair(left, end + parts[end]) : noPair;
        if (left > 0)
            set(previous, pair(previous, end));
        set(right, noPair);
        set(left, withNext);
    }
    for (size_t at = 0; at < size; at += parts[at])
        m_sizes.push_back(parts[at]);
}

} // namespace workset
