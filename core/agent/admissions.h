#pragma once

#include "core/agent/supply/supply.h"
#include "core/tools/catalogue/catalogue_state.h"

// What the catalogue has put in an agent's window. A block that holds entries names them in its reason's arguments,
// so all of this follows from the history alone.
namespace workset {

/// The names of the entries that the block holds.
QStringList entriesIn(const Block& block);
/// Those that the history has been given, in or out of the window, but for what the user dropped.
QStringList admittedIn(const Trace& trace, const History& history);
/// The tool patterns of the agent's subagent type; nothing for an agent that has no type.
std::optional<QStringList> toolPatternsIn(const Trace& trace, const History& history);

/// The agent's view, once the servers are started where that is allowed. Nothing if its strategy has no catalogue, or
/// if it is a subagent without a type. `missing` gains the reasons for absent servers.
std::shared_ptr<const CatalogueView> catalogueFor(const SupplyContext& context, std::vector<Reason>& missing);

/// Appends what is due: what the user's latest message calls for or ranks best, and what a compaction took.
void admitDue(const SupplyContext& context, const CatalogueView& view);
/// Takes from a typed subagent the strategy's tools that its type does not allow.
void confineToType(const SupplyContext& context);

} // namespace workset
