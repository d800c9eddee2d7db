#include "core/agent/supply/supply.h"
#include "core/tools/tool.h"

namespace workset {

Result<> supplyTiers(const SupplyContext& context, Supplies& supplies)
{
    const Strategy& strategy = context.strategy;
    if (context.agent != mainAgent || !strategy.tiers.preloadOverview || !strategy.tools.offered.contains("tiers"))
        return {};
    ToolOutput overview = runTool("tiers", "{}",
                                  {.workspace = context.workspace,
                                   .limits = strategy.tools.limits,
                                   .stop = context.stop,
                                   .strategy = &strategy,
                                   .access = &context.access,
                                   .facilities = &context.facilities});
    if (overview.isError)
        return Error{QString::fromUtf8(overview.text).trimmed()};
    supplies.preload.push_back({.kind = BlockKind::Preload,
                                .content = Content::text("<overview>\n" + overview.text + "</overview>\n"),
                                .origin = {"Overview", std::move(overview.files)},
                                .why = {Rule::TierOverview}});
    return {};
}

} // namespace workset
