#pragma once

#include "core/context/assembler.h"

#include <span>

// The pressure stage of the assembler. The order is keep, offload, compress, summarise, truncate.
namespace workset {

/// Up to this size a pointer may be no smaller than what it replaces.
constexpr Tokens leastWorthAPointer = 100;

/// What the strategy's own triggers ask for, if the request would hold `tokens`.
std::optional<Needs> needsOfStrategy(const AssemblyInput& input, std::span<const PlannedBlock> conversation,
                                     Tokens tokens);

/// The next thing to try when `tokens` is more than the window takes. Results are offloaded under any strategy.
std::optional<Needs> needsOfWindow(const AssemblyInput& input, std::span<const PlannedBlock> conversation,
                                   Tokens tokens);

} // namespace workset
