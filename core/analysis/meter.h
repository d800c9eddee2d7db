#pragma once

#include "core/analysis/profile.h"

#include <span>

namespace workset {

/// Where a number comes from, from the most trustworthy down.
enum class Basis : quint8 { Reported, Counted, Estimated, Simulated };
constexpr auto keysOf(Basis)
{
    return keyList("reported", "counted", "estimated", "simulated");
}
QString nameOf(Basis basis);

/// Sizes blocks under one profile. Framing is charged to the block that causes it, so a window is the sum of its
/// blocks.
class Meter {
public:
    /// `correction` comes from earlier reported usage, and applies to estimates only.
    explicit Meter(const TokenRules& rules, double correction = 1);

    Tokens of(const Content& content) const;
    /// With what wraps the block itself, but not its message.
    Tokens of(const Block& block) const;
    /// What a block's place adds. Tool definitions come first, so the first block pays for the request's own framing.
    Tokens framing(const Block& block, Opens opens, bool isFirst) const;
    std::vector<Tokens> sizes(const Trace& trace, std::span<const Slot> window) const;
    Basis basisOf(const Content& content) const;

private:
    TokenRules m_rules;
    double m_factor;
};

} // namespace workset
