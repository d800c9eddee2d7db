#include "core/tools/catalogue/catalogue_listing.h"

namespace workset {
namespace {

Content listingWith(const std::vector<const CatalogueEntry*>& entries, int characters, int namesOfAKind)
{
    constexpr std::array headings{"Skills", "Tools", "Subagent types", "Policies"};
    QString text = "<catalogue>\nThese are not loaded yet. If one fits the task, get it with load first.\n";
    for (const CatalogueKind kind : catalogueKinds) {
        const bool describes = characters > 0 && kind != CatalogueKind::Tool;
        QStringList rows;
        qsizetype count = 0;
        for (const CatalogueEntry* entry : entries) {
            if (entry->kind == kind && ++count <= namesOfAKind)
                rows += describes ? entry->name + ": " + oneLine(entry->description, characters) : entry->name;
        }
        if (count > rows.size())
            rows += QString("%1 to be found by a query").arg(count - rows.size());
        if (count > 0) {
            text += QLatin1StringView(headings.at(size_t(kind))) +
                    (describes ? ":\n- " + rows.join("\n- ") : ": " + rows.join(", ")) + u'\n';
        }
    }
    return Content::text(text + "</catalogue>\n");
}

/// The largest number in the range that fits, or `least` if none does.
int largestThatFits(int least, int most, const std::function<bool(int)>& fits)
{
    if (fits(most))
        return most;
    while (most - least > 1) {
        const int middle = least + (most - least) / 2;
        (fits(middle) ? least : most) = middle;
    }
    return least;
}

} // namespace

Content catalogueListing(const std::vector<const CatalogueEntry*>& entries, int descriptionCharacters, Tokens budget,
                         const Meter& meter)
{
    if (entries.empty())
        return {};
    const int all = int(entries.size());
    const int leastUseful = std::min(30, descriptionCharacters);
    const auto fitsDescribed = [&](int characters) {
        return meter.of(listingWith(entries, characters, all)) <= budget;
    };
    const auto fitsNamed = [&](int names) { return meter.of(listingWith(entries, 0, names)) <= budget; };
    return fitsDescribed(leastUseful)
               ? listingWith(entries, largestThatFits(leastUseful, descriptionCharacters, fitsDescribed), all)
               : listingWith(entries, 0, largestThatFits(0, all, fitsNamed));
}

} // namespace workset
