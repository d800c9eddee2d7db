#pragma once

#include <array>
#include <cstdint>
#include <cstring>
#include <string_view>

namespace workset {

enum class Vocabulary : std::uint8_t;

/// From a token's bytes to its rank. The build writes this very struct to a file, followed by the slots and then the
/// text of the long tokens, and the program reads it in place, so there is nothing to load.
struct RankTable {
    using Rank = std::uint32_t;
    static constexpr Rank noRank = 0xFFFFFF;
    static constexpr size_t maxTokenSize = 128;
    static constexpr size_t inlineSize = 8;

    /// Open addressing, filled in order of rank, so that common tokens are found at the first probe.
    struct [[gnu::packed]] Slot {
        /// `pack()` of a token up to `inlineSize`; for a longer one, the low half of its hash above its text's offset.
        std::uint64_t key = 0;
        std::uint32_t rank : 24 = noRank;
        std::uint32_t size : 8 = 0;
    };

    static const RankTable& of(Vocabulary vocabulary);

    /// `token` has two bytes or more; every single byte is a token.
    Rank find(std::string_view token) const
    {
        if (token.size() == 2)
            return pairs[load<std::uint16_t>(token.data())];
        if (token.size() > maxTokenSize)
            return noRank;
        const std::uint64_t hash = hashOf(token);
        for (std::uint32_t index = homeOf(hash);; index = after(index)) {
            const Slot& slot = slotArray()[index];
            if (slot.size == 0 || (slot.size == token.size() && holds(slot, token, hash)))
                return slot.rank;
        }
    }

    template <class Word>
    static Word load(const char* bytes)
    {
        Word word;
        std::memcpy(&word, bytes, sizeof word);
        return word;
    }

    /// Two overlapping loads, which with the size identify two to eight bytes.
    static std::uint64_t pack(std::string_view token)
    {
        const char* end = token.data() + token.size();
        if (token.size() >= 4)
            return std::uint64_t(load<std::uint32_t>(token.data())) << 32 | load<std::uint32_t>(end - 4);
        return std::uint64_t(load<std::uint16_t>(token.data())) << 16 | load<std::uint16_t>(end - 2);
    }

    static std::uint64_t hashOf(std::string_view token)
    {
        const auto mix = [](std::uint64_t value) { return (value ^ value >> 29) * 0x9E3779B97F4A7C15; };
        if (token.size() <= inlineSize)
            return mix(pack(token) + token.size());
        std::uint64_t hash = token.size();
        for (size_t at = 0; at + inlineSize < token.size(); at += inlineSize)
            hash = mix(hash ^ load<std::uint64_t>(token.data() + at));
        return mix(hash ^ load<std::uint64_t>(token.data() + token.size() - inlineSize));
    }

    std::uint32_t homeOf(std::uint64_t hash) const { return std::uint32_t((hash >> 32) * slotCount >> 32); }
    std::uint32_t after(std::uint32_t index) const { return index + 1 == slotCount ? 0 : index + 1; }

    std::uint32_t slotCount = 0;
    /// The two-byte tokens, with which every merge starts, indexed by their bytes.
    std::array<Rank, 1 << 16> pairs{};

private:
    const Slot* slotArray() const { return reinterpret_cast<const Slot*>(this + 1); }

    bool holds(const Slot& slot, std::string_view token, std::uint64_t hash) const
    {
        if (token.size() <= inlineSize)
            return slot.key == pack(token);
        const char* text = reinterpret_cast<const char*>(slotArray() + slotCount) + std::uint32_t(slot.key);
        return slot.key >> 32 == std::uint32_t(hash) && std::memcmp(text, token.data(), token.size()) == 0;
    }
};

} // namespace workset
