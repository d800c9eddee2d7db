#include "core/agent/supply/supply.h"

#include "core/base/tr.h"

namespace workset {

Supplies gatherSupplies(const SupplyContext& context)
{
    Supplies supplies;
    for (const auto& [supply, name] :
         {std::pair(&supplyInstructions, Tr::tr("An instruction file")),
          std::pair(&supplyCatalogue, Tr::tr("The catalogue")), std::pair(&supplySurroundings, Tr::tr("The listing")),
          std::pair(&supplyRepoMap, Tr::tr("The repo map")), std::pair(&supplyChunks, Tr::tr("The index")),
          std::pair(&supplyTiers, Tr::tr("The overview"))}) {
        if (const Result<> supplied = supply(context, supplies); !supplied && !context.stop.stop_requested()) {
            supplies.decisions.push_back({{Rule::SupplyFailed, {name, supplied.error().message}}});
            warnOnce(context.journal, supplies.decisions.back().why);
        }
    }
    return supplies;
}

void warnOnce(Journal& journal, const Reason& why)
{
    const std::vector<EventId> events = journal.trace().eventsOf(journal.branch());
    if (std::ranges::none_of(events, [&](EventId id) { return journal.trace().events[id].why == why; }))
        journal.note({.why = why});
}

} // namespace workset
