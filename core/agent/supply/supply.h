#pragma once

#include "core/agent/journal.h"
#include "core/context/assembler.h"
#include "core/tools/access.h"
#include "core/tools/facilities.h"
#include "core/workspace/workspace.h"

namespace workset {

/// A preview calls no model, asks nothing, starts no program and saves no trace. It estimates what those would give.
enum class Planning : quint8 { ToSend, ToPreview };

struct SupplyContext {
    /// What must leave the prefix intact is appended to the agent's history here. The same call may be planned again,
    /// so only the history tells what has been appended.
    Journal& journal;
    AgentId agent;
    /// As it applies to this agent.
    const Strategy& strategy;
    const Profile& profile;
    const Meter& meter;
    const Workspace& workspace;
    const Access& access;
    Facilities& facilities;
    std::stop_token stop;
    Planning planning = Planning::ToSend;
    /// On the calls' clock.
    Millis now = 0;
};

/// All that the strategy asks for. What cannot be made is left out, with a decision and a warning.
Supplies gatherSupplies(const SupplyContext& context);
/// Notes it on the branch, unless it is there already.
void warnOnce(Journal& journal, const Reason& why);
/// Comes before any use of the index. The tools lie below the endpoints' clients, so `search` cannot do it itself.
void giveIndexItsEmbedder(const SupplyContext& context);

// One for each stage. It does nothing if the strategy lacks that stage.
Result<> supplyInstructions(const SupplyContext& context, Supplies& supplies);
Result<> supplyCatalogue(const SupplyContext& context, Supplies& supplies);
Result<> supplySurroundings(const SupplyContext& context, Supplies& supplies);
Result<> supplyRepoMap(const SupplyContext& context, Supplies& supplies);
Result<> supplyChunks(const SupplyContext& context, Supplies& supplies);
Result<> supplyTiers(const SupplyContext& context, Supplies& supplies);

} // namespace workset
