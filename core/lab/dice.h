#pragma once

#include <QtGlobal>

#include <random>

namespace workset {

/// Seeded choices that are the same on every platform, which the standard distributions are not.
class Dice {
public:
    explicit Dice(quint64 seed) : m_engine(seed) {}

    /// From 0 to `count` - 1.
    qsizetype below(qsizetype count) { return qsizetype(m_engine() % quint64(count)); }
    /// At least 0, and less than 1.
    double share() { return double(m_engine() >> 11) * 0x1p-53; }
    auto pick(const auto& items) { return items[below(std::ssize(items))]; }
    void shuffle(auto& items)
    {
        for (qsizetype left = std::ssize(items); left > 1; --left)
            std::swap(items[left - 1], items[below(left)]);
    }

private:
    std::mt19937_64 m_engine;
};

} // namespace workset
