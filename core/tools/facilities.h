#pragma once

#include <memory>

namespace workset {

class CatalogueState;
class ChunkIndex;
class InstructionState;
class RepoMapper;
class Terminal;
class TierTree;

/// What a run keeps between calls. Each is made by whatever needs it first, on the loop's thread.
struct Facilities {
    std::shared_ptr<InstructionState> instructions;
    std::shared_ptr<RepoMapper> mapper;
    std::shared_ptr<ChunkIndex> index;
    std::shared_ptr<TierTree> tiers;
    std::shared_ptr<CatalogueState> catalogue;
    std::shared_ptr<Terminal> terminal;
};

} // namespace workset
