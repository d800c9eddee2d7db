#pragma once

#include "core/context/assembler.h"

#include <span>

// The pressure stage of the assembler: which results leave, oldest first.
namespace workset {

/// Under the strategy's own offload budget.
std::vector<Needs::Offload> offloadsForBudget(const AssemblyInput& input, std::span<const PlannedBlock> conversation);

/// Under any strategy, when the request would hold `tokens` and that is more than the window takes.
std::vector<Needs::Offload> offloadsForWindow(const AssemblyInput& input, std::span<const PlannedBlock> conversation,
                                              Tokens tokens);

} // namespace workset
