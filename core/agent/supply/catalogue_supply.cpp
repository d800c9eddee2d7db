#include "core/agent/admissions.h"
#include "core/tools/catalogue/catalogue_tools.h"

namespace workset {

Result<> supplyCatalogue(const SupplyContext& context, Supplies& supplies)
{
    confineToType(context);
    std::vector<Reason> missing;
    const std::shared_ptr<const CatalogueView> view = catalogueFor(context, missing);
    if (!view || context.stop.stop_requested())
        return {};
    for (const Refusal& refusal : view->catalogue().refused())
        missing.push_back({Rule::NotImported, {refusal.path, refusal.cause}});
    for (const Reason& why : missing) {
        if (context.planning == Planning::ToSend)
            warnOnce(context.journal, why);
        else
            supplies.decisions.push_back({why});
    }

    std::ranges::copy(catalogueTools(*view), std::back_inserter(supplies.tools));
    for (const CatalogueKind kind : {CatalogueKind::Policy, CatalogueKind::Skill}) {
        for (const CatalogueEntry* entry : view->entries(EntryStanding::Loaded, kind)) {
            supplies.instructions.push_back({.kind = BlockKind::Instructions,
                                             .content = view->contentOf(*entry),
                                             .origin = {.label = entry->label(), .files = entry->shown()},
                                             .why = {Rule::AlwaysAdmitted, {entry->name}}});
        }
    }
    if (!view->listing().isEmpty()) {
        supplies.instructions.push_back(
            {.kind = BlockKind::Instructions,
             .content = view->listing(),
             .origin = {.label = "catalogue"},
             .why = {Rule::CatalogueListing, {qint64(view->entries(EntryStanding::OnDemand).size())}}});
    }
    admitDue(context, *view);
    return {};
}

} // namespace workset
