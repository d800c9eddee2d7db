#pragma once

#include "core/agent/supply/supply.h"
#include "core/tools/tool.h"

namespace workset {

/// Whether a tool of this name is one that a catalogue offers.
bool isCatalogueTool(const QString& name);
/// The tool that a call runs: its own, or the one that it invokes.
QString toolRunBy(const Block& toolCall);

/// Nothing if the call is none of the catalogue's. `offered` are the tools of the request that it answers.
std::optional<ToolOutput> runCatalogueCall(const SupplyContext& supply, const Block& toolCall,
                                           const QStringList& offered, const ToolContext& context);
/// The system prompt of a subagent of that type, which also records the tools that it may use.
std::optional<Block> promptOfType(const SupplyContext& supply, const QString& type);

} // namespace workset
