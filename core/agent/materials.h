#pragma once

#include "core/agent/journal.h"

// An agent's materials: making them, and keeping their versions true.
namespace workset {

/// Gives each block a material, with the time and the version that the history tells.
void keepAsMaterials(Journal& journal, AgentId agent, std::span<const BlockId> blocks);
MaterialId keepAsMaterial(Journal& journal, AgentId agent, BlockId block);

/// Marks as superseded the materials whose source the latest results show to have changed.
void noticeRereads(Journal& journal, AgentId agent);

} // namespace workset
