#pragma once

#include "core/analysis/figures.h"

#include <QHash>

namespace workset {

/// The material that this one is a read-back copy of, or else itself.
MaterialId firstMaterialOf(const Trace& trace, MaterialId material);

/// The blocks that a run which kept everything would not have: requests to read something back, the copies that
/// they brought, and whatever later stands for those copies.
class ReadBackBlocks {
public:
    struct Charge {
        /// Empty for a search of several materials.
        MaterialId material;
        Tokens size = 0;
        /// Its call did nothing else, so the message around it is extra too.
        bool isOfExtraCall = false;
    };

    explicit ReadBackBlocks(const Snapshot& snapshot) : m_snapshot(snapshot) {}

    /// Takes the slots that are new in a call, and tells whether the call before it did nothing but read back.
    bool meet(CallId call, std::span<const Slot> arrivals);
    const Charge* find(BlockId block) const;
    /// Whether it brings the agent's own text back. A subagent's details have to be fetched in any run.
    bool isCopy(const Block& block, AgentId agent) const;

private:
    void add(CallId call, const Slot& slot, MaterialId material, bool isOfExtraCall);

    const Snapshot& m_snapshot;
    QHash<BlockId, Charge> m_charges;
};

} // namespace workset
